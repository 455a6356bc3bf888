"""Staff moderate the whole server. An app moderates its own players, and the events that it or they organize."""

from typing import TypeVar
from uuid import UUID

from django.db.models import Q, QuerySet

from tournaments.models import Ruling, Tournament
from tournaments.moderation.models import Report
from tournaments.series.models import Series
from vegas.accounts.models import HOUSE_ID, User
from vegas.accounts.usernames import DELETED_PREFIX
from vegas.exceptions import NotFound, Problem

E = TypeVar("E", Tournament, Series)


def require_moderator(actor: User) -> None:
    if not actor.is_trusted:
        raise Problem("forbidden", "Only staff can moderate.")


def players_of(actor: User) -> QuerySet[User]:
    require_moderator(actor)
    return User.objects.known_to(actor).exclude(username_key__startswith=DELETED_PREFIX).exclude(pk=HOUSE_ID)


def reports_for(actor: User) -> QuerySet[Report]:
    """Never those about themselves, which would tell them who complained."""
    require_moderator(actor)
    reports = Report.objects.select_related("reporter", "player", "tournament")
    if actor.is_app:
        reports = reports.filter(Q(player__in=players_of(actor)) | Q(tournament__in=_own(actor, Tournament)))
    return reports if actor.is_superuser else reports.exclude(player=actor).exclude(tournament__organizer=actor)


def player_for(actor: User, player_id: UUID) -> User:
    player = players_of(actor).filter(pk=player_id).first()
    if player is None:
        raise NotFound("player")
    if player == actor or ((player.is_staff or player.is_superuser) and not actor.is_superuser):
        raise Problem("forbidden", "Only an admin can moderate staff, and nobody can moderate themselves.")
    return player


def event_for(actor: User, model: type[E], event_id: UUID) -> E:
    require_moderator(actor)
    events = _own(actor, model) if actor.is_app else model.objects.all()
    if event := events.filter(pk=event_id, visibility=Tournament.Visibility.PUBLIC).first():
        return event
    raise NotFound("public event")


def refuse_overruling(actor: User, rulings: QuerySet[Ruling], *, ever: bool = False) -> None:
    """`rulings` are those that led to what is now in force. Only the last counts, unless `ever`."""
    last = (rulings.exclude(actor=actor) if ever else rulings).order_by("pk").last()
    if actor.is_app and last and last.actor_id != actor.pk:
        raise Problem("forbidden", "This server's staff decided this, and only they can change it.")


def _own(app: User, model: type[E]) -> QuerySet[E]:
    return model.objects.filter(Q(organizer=app) | Q(organizer__in=players_of(app)))
