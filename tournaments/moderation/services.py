"""Reporting, and what moderators do. Each act is in the audit log, and settles the open reports on its subject."""

from datetime import datetime
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from tournaments.locks import lock_tournament
from tournaments.models import Ruling, Tournament
from tournaments.moderation import permissions
from tournaments.moderation.models import Report
from tournaments.permissions import visible_tournament
from tournaments.series.locks import lock_series
from tournaments.series.models import SeasonTable, Series
from tournaments.services.challenges import TITLE_ENDING
from vegas.accounts import friends, signup, suspensions
from vegas.accounts.account import lock_account_id
from vegas.accounts.models import Suspension, User
from vegas.exceptions import Invalid, NotFound, Problem


def report(reporter: User, reason: str, player: UUID | None = None, tournament: UUID | None = None) -> Report:
    """A second one on the same subject replaces the reason of the first, while that is open."""
    if bool(player) == bool(tournament):
        raise Invalid.field("player", "Report either a `player` or a `tournament`.")
    subject: dict[str, Any] = {
        "player": player and friends.named_player(reporter, player),
        "tournament": tournament and visible_tournament(reporter, tournament),
    }
    with lock_account_id(reporter.pk):
        return reporter.reports.update_or_create(defaults={"reason": reason}, status=Report.Status.OPEN, **subject)[0]


@transaction.atomic
def dismiss(actor: User, report_id: UUID, reason: str = "") -> Report:
    found = permissions.reports_for(actor).filter(pk=report_id).first()
    if found is None:
        raise NotFound("report")
    if Report.objects.filter(pk=report_id, status=Report.Status.OPEN).update(status=Report.Status.DISMISSED):
        # Not in the tournament's own log, where its organizer would read it.
        about = found.player_id or (found.tournament and found.tournament.organizer_id) or actor.pk
        Ruling.objects.create(actor=actor, action=Ruling.Action.DISMISS_REPORT, player_id=about, reason=reason)
    found.refresh_from_db()
    return found


def rename(actor: User, player_id: UUID, name: str, username: str = "", locked: bool = True, reason: str = "") -> None:
    with lock_account_id(player_id):
        player = permissions.player_for(actor, player_id)
        if player.name_locked:
            permissions.refuse_overruling(actor, Ruling.objects.filter(player=player, action=Ruling.Action.RENAME))
        if Suspension.objects.filter(player=player).exists():
            raise Problem("conflict", "Their names are hidden while they are suspended. Lift that first.")
        player.name, player.name_locked = name, locked
        player.save()
        if username and not player.is_guest:
            signup.save_with_username(player, username)
        _log(actor, player, Ruling.Action.RENAME, reason, f"The name is {'locked' if locked else 'not locked'}.")


def suspend(actor: User, player_id: UUID, reason: str = "", until: datetime | None = None) -> None:
    """Without `until`, for good. The player is told the reason."""
    with lock_account_id(player_id):
        player = _to_suspend(actor, player_id)
        if until and until <= timezone.now():
            raise Invalid.field("until", "It must end in the future.")
        suspensions.suspend(player_id, until, reason)
        _log(actor, player, Ruling.Action.SUSPEND, reason, f"Until {until.isoformat()}." if until else "For good.")


def unsuspend(actor: User, player_id: UUID, reason: str = "") -> None:
    with lock_account_id(player_id):
        if not (player := _to_suspend(actor, player_id)).is_active:
            suspensions.lift(player_id)
            User.objects.filter(pk=player_id).update(is_active=True)  # one that was only switched off
            _log(actor, player, Ruling.Action.UNSUSPEND, reason)


def _to_suspend(actor: User, player_id: UUID) -> User:
    player = permissions.player_for(actor, player_id)
    if not player.is_active:
        acts = Ruling.Action.SUSPEND, Ruling.Action.SET_ROLE
        permissions.refuse_overruling(actor, Ruling.objects.filter(player=player, action__in=acts))
    return player


def _log(actor: User, player: User, action: str, reason: str, detail: str = "") -> None:
    Ruling.objects.create(actor=actor, action=action, player=player, reason=reason, detail=detail)
    if action != Ruling.Action.UNSUSPEND:
        _settle(actor, Q(player=player))
        # The usual title of a challenge has its host's name.
        titled = player.organized.filter(is_challenge=True, name__endswith=TITLE_ENDING)
        titled.update(name="A challenge", updated_at=timezone.now())
    transaction.on_commit(lambda: _show_new_name(player))


def _settle(actor: User, about: Q) -> None:
    permissions.reports_for(actor).filter(about, status=Report.Status.OPEN).update(status=Report.Status.ACTED)


def _show_new_name(player: User) -> None:
    """The ETags of standings and season tables leave names out. Older ones lapse within the hour."""
    recent = player.entries.order_by("-pk").values_list("tournament", flat=True)[:50]
    Tournament.objects.filter(pk__in=list(recent)).update(updated_at=timezone.now())
    SeasonTable.objects.filter(superseded_at=None, rows__player=player).update(fingerprint="")


def set_listing(actor: User, model: type[Tournament] | type[Series], id: UUID, listing: str, reason: str = "") -> None:
    """The rounds of a series or a competition follow it."""
    permissions.event_for(actor, model, id)  # type: ignore[type-var]
    with lock_series(id) if model is Series else lock_tournament(id) as event:
        if actor.is_app and listing == Tournament.Listing.FEATURED:
            raise Problem("forbidden", "Only staff can feature an event.")
        parts = Tournament.objects.filter(Q(pk=id) | Q(competition=id) | Q(occurrence__series=id))
        # Its own, those of its rounds, and those of what it is a round of.
        related = (
            Q(tournament__in=parts) | Q(series=id) | Q(tournament__rounds=id) | Q(series__occurrences__tournament=id)
        )
        if Tournament.Listing.UNLISTED in (event.listing, *parts.values_list("listing", flat=True)):
            permissions.refuse_overruling(
                actor, Ruling.objects.filter(related, action=Ruling.Action.SET_LISTING), ever=True
            )
        model.objects.filter(pk=id).update(listing=listing)
        parts.update(listing=listing, updated_at=timezone.now())
        changes = f"{Tournament.Listing(listing).label}."
        event.rulings.create(actor=actor, action=Ruling.Action.SET_LISTING, changes=changes, reason=reason)
        if listing == Tournament.Listing.UNLISTED:
            _settle(actor, Q(tournament__in=parts))
