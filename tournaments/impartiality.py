"""Rulings by an organizer who is also an entrant. They stand, show to all, and change nobody's record."""

from collections.abc import Collection, Sequence
from uuid import UUID

from django.db.models import Exists, F, OuterRef, Q, QuerySet

from tournaments.models import Attempt, Entry, Ruling, Tournament
from vegas.db.compiled import compiled

CAVEATS = {
    "ruled_by_entrant": "An organizer who also entered this tournament has made a ruling in it.",
    "closed_by_entrant": "An organizer who also entered this tournament closed it while others were still playing.",
}

EXCLUSIONS = (Ruling.Action.DISQUALIFY, Ruling.Action.REMOVE)
ON_STATUS = (*EXCLUSIONS, Ruling.Action.REINSTATE)
#: Those that change which games are ranked.
ON_RESULTS = (*ON_STATUS, Ruling.Action.VOID_DEAL)
_ON_PLAY = (
    *ON_RESULTS,
    Ruling.Action.GRANT_ATTEMPT,
    Ruling.Action.GRANT_TIME,
    Ruling.Action.AWARD,
    Ruling.Action.SET_SEEDS,
)
_ON_OUTCOME = (*_ON_PLAY, Ruling.Action.CLOSE, Ruling.Action.CANCEL)


def entrants_rulings() -> QuerySet[Ruling]:
    """Whether the actor entered before ruling or after, and even if they have since withdrawn."""
    return Ruling.objects.filter(_by_an_entrant())


def impartial_rulings() -> QuerySet[Ruling]:
    return Ruling.objects.exclude(_by_an_entrant())


def _by_an_entrant() -> Q:
    entry = Entry.objects.filter(tournament=OuterRef("tournament"), player=OuterRef("actor"))
    former = Tournament.former_entrants.through.objects.filter(
        tournament=OuterRef("tournament"), user=OuterRef("actor")
    )
    return Exists(entry) | Exists(former)


def is_impartial(organizer_id: UUID, tournament: Tournament) -> bool:
    entry, former = tournament.entries.filter(player=organizer_id), tournament.former_entrants.filter(pk=organizer_id)
    return not (entry.exists() or former.exists())


def who_ruled(tournament: Tournament, player_ids: Collection[UUID]) -> set[UUID]:
    return set(_rulers(tournament.pk)).intersection(player_ids)


@compiled
def _rulers(tournament_id: UUID) -> QuerySet[Ruling, UUID]:
    rulings = Ruling.objects.filter(tournament=tournament_id, action__in=_ON_OUTCOME, actor__isnull=False)
    return rulings.values_list("actor", flat=True).distinct()


def excluded_on_record(tournament: Tournament) -> set[UUID]:
    """The players who would be out of the field if only impartial organizers had ruled."""
    rulings = impartial_rulings().filter(tournament=tournament, action__in=ON_STATUS).order_by("pk")
    latest = dict(rulings.values_list("player", "action"))
    return {player for player, action in latest.items() if action in EXCLUSIONS}


def void_on_record(tournament: Tournament) -> set[int]:
    rulings = impartial_rulings().filter(tournament=tournament, action=Ruling.Action.VOID_DEAL)
    return {number for number in rulings.values_list("deal_number", flat=True) if number}


def ruling_caveats(tournaments: Sequence[Tournament]) -> set[tuple[UUID, str]]:
    """Pairs of a tournament's id and a key of `CAVEATS`, in one query."""
    return {
        (id, "closed_by_entrant" if action == Ruling.Action.CLOSE else "ruled_by_entrant")
        for id, action in _telling_rulings([tournament.pk for tournament in tournaments])
    }


@compiled
def _telling_rulings(tournament_ids: list[UUID]) -> QuerySet[Ruling, tuple[UUID, str]]:
    of_rivals = Attempt.objects.filter(tournament=OuterRef("tournament")).exclude(entry__player=OuterRef("actor"))
    unfinished = Q(game__finished_at=None) | Q(game__finished_at=F("game__deadline"))
    cut_short = of_rivals.filter(unfinished, game__deadline=F("tournament__closes_at"))
    telling = (
        Q(action__in=_ON_PLAY)
        | Q(Exists(of_rivals), action=Ruling.Action.CANCEL)
        | Q(Exists(cut_short), action=Ruling.Action.CLOSE)
    )
    rulings = entrants_rulings().filter(telling, tournament__in=tournament_ids, action__in=_ON_OUTCOME)
    return rulings.values_list("tournament", "action").distinct()
