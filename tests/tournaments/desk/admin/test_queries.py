import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.models import Game
from tests.api import FIRST
from tests.tournaments.desk.admin.panel import LISTS, TABS, at
from tournaments.desk.models import Link
from tournaments.models import Attempt, Flag, Ruling, Tournament
from tournaments.series import services
from tournaments.series.models import Member
from tournaments.services import entries
from vegas.accounts.models import User
from vegas.accounts.signup import new_guest


def crowd(organizer, size, *, closed):
    """The paths of a tournament and a series in which everything comes in that many rows."""
    event = organizer.organize(deals=[FIRST] * min(size, 10))
    made, series = Tournament.objects.get(pk=event["id"]), services.create_series(organizer.user, {"name": "League"})
    players = User.objects.bulk_create(new_guest(f"Guest {n}") for n in range(size))
    entered = entries.enter(made.pk, [player.pk for player in players], None)
    alike = {"deal": made.deals.first().deal, "rules": made.rules, "event": made.pk, "finished_at": timezone.now()}
    games = Game.objects.bulk_create(Game(player=player, kind="tournament", **alike) for player in players)
    played = [{"tournament": made, "entry": entry, "game": game} for entry, game in zip(entered, games, strict=True)]
    Attempt.objects.bulk_create(Attempt(deal_number=1, number=1, **row) for row in played)
    Flag.objects.bulk_create(Flag(kind="pace", **row) for row in played)
    Ruling.objects.bulk_create(Ruling(tournament=made, actor=p, player=p, action="remove") for p in players)
    Ruling.objects.bulk_create(Ruling(series=series, actor=p, player=p, action="remove") for p in players)
    Link.objects.bulk_create(Link(tournament=made, player=player) for player in players)
    Member.objects.bulk_create(Member(series=series, player=player) for player in players)
    if closed:
        organizer.close(event)
    own = [*TABS, "slips/", "players/?stage=playing" * (not closed), f"players/{players[0].pk}/"]
    of_series = [f"series/series/{series.pk}/{rest}" for rest in ("", "table/", "members/", "log/")]
    return ["", *LISTS, *(at(event, rest) for rest in own), *of_series]


def queries(person, path):
    person.open(path)  # The first reader ranks the field.
    with CaptureQueriesContext(connection) as made:
        person.open(path)
    return len(made)


@pytest.mark.slow
@pytest.mark.parametrize(("who", "closed"), [("olga", False), ("root", True)])
def test_every_page_makes_as_many_queries_for_a_crowd_as_for_three(request, who, closed):
    person = request.getfixturevalue(who)
    users = ["accounts/user/"] * person.user.is_superuser
    few = [queries(person, path) for path in crowd(person, 3, closed=closed) + users]
    paths = crowd(person, 80, closed=closed) + users
    assert {path: queries(person, path) for path in paths} == dict(zip(paths, few, strict=True))
