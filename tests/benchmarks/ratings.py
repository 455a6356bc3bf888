"""How the cost of rating an event grows with its field: openskill's own models, the server's, and the whole sweeps.

The sweeps run on a scratch database: SQLite, or PostgreSQL with DATABASE_URL.
"""

import argparse
import random
import sys
import time

from openskill import models

from tests.benchmarks.growth import TARGET, new_players, report, scratch_database, seconds
from tournaments.people.skill import Skill, rate

MODELS = ["PlackettLuce", "BradleyTerryFull", "ThurstoneMostellerFull", "BradleyTerryPart", "ThurstoneMostellerPart"]


def field(size):
    """Skills of every kind, in 20 tied groups."""
    random_ = random.Random(size)
    skills = [Skill(random_.gauss(25, 3), random_.uniform(2, 8)) for _ in range(size)]
    return skills, [1 + index - index % (size // 20) for index in range(size)]


def library_cost(model, size):
    skills, ranks = field(size)
    teams = [[model.rating(*skill)] for skill in skills]
    return min(seconds(lambda: model.rate(teams, ranks=ranks)) for _ in range(3 if size < 1000 else 1))


def own_cost(size):
    skills, ranks = field(size)
    return seconds(lambda: rate(skills, ranks))


def sweep_costs(size):
    """Elapsed seconds, the database's included: to rate a returning field, and to tell it its results."""
    from tests.tournaments.people.events import tell
    from tests.tournaments.people.stored import stored
    from tournaments.models import Notice
    from tournaments.people import notices, ratings
    from tournaments.people.models import NoticeJob, Rating

    users = new_players(size)
    for _ in range(2):
        (event,) = stored([random.sample(users, size)], tied=size // 20, with_games=False)
        ratings.reader.catch_up()
        rating = seconds(lambda: ratings.rate_owed(for_seconds=3600), time.perf_counter)
    notices.reader.catch_up()
    NoticeJob.objects.exclude(tournament=event).delete()
    telling = seconds(lambda: tell(for_seconds=3600), time.perf_counter)
    assert Rating.objects.filter(rated_tournament__tournament=event, events=2, current=True).count() == size
    assert Notice.objects.filter(tournament=event).count() == size
    return rating, telling


def measure_sweeps(sizes):
    with scratch_database():
        rating, telling = zip(*map(sweep_costs, sizes), strict=True)
    report("rating sweep, elapsed", sizes, rating)
    report("inbox sweep, elapsed", sizes, telling)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--field", type=int, default=100_000, help="the larger of the two fields")
    largest = parser.parse_args().field
    sizes = largest // 10, largest
    for name in MODELS:
        report(name, (100, 1000), [library_cost(getattr(models, name)(), size) for size in (100, 1000)])
    ratio = report("against the field", sizes, [own_cost(size) for size in sizes])
    measure_sweeps(sizes)
    sys.exit(f"Rating cost {ratio:.1f} times as much, over the target of {TARGET}." if ratio > TARGET else 0)


if __name__ == "__main__":
    main()
