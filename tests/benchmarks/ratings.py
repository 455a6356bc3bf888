"""How the cost of rating an event grows with its field: openskill's own models, the server's, and the whole sweeps.

The sweeps run on a scratch database: SQLite, or PostgreSQL with DATABASE_URL.
"""

import argparse
import os
import random
import sys
import time

import django
from openskill import models

from tournaments.people.skill import Skill, rate

#: Ten times the field may cost this many times as much.
TARGET = 12
MODELS = ["PlackettLuce", "BradleyTerryFull", "ThurstoneMostellerFull", "BradleyTerryPart", "ThurstoneMostellerPart"]


def seconds(call, clock=time.process_time):
    began = clock()
    call()
    return clock() - began


def report(name, sizes, costs):
    ratio = costs[1] / costs[0]
    print(f"{name:24}{costs[0]:8.3f} s for {sizes[0]:,}{costs[1]:9.3f} s for {sizes[1]:,}{ratio:7.1f} times")
    return ratio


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
    from vegas.accounts.models import User

    names = (f"{size}-{number}" for number in range(size))
    users = User.objects.bulk_create((User(username=name, username_key=name) for name in names), batch_size=5000)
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
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from django.test.utils import setup_databases, teardown_databases

    databases = setup_databases(verbosity=0, interactive=False, serialized_aliases=[])
    try:
        rating, telling = zip(*map(sweep_costs, sizes), strict=True)
    finally:
        teardown_databases(databases, verbosity=0)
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
