"""Pairing a Swiss round, and how the cost of opening a competition's round grows with its field."""

import random
import sys
import time

from tests.benchmarks.growth import TARGET, new_players, report, scratch_database, seconds
from tournaments.pairing import swiss
from tournaments.pairing.facts import Progress, Stage

#: By field, the seconds that pairing a round may take.
PAIRING = {200: 1, 10_000: 30}


def slowest_pairing(size):
    """Of the rounds of a whole stage, in which every match goes either way."""
    chance, progress, costs = random.Random(size), Progress(Stage("swiss"), range(1, size + 1)), []
    for _ in range(swiss.round_count(progress.stage, size)):
        began = time.process_time()
        paired = swiss.next_round(progress, ())
        costs.append(time.process_time() - began)
        won = [match._replace(winner=chance.choice(match[1:3]), decided_by="points") for match in paired]
        progress = Progress(progress.stage, progress.seeds, [*progress.rounds, won])
    return max(costs)


def opening(format, size):
    """Elapsed seconds, the database's included: to pair the first round and enter its players."""
    from tests.api import Player
    from tournaments.competitions import services
    from tournaments.models import Entry
    from tournaments.services import entries

    host = Player(f"host-{format}-{size}")
    made = host.post("/competitions/", {"name": "Cup", "stages": [{"format": format, "open_for": 600}]}, 201)
    entries.enter(made["id"], [player.pk for player in new_players(size)], host.user)
    cost = seconds(lambda: services.start(host.user, made["id"]), time.perf_counter)
    assert Entry.objects.filter(tournament__competition=made["id"]).count() == size
    return cost


def main():
    missed = []
    for size, target in PAIRING.items():
        print(f"pairing a Swiss round of {size:,}: {(cost := slowest_pairing(size)):.2f} s at most")
        missed += [f"pairing {size:,}"] * (cost > target)
    sizes = 1000, 10_000
    with scratch_database():
        opening("swiss", 10)
        ratio = report("opening a Swiss round", sizes, [opening("swiss", size) for size in sizes])
    missed += ["opening"] * (ratio > TARGET)
    sys.exit(f"Over the target: {', '.join(missed)}." if missed else 0)


if __name__ == "__main__":
    main()
