"""Queries that read tournaments, and one viewer's part in them."""

from collections import defaultdict
from datetime import datetime, timedelta
from typing import TYPE_CHECKING, Any, NamedTuple, cast
from uuid import UUID

from django.db.models import (
    Case,
    CharField,
    Count,
    Exists,
    F,
    FilteredRelation,
    OuterRef,
    Q,
    QuerySet,
    Value,
    When,
)
from django.db.models.functions import Coalesce
from django.utils import timezone

from games.models import Game
from games.services import games as game_services
from tournaments.models import Attempt, Entry, Tournament, TournamentDeal
from vegas.accounts.models import User
from vegas.db.compiled import compiled
from vegas.exceptions import NotFound

if TYPE_CHECKING:

    class SeenTournament(Tournament):
        """A tournament with the viewer's own part in it."""

        entry_status: str | None
        ready: bool
        invited: bool
        team: str | None
        division: str | None
        withdrawn: bool
        waiting_since: datetime | None
        series_id: UUID | None
        organizing: bool

else:
    SeenTournament = Tournament

_CoOrganizer = Tournament.co_organizers.through
#: Of tournaments and of series.
LISTED = Q(visibility=Tournament.Visibility.PUBLIC) & ~Q(listing=Tournament.Listing.UNLISTED)
FEATURED = LISTED & (Q(listing=Tournament.Listing.FEATURED) | Q(organizer__is_staff=True) | Q(organizer=None))


def seen_by(viewer: User | None) -> QuerySet[SeenTournament]:
    """Every tournament, visible or not, with the viewer's part in it."""
    return seen_by_id(viewer.pk if viewer else None, bool(viewer and viewer.is_superuser))


def seen_by_id(viewer_id: UUID | None, is_admin: bool) -> QuerySet[SeenTournament]:
    tournaments: Any = Tournament.objects.annotate(series_id=F("occurrence__series"))
    if viewer_id is None:
        parts = dict.fromkeys(("ready", "withdrawn", "invited", "organizing"), Value(False))
        parts |= dict.fromkeys(("entry_status", "team", "division", "waiting_since"), Value(None, CharField()))
        return cast(QuerySet[SeenTournament], tournaments.annotate(**parts))
    co_organizing = Q(Exists(_CoOrganizer.objects.filter(tournament=OuterRef("pk"), user=viewer_id)))
    organizing = Q(organizer=viewer_id, organizer__isnull=False) | co_organizing
    if is_admin:
        organizing = Q(is_duel=False)  # nobody organizes a duel, so an admin plays one like anyone else
    seen = tournaments.alias(
        my_entry=FilteredRelation("entries", condition=Q(entries__player=viewer_id)),
        my_invitation=FilteredRelation("invitations", condition=Q(invitations__player=viewer_id)),
    ).annotate(
        entry_status=F("my_entry__status"),
        ready=Coalesce("my_entry__ready", False),
        withdrawn=Coalesce("my_entry__withdrawn", False),
        team=F("my_entry__team"),
        division=F("my_entry__division"),
        invited=Case(When(my_invitation__id__isnull=False, then=True), default=False),
        waiting_since=F("my_invitation__waiting_since"),
        organizing=organizing,
    )
    return cast(QuerySet[SeenTournament], seen)


@compiled
def seen_with_id(tournament_id: UUID, viewer_id: UUID | None, is_admin: bool) -> QuerySet[SeenTournament]:
    return seen_by_id(viewer_id, is_admin).filter(pk=tournament_id).select_related("organizer")


@compiled
def tournament_with_id(tournament_id: UUID) -> QuerySet[Tournament]:
    return Tournament.objects.filter(pk=tournament_id)


@compiled
def own_entry(tournament_id: UUID, player_id: UUID, *, locked: bool = False) -> QuerySet[Entry]:
    entries = Entry.objects.select_for_update(no_key=True) if locked else Entry.objects.all()
    return entries.filter(tournament=tournament_id, player=player_id)


def organized_by(user: User) -> Q:
    return Q(organizer=user) | Q(pk__in=_CoOrganizer.objects.filter(user=user).values("tournament"))


def organizer_ids(tournament: Tournament) -> set[UUID]:
    ids = {tournament.organizer_id, *tournament.co_organizers.values_list("pk", flat=True)}
    return {id for id in ids if id}


