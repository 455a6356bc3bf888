"""Pairing a Swiss round, and how the cost of a competition's round and of a league's grows with its field."""

import random
import sys
import time
from datetime import timedelta

from django.test import override_settings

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


def league_round(size):
    """Elapsed seconds: to open a round for every member, and to close it and rank the league once all have played."""
    from django.utils import timezone

    from games.models import Game
    from tests.api import Player
    from tournaments.models import Attempt, Tournament
    from tournaments.series import season, services
    from tournaments.series.models import Member, Series
    from tournaments.services import closing

    host, soon = Player(f"host-{size}"), timezone.now() + timedelta(seconds=30)
    terms = {"name": "League", "season": "month", "league": {"group_size": 30, "promote": 5}, "member": False}
    id = host.post("/series/", terms | {"starts_at": soon.isoformat()}, 201)["id"]
    Member.objects.bulk_create((Member(series_id=id, player=player) for player in new_players(size)), 5000)
    earlier = {"starts_at": timezone.now() - timedelta(hours=1)}
    opening = seconds(lambda: services.edit_series(host.user, id, earlier), time.perf_counter)
    round = Tournament.objects.get(occurrence__series=id)
    entries = list(round.entries.all())
    same = {"deal": round.deals.get().deal, "rules": round.rules, "event": round.pk, "finished_at": timezone.now()}
    games = [Game(player_id=entry.player_id, cards=entry.pk % 53, kind="tournament", **same) for entry in entries]
    attempts = (
        Attempt(tournament=round, entry=entry, deal_number=1, number=1, game=game)
        for entry, game in zip(entries, Game.objects.bulk_create(games, 2000), strict=True)
    )
    Attempt.objects.bulk_create(attempts, 5000)

    def close():
        closing.close(closing.close_now(host.user, round.pk).pk)
        assert season.current_table(Series.objects.get(pk=id)).size == size

    return opening, seconds(close, time.perf_counter)


def main():
    missed = []
    for size, target in PAIRING.items():
        print(f"pairing a Swiss round of {size:,}: {(cost := slowest_pairing(size)):.2f} s at most")
        missed += [f"pairing {size:,}"] * (cost > target)
    sizes = 1000, 10_000
    with scratch_database(), override_settings(ALLOWED_HOSTS=["testserver"]):
        opening("swiss", 10)
        ratio = report("opening a Swiss round", sizes, [opening("swiss", size) for size in sizes])
        missed += ["opening"] * (ratio > TARGET)
        sizes = 5000, 50_000
        for name, costs in zip(("opening", "closing"), zip(*map(league_round, sizes), strict=True), strict=True):
            missed += [f"{name} a league's round"] * (report(f"{name} a league's round", sizes, costs) > TARGET)
    sys.exit(f"Over the target: {', '.join(missed)}." if missed else 0)


if __name__ == "__main__":
    main()
