"""A way back into a guest's account from a new device.

Whoever holds the link becomes the guest, and anyone can organize a tournament and enter a guest in it. So few may issue
one, each step is in the audit log, and the guest's earlier devices stay signed in, are told, and can undo it.
"""

from datetime import timedelta
from uuid import UUID

from django.db.models import Q, QuerySet
from django.utils import timezone

from tournaments.desk import personal_links
from tournaments.desk.models import Link, Recovery
from tournaments.locks import lock_as_organizer
from tournaments.models import Attempt, Entry, Ruling, Tournament
from tournaments.selectors import entered_by, entry_of, organized_by
from vegas.accounts.account import lock_account_id
from vegas.accounts.models import Token, User
from vegas.accounts.tokens import issue_token
from vegas.exceptions import Problem

LIFETIME = timedelta(hours=24)
#: What the code of a recovery link starts with.
PREFIX = "back-"


def url_of(recovery: Recovery) -> str:
    return personal_links.url_of(recovery.nonce, PREFIX)


def usable() -> QuerySet[Recovery]:
    return Recovery.objects.filter(spent_at=None, refused_at=None, expires_at__gt=timezone.now())


def issue(actor: User, tournament_id: UUID, player_id: UUID, reason: str) -> Recovery:
    """Any earlier link of the guest's stops working."""
    with lock_as_organizer(actor, tournament_id) as tournament, lock_account_id(player_id):
        entry, now = entry_of(tournament, player_id), timezone.now()
        if entry.status == Entry.Status.REMOVED:
            raise Problem("conflict", "They were removed from this tournament. Reinstate them first.")
        _require_allowed(actor, entry.player)
        usable().filter(player=player_id).delete()
        recovery = tournament.recoveries.create(player=entry.player, issuer=actor, expires_at=now + LIFETIME)
        _log(recovery, actor, "Issued a recovery link.", reason)
        return recovery


def find(code: str, address: str) -> Recovery:
    """The usable link with this code. Looking spends nothing."""
    recovery = personal_links.by_code(Recovery.objects.all(), code, address, PREFIX)
    _require_usable(recovery)
    return recovery


def spend(code: str, address: str) -> Recovery:
    """Succeeds once. The caller may then ask for `token_for` it."""
    recovery = personal_links.by_code(Recovery.objects.all(), code, address, PREFIX)
    with lock_account_id(recovery.player_id):
        recovery.refresh_from_db()
        _require_usable(recovery)
        recovery.spent_at = timezone.now()
        recovery.save(update_fields=["spent_at"])
        _log(recovery, recovery.player, "A new device signed in with the recovery link.")
    return recovery


def token_for(recovery_id: int, player_id: UUID) -> str:
    """Apart from `spend`, since a lost reply may be asked for again, even after the guest has refused the link."""
    with lock_account_id(player_id):
        recovery = Recovery.objects.filter(pk=recovery_id, refused_at=None, player__is_guest=True).first()
        if recovery is None:
            raise personal_links.already_used()
        return issue_token(recovery.player, recovered=True)


def since(token: Token) -> QuerySet[Recovery]:
    """Those that this device should be told of: issued or used after it signed in, and not refused."""
    later = Q(issued_at__gt=token.created_at) | Q(spent_at__gt=token.created_at)
    return Recovery.objects.filter(later, player=token.user_id, refused_at=None)


def refuse(token: Token) -> None:
    """Cancel the links in `since`, and sign out every device that a link let in after this one."""
    with lock_account_id(token.user_id):
        for recovery in since(token).select_related("player"):
            recovery.refused_at = timezone.now()
            recovery.save(update_fields=["refused_at"])
            _log(recovery, recovery.player, "The guest had not asked for the recovery link, and undid it.")
        Token.objects.filter(user=token.user_id, recovered=True, created_at__gt=token.created_at).delete()


def _require_usable(recovery: Recovery) -> None:
    if recovery.spent_at:
        raise personal_links.already_used()
    stale = Problem("conflict", "This link has expired or was withdrawn. Ask the organizer for a new one.")
    if recovery.refused_at or recovery.expires_at <= timezone.now() or not recovery.issuer.is_active:
        raise stale
    try:
        _require_allowed(recovery.issuer, recovery.player)
    except Problem:
        raise stale from None


def _require_allowed(issuer: User, guest: User) -> None:
    if not guest.is_active:
        raise Problem("conflict", "This account is deleted or suspended.")
    if not guest.is_guest:
        raise Problem("conflict", "They have a username and password, and can log in with those.")
    if Link.objects.filter(player=guest, spent_at=None).exists():
        raise Problem("conflict", "They have not used their personal link yet. Give them that one.")
    if not issuer.is_superuser and (objection := _objection(issuer, guest)):
        raise Problem("forbidden", f"{objection} Ask an admin of this server.")


def _objection(organizer: User, guest: User) -> str:
    first = _first_tournament(guest)
    if not first or not Tournament.objects.filter(organized_by(organizer), pk=first).exists():
        return "Only an organizer of the tournament where this guest was first listed, or first played, can do this."
    if guest.recoveries.exclude(refused_at=None).exists():
        return "This guest has refused a recovery link before."
    played = Q(pk__in=Attempt.objects.filter(entry__player=guest).values("tournament"))
    if _running().filter(played | organized_by(guest)).exclude(organized_by(organizer)).exists():
        return "This guest is playing in or hosting a tournament that you do not organize."
    if _running().filter(entered_by(guest), entered_by(organizer)).exists():
        return "You are playing against this guest. A co-organizer who is not playing can do it."
    return ""


def _first_tournament(guest: User) -> UUID | None:
    """Nobody can make this theirs by entering the guest: the guest took their slip, or chose to start a game."""
    listed = Link.objects.filter(player=guest)
    played = Attempt.objects.filter(entry__player=guest, tournament__organizer__isnull=False).order_by("pk")
    return listed.values_list("tournament", flat=True).first() or played.values_list("tournament", flat=True).first()


def _running() -> QuerySet[Tournament]:
    """Without the server's own daily deal, which everyone may be in."""
    states = [Tournament.State.PREPARING, Tournament.State.READY]
    return Tournament.objects.filter(state__in=states, organizer__isnull=False)


def _log(recovery: Recovery, actor: User, detail: str, reason: str = "") -> None:
    """Also in each running tournament where the guest has a seat, since the link leads into that seat too."""
    line = {"actor": actor, "action": Ruling.Action.RECOVER, "player": recovery.player, "detail": detail}
    Ruling.objects.create(tournament_id=recovery.tournament_id, reason=reason, **line)
    others = _running().filter(entered_by(recovery.player)).exclude(pk=recovery.tournament_id)
    Ruling.objects.bulk_create(Ruling(tournament=tournament, **line) for tournament in others)
