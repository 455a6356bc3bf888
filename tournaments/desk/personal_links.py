"""One-time links, by which a listed guest takes over the account that was made for them.

A code is a stored nonce and its signature under the secret key, so it can be printed again, though not from the
database alone. Once it is spent, only `recovery` leads into that account again.
"""

from base64 import urlsafe_b64encode
from typing import NamedTuple, TypeVar
from uuid import UUID

from django.conf import settings
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone
from django.utils.crypto import constant_time_compare, salted_hmac

from tournaments.desk.models import Link, Recovery, new_nonce
from tournaments.locks import lock_as_organizer, lock_tournament
from tournaments.models import Entry, Ruling, Tournament
from tournaments.permissions import organized_tournament, require_running
from tournaments.services import event_log
from vegas.accounts.models import User
from vegas.accounts.signup import new_guest
from vegas.exceptions import NotFound, Problem
from vegas.http import rate_limits

L = TypeVar("L", Link, Recovery)


class Slip(NamedTuple):
    name: str
    url: str
    #: As listed. It tells namesakes apart.
    email: str
    player_id: UUID
    #: For those listed without an address.
    username: str = ""


def slip_of(link: Link) -> Slip:
    return Slip(link.name, url_of(link.nonce), link.email, link.player_id, link.player.username)


def url_of(nonce: str, prefix: str = "") -> str:
    return f"{settings.PUBLIC_URL}/link#{_code(nonce, prefix)}"


def by_code(rows: QuerySet[L], code: str, address: str, prefix: str = "") -> L:
    with rate_limits.WRONG_CODES.on_failure(address, guess=f"link {code}"):
        nonce = code.removeprefix(prefix)[:16]
        genuine = constant_time_compare(code, _code(nonce, prefix))
        row = rows.select_related("player", "tournament").filter(nonce=nonce).first() if genuine else None
        if row is None:
            raise NotFound("link")
    return row


def unspent_links(actor: User, tournament_id: UUID) -> QuerySet[Link]:
    """Whoever sees a link could use it, so an organizer's first sight of any is logged."""
    tournament = organized_tournament(actor, tournament_id)
    unspent = _live().filter(tournament=tournament, spent_at=None, player__is_guest=True)
    seen = tournament.rulings.filter(actor=actor, action=Ruling.Action.ISSUE_LINKS, player=None).order_by("pk").last()
    if (unspent.filter(issued_at__gt=seen.created_at) if seen else unspent).exists():
        detail = f"Saw the unspent links: {unspent.count()}."
        tournament.rulings.create(actor=actor, action=Ruling.Action.ISSUE_LINKS, detail=detail)
    return unspent.select_related("player")


def find(code: str, address: str) -> Link:
    """The unspent link with this code. Looking spends nothing."""
    link = by_code(_live(), code, address)
    if link.spent_at or not link.player.is_guest:
        raise already_used()
    return link


def spend(code: str, address: str) -> Link:
    """Succeeds once. The caller may then sign in as the link's player."""
    link = find(code, address)
    with lock_tournament(link.tournament_id, shared=True):
        if not Link.objects.filter(nonce=link.nonce, spent_at=None).update(spent_at=timezone.now()):
            raise already_used()
    return link


def reissue(actor: User, tournament_id: UUID, player_id: UUID, reason: str) -> Slip:
    """Replace a lost link. If it was spent, the seat goes to a new guest, and only if no game was started in it."""
    with lock_as_organizer(actor, tournament_id) as tournament:
        link = _live().select_related("player").filter(tournament=tournament, player=player_id).first()
        if link is None:
            raise NotFound("imported guest")
        if not link.player.is_guest:
            raise Problem("conflict", "They have a username and password now, and can log in with those.")
        detail = "Replaced an unspent link."
        if link.spent_at:
            link.player = _reseat(actor, tournament, link)
            detail = "Their link was spent, so the seat went to a new guest with a new link."
        link.nonce, link.issued_at, link.spent_at = new_nonce(), timezone.now(), None
        link.save()
        tournament.rulings.create(
            actor=actor, action=Ruling.Action.ISSUE_LINKS, player=link.player, detail=detail, reason=reason
        )
        return slip_of(link)


def _reseat(actor: User, tournament: Tournament, link: Link) -> User:
    require_running(tournament)
    entry = tournament.entries.get(player=link.player)
    if entry.status == Entry.Status.DISQUALIFIED:
        raise Problem("conflict", "They are disqualified. Reinstate them first.")
    if tournament.rounds.exists():
        raise Problem(
            "already_started", "The competition is under way, so the seat cannot move. Issue a recovery link."
        )
    if entry.attempts.exists():
        raise Problem("already_started", "They have seen a deal, so the seat cannot move. Issue a recovery link.")
    guest = new_guest(link.name)
    guest.save()
    entry.player = guest
    entry.save(update_fields=["player"])
    # The lines about the seat go with it, or the archive would hold granted time that no ruling grants.
    tournament.rulings.filter(player=link.player).update(player=guest)
    event_log.entered(tournament, [entry], by=actor.pk)
    return guest


def _live() -> QuerySet[Link]:
    seat = Entry.objects.filter(tournament=OuterRef("tournament"), player=OuterRef("player"))
    return Link.objects.filter(Exists(seat.exclude(status=Entry.Status.REMOVED)), player__is_active=True)


def already_used() -> Problem:
    return Problem("conflict", "This link has been used. Go on in the browser that opened it, or ask the organizer.")


def _code(nonce: str, prefix: str) -> str:
    signature = salted_hmac("entrant link", prefix + nonce, algorithm="sha256").digest()
    return prefix + nonce + urlsafe_b64encode(signature[:18]).decode()
