"""Who is in a series. Members are entered in each of its tournaments."""

from contextlib import suppress
from uuid import UUID

from tournaments.models import Ruling
from tournaments.selectors import running_tournaments
from tournaments.series import locks, permissions, selectors
from tournaments.series.models import Series
from tournaments.services import entries, rulings
from vegas.accounts import friends
from vegas.accounts.models import User
from vegas.db.locks import locked
from vegas.exceptions import NotFound, Problem

MAX_SERIES_JOINED = 100


def join(player: User, series_id: UUID) -> bool:
    """True if the player is new. The caller has checked that they may see it, or hold its code."""
    with locked(f"series of:{player.pk}"), locks.lock_series(series_id) as series:
        if member := series.members.filter(player=player).first():
            if member.removed:
                raise Problem("removed", "The organizer removed you from this series.")
            return False
        _check_may_join(player, series)
        series.members.create(player=player)
        welcoming = {"invited_only": False} | ({"allow_guests": True} if player.is_guest else {})
        for id in _running(series, **welcoming):
            # One that is full, or has just closed, does not keep them out of the next.
            with suppress(Problem):
                entries.enter(id, [player.pk], by=None)
        return True


def add(actor: User, series_id: UUID, name: str | UUID) -> bool:
    """Make a friend a member, or as an app one of its players. True if they are new."""
    permissions.organized_series(actor, series_id)
    player = friends.named_player(actor, name)
    if not actor.is_app and friends.status_between(actor, player) != "friend":
        raise Problem("forbidden", "You can add only your friends. Send anyone else the invite link.")
    with locked(f"series of:{player.pk}"), locks.lock_series(series_id) as series:
        series.members.filter(player=player, removed=True).delete()
        if new := join(player, series_id):
            series.rulings.create(actor=actor, action=Ruling.Action.INVITE, player=player)
        return new


def leave(player: User, series_id: UUID) -> None:
    """Results stand, and so does an entry with a game in it. The player may come back."""
    with locks.lock_series(series_id) as series:
        left, _ = series.members.filter(player=player, removed=False).delete()
        if not left:
            raise Problem("not_entered", "You are not a member of this series.")
        for id in _running(series):
            with suppress(Problem):
                entries.withdraw(player, id)


def remove(actor: User, series_id: UUID, player_id: UUID) -> None:
    """Also from any tournament that is open. Their closed results stand, and they cannot rejoin."""
    with locks.lock_series_as_organizer(actor, series_id) as series:
        if player_id == series.organizer_id:
            raise Problem("conflict", "The organizer cannot be removed, but may leave.")
        member = series.members.filter(player=player_id)
        if member.filter(removed=False).update(removed=True):
            series.rulings.create(actor=actor, action=Ruling.Action.REMOVE, player_id=player_id)
        elif not member.exists():
            raise NotFound("member")
        for id in _running(series):
            # They may have withdrawn from it.
            with suppress(Problem):
                rulings.remove(actor, id, player_id, "Removed from the series.")


def _check_may_join(player: User, series: Series) -> None:
    permissions.require_not_ended(series)
    terms = series.terms
    if player.is_guest and not terms["allow_guests"]:
        raise Problem("guests_refused", "This series takes no guests. Set a username and password first.")
    if terms["rated"] and player.pk == series.organizer_id:
        raise Problem("forbidden", "An organizer cannot play in their own rated series.")
    if (most := terms["max_players"]) and selectors.members().filter(series=series).count() >= most:
        raise Problem("full", f"This series has its {most} members.")
    joined = player.memberships.filter(removed=False).exclude(series__state=Series.State.ENDED)
    if joined.count() >= MAX_SERIES_JOINED:
        raise Problem("conflict", f"A player can be in {MAX_SERIES_JOINED} series at once. Leave one first.")


def _running(series: Series, **terms: bool) -> list[UUID]:
    running = running_tournaments().filter(occurrence__series=series, **terms)
    return list(running.order_by("opens_at").values_list("pk", flat=True))
