"""Queries that read tournaments, and one viewer's part in them."""

from typing import TYPE_CHECKING, NamedTuple
from uuid import UUID

from django.db.models import CharField, Exists, OuterRef, Q, QuerySet, Subquery, Value

from games.models import Game
from games.services import games as game_services
from tournaments.models import Entry, Invitation, Tournament, TournamentDeal
from vegas.accounts.models import User
from vegas.exceptions import NotFound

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


def entered_by(user: User) -> Q:
    return Q(pk__in=user.entries.exclude(status=Entry.Status.REMOVED).values("tournament"))


def inviting(user: User) -> Q:
    return Q(pk__in=user.invitations.filter(pending=True).values("tournament"))


def involving(user: User) -> Q:
    return organized_by(user) | entered_by(user) | inviting(user)


def visible_to(viewer: User | None) -> Q:
    public = Q(visibility=Tournament.Visibility.PUBLIC)
    return public | involving(viewer) if viewer else public


def deals_of(tournament: Tournament) -> list[TournamentDeal]:
    return list(tournament.deals.select_related("deal"))


def numbered_deal(tournament: Tournament, number: int) -> TournamentDeal:
    if number <= tournament.deal_count and (found := tournament.deals.select_related("deal").filter(number=number)):
        return found[0]
    raise NotFound("deal")


def entry_of(event: Tournament, player_id: UUID) -> Entry:
    if entry := event.entries.filter(player=player_id).select_related("player").first():
        return entry
    raise NotFound("entrant")


class Progress(NamedTuple):
    """One player's standing on one deal."""

    deal: TournamentDeal
    games: list[Game]
    attempts_left: int

    @property
    def done(self) -> bool:
        return self.deal.void or not (self.attempts_left or any(game.finished_at is None for game in self.games))


def progress(player: User | None, tournament: Tournament) -> list[Progress]:
    """For every deal. Someone who has not entered has no games and no attempts."""
    entry = tournament.entries.filter(player=player).first() if player else None
    games: dict[int, list[Game]] = {}
    if entry:
        game_services.finish_overdue_without_waiting(Game.objects.filter(player=entry.player_id, event=tournament.pk))
        attempts = entry.attempts.select_related("game").defer("game__log", "game__snapshot")
        for attempt in attempts.order_by("number"):
            games.setdefault(attempt.deal_number, []).append(attempt.game)

    def on(deal: TournamentDeal) -> Progress:
        played = games.get(deal.number, [])
        allowed = entry.attempts_allowed(tournament, deal.number) if entry and not deal.void else len(played)
        return Progress(deal, played, allowed - len(played))

    return [on(deal) for deal in deals_of(tournament)]
