"""Events with chosen results, on secret deals."""

from games.models import Game
from tests.api import Player, url
from tournaments.people import notices, ratings
from tournaments.people.models import NoticeJob
from tournaments.services import rulings
from vegas.accounts.models import User
from vegas.db.jobs import run_due_jobs

RATED = {"rated": True, "rules": {"undo": "safe"}, "visibility": "public"}


def staff():
    return Player(f"staff{User.objects.count()}", is_staff=True)


def ending_with(cards, game):
    """No line is known on a secret deal, so the count is written where the referee would write it."""
    Game.objects.filter(pk=game["id"]).update(cards=cards)
    return game


def practised(player, cards, **body):
    return ending_with(cards, player.finish(player.practise(**body)))


def played(organizer, cards_by_player, **terms):
    event = organizer.organize(**terms)
    for player, cards in cards_by_player.items():
        ending_with(cards, player.play(event))
    return event


def held(organizer, cards_by_player, **terms):
    event = played(organizer, cards_by_player, **terms)
    organizer.close(event)
    return event


def cancel(organizer, event):
    organizer.post(url(event, "cancel/"))


def disqualify(organizer, event, player):
    rulings.disqualify(organizer.user, event["id"], player.user.pk, "Used a solver.")


def reinstate(organizer, event, player):
    rulings.reinstate(organizer.user, event["id"], player.user.pk, "A mistake.")


def befriend(one, other):
    one.post("/friends/", {"username": other.user.username}, 201)
    other.post(f"/friends/{one.id}/accept/")


def catch_up():
    """What beat and the worker would do about inboxes and ratings, given all the time that they need."""
    notices.reader.catch_up(for_seconds=120)
    tell(for_seconds=120)
    ratings.reader.catch_up(for_seconds=120)
    ratings.rate_owed(for_seconds=120)


def tell(for_seconds):
    run_due_jobs(NoticeJob.objects.all(), notices.tell_next_batch, for_seconds)
