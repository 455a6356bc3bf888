import random
from datetime import timedelta

import pytest
from django.db import connection
from django.utils import timezone

from games.klondike import VEGAS
from games.models import Game
from tournaments.models import Attempt, Entry, Tournament
from tournaments.services import entries
from tournaments.standings import tables
from tournaments.standings.ranking import RANKINGS, TIEBREAKS
from vegas.accounts.models import User
from vegas.accounts.signup import new_guest

pytestmark = pytest.mark.skipif(connection.vendor != "postgresql", reason="needs PostgreSQL: set DATABASE_URL")

#: Their least common multiple is past 64 bits.
PARS = [0, 52, 49, 47, 45, 43, 41, 37, 32, 31, 29, 27, 23, 19, 17, 11]


def random_field(organizer, chance):
    """Ties, repeated attempts, gaps, running and overdue games, void deals and disqualified players."""
    deal_count, now = chance.choice([1, 3, len(PARS)]), timezone.now()
    event = Tournament.objects.get(pk=organizer.organize(deal_count=deal_count)["id"])
    for numbered, par in zip(event.deals.all(), chance.sample(PARS, deal_count), strict=True):
        numbered.par, numbered.void = par, numbered.number > 1 and chance.random() < 0.1
        numbered.save()
    people = User.objects.bulk_create(new_guest("Guest") for _ in range(chance.choice([0, 1, 2, 12, 12])))
    attempts = []
    for entry in entries.enter(event.pk, [person.pk for person in people], by=None):
        if chance.random() < 0.1:
            Entry.objects.filter(pk=entry.pk).update(status="disqualified")
        for number in range(chance.randrange(7)):
            game = Game(player_id=entry.player_id, deal_id=numbered.deal_id, rules=VEGAS, snapshot=b"")
            game.cards, game.move_count = chance.choice([0, 1, 11, 52]), chance.randrange(3)
            game.started_at, game.deadline = now - timedelta(microseconds=5), now + timedelta(chance.randrange(2))
            game.finished_at = chance.choice([None, now, now - timedelta(microseconds=1)])
            attempts.append(
                Attempt(
                    tournament=event, entry=entry, deal_number=chance.randint(1, deal_count), number=number, game=game
                )
            )
    Game.objects.bulk_create(attempt.game for attempt in attempts)
    Attempt.objects.bulk_create(attempts)
    return event


@pytest.mark.parametrize("seed", range(20))
def test_sql_stores_the_same_table_as_the_pure_ranking(ann, monkeypatch, seed):
    event = random_field(ann, random.Random(seed))

    def stored(small):
        monkeypatch.setattr(tables, "SMALL", small)
        table = tables.publish_final(event)
        table.refresh_from_db()
        rows = list(table.rows.order_by("position").values_list("position", "entry", "rank", "points", "results"))
        return table.size, table.spreads, table.absent_points, rows

    for event.ranking in RANKINGS:
        for event.tiebreak in TIEBREAKS:
            assert stored(small=-1) == stored(small=10**9), (event.ranking, event.tiebreak)
    event.ranking, event.tiebreak, event.start, event.time_limit = "wins", "time", "together", 60
    assert stored(small=-1) == stored(small=10**9)
    event.ranking, event.tiebreak, event.tiebreak_counts_cards = "wins", "moves", False
    assert stored(small=-1) == stored(small=10**9)
