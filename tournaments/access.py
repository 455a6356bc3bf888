"""Who may see and change a tournament, and the lock under which it changes."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING
from uuid import UUID

from django.db.models import CharField, Exists, OuterRef, Q, QuerySet, Subquery, Value
from django.utils import timezone

from games.models import Game
from tournaments.codes import read_code
from tournaments.impartiality import who_ruled
from tournaments.models import Entry, Invitation, Tournament
from vegas import rates
from vegas.accounts.models import User
from vegas.locks import locked
from vegas.problems import NotFound, Problem

if TYPE_CHECKING:

    class SeenTournament(Tournament):
        """A tournament with the viewer's own part in it."""

        entry_status: str | None
        invited: bool
        organizing: bool

else:
    SeenTournament = Tournament

_CoOrganizer = Tournament.co_organizers.through


def seen_by(viewer: User | None) -> QuerySet[SeenTournament]:
    """Every tournament, visible or not, with the viewer's part in it."""
    if viewer is None:
        parts = {"entry_status": Value(None, CharField()), "invited": Value(False), "organizing": Value(False)}
        return Tournament.objects.annotate(**parts)  # type: ignore[return-value]
    co_organizing = Q(Exists(_CoOrganizer.objects.filter(tournament=OuterRef("pk"), user=viewer)))
    return Tournament.objects.annotate(  # type: ignore[return-value]
        entry_status=Subquery(Entry.objects.filter(tournament=OuterRef("pk"), player=viewer).values("status")),
        invited=Exists(Invitation.objects.filter(tournament=OuterRef("pk"), player=viewer)),
        organizing=Value(True) if viewer.is_superuser else Q(organizer=viewer, organizer__isnull=False) | co_organizing,
    )


def organized_by(user: User) -> Q:
    return Q(organizer=user) | Q(pk__in=_CoOrganizer.objects.filter(user=user).values("tournament"))


def organizer_ids(tournament: Tournament) -> set[UUID]:
    ids = {tournament.organizer_id, *tournament.co_organizers.values_list("pk", flat=True)}
    return {id for id in ids if id}


def barred_among(tournament: Tournament, player_ids: Collection[UUID]) -> dict[UUID, str]:
    """Organizers who cannot enter, with the reason."""
    insiders = tournament.insiders.filter(pk__in=player_ids).values_list("pk", flat=True)
    barred = dict.fromkeys(insiders, "Whoever has read the hidden standings cannot play.")
    if tournament.rated:
        barred |= dict.fromkeys(who_ruled(tournament, player_ids), "Whoever has ruled in a rated event cannot play.")
        organizers = organizer_ids(tournament).intersection(player_ids)
        barred |= dict.fromkeys(organizers, "An organizer cannot play in their own rated event.")
    return barred


def entered_by(user: User) -> Q:
    return Q(pk__in=user.entries.exclude(status=Entry.Status.REMOVED).values("tournament"))


def inviting(user: User) -> Q:
    return Q(pk__in=user.invitations.filter(pending=True).values("tournament"))


def involving(user: User) -> Q:
    return organized_by(user) | entered_by(user) | inviting(user)


def visible_to(viewer: User | None) -> Q:
    public = Q(visibility=Tournament.Visibility.PUBLIC)
    return public | involving(viewer) if viewer else public


def is_entered(tournament: SeenTournament) -> bool:
    return tournament.entry_status in (Entry.Status.ENTERED, Entry.Status.DISQUALIFIED)


def may_see(tournament: SeenTournament) -> bool:
    public = tournament.visibility == Tournament.Visibility.PUBLIC
    return public or tournament.organizing or tournament.invited or is_entered(tournament)


def visible_tournament(viewer: User | None, tournament_id: UUID) -> SeenTournament:
    for tournament in seen_by(viewer).filter(pk=tournament_id).select_related("organizer"):
        if may_see(tournament):
            return tournament
    raise NotFound("tournament")


def organized_tournament(user: User, tournament_id: UUID) -> SeenTournament:
    tournament = visible_tournament(user, tournament_id)
    if not tournament.organizing:
        raise Problem("forbidden", "Only an organizer of this tournament can do that.")
    return tournament


def tournament_by_code(viewer: User | None, code: str, address: str, **also: UUID) -> SeenTournament:
    with rates.WRONG_CODES.on_failure(address, guess=f"tournament {read_code(code)}"):
        if tournament := seen_by(viewer).filter(invite_code=read_code(code), **also).first():
            return tournament
        raise NotFound("tournament")


def may_read_game(viewer: User | None, game: Game) -> bool:
    closed = seen_by(viewer).filter(pk__in=game.attempts.values("tournament"), state=Tournament.State.CLOSED)
    return any(map(may_see, closed))


@contextmanager
def holding(tournament_id: UUID, *, shared: bool = False) -> Iterator[Tournament]:
    """A transaction, and the tournament as it is now. Joins, starts and links share the lock; others hold it alone."""
    with locked(f"tournament:{tournament_id}", shared=shared):
        yield Tournament.objects.get(pk=tournament_id)


@contextmanager
def managing(actor: User, tournament_id: UUID) -> Iterator[Tournament]:
    organized_tournament(actor, tournament_id)
    with holding(tournament_id) as tournament:
        # A superuser may organize anything, yet should be able to play the daily deal.
        if tournament.rated and tournament.entries.filter(player=actor).exists():
            raise Problem("forbidden", "You have entered this rated event, so you cannot also manage it.")
        yield tournament


def require_running(tournament: Tournament) -> None:
    """Preparing, scheduled or open."""
    if tournament.state == Tournament.State.CANCELLED:
        raise Problem("not_open", "This tournament was cancelled.")
    if tournament.is_closed or tournament.closes_at <= timezone.now():
        raise Problem("not_open", "This tournament's deadline has passed.")


def refuse_if_over(tournament_id: UUID) -> None:
    """Before taking the lock, so that latecomers do not queue behind a long close."""
    require_running(Tournament.objects.only("state", "closes_at").get(pk=tournament_id))


def require_closed(tournament: Tournament) -> None:
    if not tournament.is_closed:
        raise Problem("not_closed", f"This waits until the tournament has closed. It is {tournament.status}.")
