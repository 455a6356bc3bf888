"""Big fields, made quickly."""

from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.models import Game
from tournaments.models import Attempt
from tournaments.services import attempts, entries
from vegas.accounts.models import User
from vegas.accounts.signup import new_guest


def crowd(event, size):
    """That many more entrants, each with a game started on deal 1."""
    people = User.objects.bulk_create(new_guest(f"Guest {n}") for n in range(size))
    _, *others = entries.enter(event["id"], [person.pk for person in people], by=None)
    first, _ = attempts.start_attempt(people[0], event["id"], 1)
    like_first = Game.objects.values(*(f.attname for f in Game._meta.fields if f.name not in ("id", "player")))
    fields = like_first.get(pk=first.pk)
    games = Game.objects.bulk_create(Game(player_id=entry.player_id, **fields) for entry in others)
    Attempt.objects.bulk_create(
        Attempt(tournament_id=event["id"], entry=entry, deal_number=1, number=1, game=game)
        for entry, game in zip(others, games, strict=True)
    )
    return people


def statements(call):
    with CaptureQueriesContext(connection) as captured:
        call()
    return len(captured)