def entered_by(user: User) -> Q:
    return Q(pk__in=user.entries.exclude(status=Entry.Status.REMOVED).values("tournament"))


def inviting(user: User) -> Q:
    unanswered = user.invitations.filter(Q(pending=True) | Q(waiting_since__isnull=False))
    return Q(pk__in=unanswered.values("tournament"))


def involving(user: User) -> Q:
    return organized_by(user) | entered_by(user) | inviting(user)


def visible_to(viewer: User | None) -> Q:
    """In a list. One that is off the public list still opens by its address."""
    return LISTED | involving(viewer) if viewer else LISTED


def running_tournaments(now: datetime | None = None) -> QuerySet[Tournament]:
    states = Tournament.State.PREPARING, Tournament.State.READY
    return Tournament.objects.filter(state__in=states, closes_at__gt=now or timezone.now())


def open_qualifier(roster: Tournament) -> Tournament | None:
    """A competition's first round while it takes newcomers, which only a `field` does."""
    return running_tournaments().filter(competition=roster, invited_only=False).first()


def place_in_queue(tournament: SeenTournament) -> int | None:
    """The viewer's, on the waiting list."""
    since = tournament.waiting_since
    return tournament.invitations.filter(waiting_since__lt=since).count() + 1 if since else None


def deals_of(tournament: Tournament) -> list[TournamentDeal]:
    return list(tournament.deals.select_related("deal"))


def numbered_deal(tournament: Tournament, number: int) -> TournamentDeal:
    if number <= tournament.deal_count and (found := _numbered_deal(tournament.pk, number)):
        found[0].tournament = tournament
        return found[0]
    raise NotFound("deal")


@compiled
def _numbered_deal(tournament_id: UUID, number: int) -> QuerySet[TournamentDeal]:
    return TournamentDeal.objects.filter(tournament=tournament_id, number=number).select_related("deal")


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
        attempts = entry.attempts.select_related("game").defer("game__log", "game__log_times", "game__snapshot")
        for attempt in attempts.order_by("number"):
            games.setdefault(attempt.deal_number, []).append(attempt.game)

    def on(deal: TournamentDeal) -> Progress:
        played = games.get(deal.number, [])
        allowed = entry.attempts_allowed(tournament, deal.number) if entry and not deal.void else len(played)
        return Progress(deal, played, allowed - len(played))

    return [on(deal) for deal in deals_of(tournament)]


def finished_entries(tournament: Tournament) -> QuerySet[Entry]:
    """Those in the field who are in no game and can start no other."""
    no_more = Q(pk__in=_with_every_attempt_spent(tournament))
    if tournament.is_race and (overtime := timezone.now() - tournament.time_up(tournament.opens_at)) >= timedelta(0):
        no_more |= Q(extra_seconds__lte=int(overtime.total_seconds()))
    return tournament.entries.filter(no_more, ~in_a_game(tournament), status=Entry.Status.ENTERED)


def unfinished_entries(tournament: Tournament) -> QuerySet[Entry]:
    """The rest of the field."""
    finished = Exists(finished_entries(tournament).filter(pk=OuterRef("pk")))
    return tournament.entries.filter(~finished, status=Entry.Status.ENTERED, withdrawn=False)


def running_games(tournament: Tournament) -> QuerySet[Game]:
    playing = Game.objects.filter(event=tournament.pk, finished_at=None, deadline__gt=timezone.now())
    return playing.filter(kind=Game.Kind.TOURNAMENT)


def in_a_game(tournament: Tournament) -> Exists:
    return Exists(running_games(tournament).filter(player=OuterRef("player")))


def _with_every_attempt_spent(tournament: Tournament) -> QuerySet[Attempt, Any]:
    deals = list(tournament.deals.filter(void=False).values_list("number", flat=True))
    favoured = defaultdict(list)
    for entry in tournament.entries.exclude(extra_attempts={}):
        favoured[sum(entry.attempts_allowed(tournament, number) for number in deals)].append(entry.pk)
    usual = len(deals) * tournament.attempts
    allowed = Case(*(When(entry__in=ids, then=count) for count, ids in favoured.items()), default=usual)
    counted = Attempt.objects.filter(tournament=tournament, deal_number__in=deals)
    return counted.values("entry").annotate(used=Count("pk")).filter(used__gte=allowed).values("entry")
