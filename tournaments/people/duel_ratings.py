"""The duel rating. A duel is never revised, so each is rated once, as its close is read from the event log."""

from collections.abc import Collection
from datetime import timedelta
from uuid import UUID

from tournaments.models import Standing, Tournament
from tournaments.people.models import DuelRating
from tournaments.people.skill import NEWCOMER, Skill, rate
from tournaments.services.event_log import EventType
from vegas.accounts.models import User
from vegas.events.models import Event
from vegas.events.readers import Reader

#: So that nobody climbs by beating a second account all day.
MOST_FOR_A_PAIR, PAIR_WINDOW = 3, timedelta(days=1)


def latest_of(player_id: UUID) -> DuelRating | None:
    return DuelRating.objects.filter(player=player_id).order_by("duels").last()


def skill_of(player_id: UUID) -> Skill:
    return _skill(latest_of(player_id))


def changes_in(player: User, closed_ids: Collection[UUID]) -> dict[UUID, int]:
    """By tournament, for those of these duels that were rated."""
    reader.catch_up(topic__in=closed_ids)  # so that a result never shows without its change
    return dict(player.duel_ratings.filter(tournament__in=closed_ids).values_list("tournament", "change"))


def _skill(rating: DuelRating | None) -> Skill:
    return Skill(rating.mu, rating.sigma) if rating else NEWCOMER


def _rate_closed_duels(events: list[Event]) -> None:
    duels = Tournament.objects.filter(pk__in={event.topic for event in events}, is_duel=True)
    for duel in duels.order_by("closed_at", "pk"):
        rows = Standing.objects.final().filter(table__tournament=duel).select_related("entry__player")
        ranks = {row.entry.player: row.rank for row in rows}
        if _counts(duel, list(ranks)):
            _rate(duel, ranks)


reader = Reader("duel ratings", [EventType.CLOSED], _rate_closed_duels)


def _counts(duel: Tournament, players: list[User]) -> bool:
    if len(players) != 2 or any(player.is_guest or player.is_bot for player in players):
        return False
    if duel.entries.filter(as_guest__isnull=False).exists():
        return False
    assert duel.closed_at
    lately = DuelRating.objects.filter(player=players[0], rival=players[1], closed_at__gt=duel.closed_at - PAIR_WINDOW)
    return lately.count() < MOST_FOR_A_PAIR


def _rate(duel: Tournament, ranks: dict[User, int]) -> None:
    assert duel.closed_at
    players = list(ranks)
    earlier = [latest_of(player.pk) for player in players]
    skills = rate([_skill(before) for before in earlier], list(ranks.values()))
    for player, rival, before, skill in zip(players, reversed(players), earlier, skills, strict=True):
        DuelRating.objects.create(
            tournament=duel,
            player=player,
            rival=rival,
            closed_at=duel.closed_at,
            mu=skill.mu,
            sigma=skill.sigma,
            rating=skill.rating,
            change=skill.rating - _skill(before).rating,
            duels=before.duels + 1 if before else 1,
        )
