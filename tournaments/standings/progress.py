"""What shows of games while they are played, and to whom."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django.db.models import BooleanField, Exists, OuterRef, QuerySet, Value
from django.utils import timezone

from games.models import Game
from tournaments.models import Attempt, Entry, Tournament
from tournaments.permissions import may_see
from tournaments.selectors import SeenTournament, in_a_game, unfinished_entries
from tournaments.standings.visibility import may_follow
from vegas.accounts.api.serializers import PlayerSerializer
from vegas.accounts.models import User

#: Most cards first, and then fewest moves.
ORDER = ("-cards", "move_count", "pk")


def may_see_progress(viewer: User | None, tournament: SeenTournament) -> bool:
    """`tournament` is as `viewer` sees it."""
    watched = tournament.watch != Tournament.Watch.NONE and tournament.state != Tournament.State.CANCELLED
    return watched and may_see(tournament)


def watched_games(tournament_id: UUID) -> QuerySet[Game]:
    """Those of the field. A late game has no attempt."""
    in_the_field = Attempt.objects.filter(game=OuterRef("pk"), entry__status=Entry.Status.ENTERED)
    games = Game.objects.filter(Exists(in_the_field), event=tournament_id).select_related("player")
    return games.only("player", "deal_number", "cards", "move_count", "deadline", "finished_at")


def rows_of(games: Sequence[Game]) -> list[dict[str, Any]]:
    """As plain JSON values."""
    now, player = timezone.now(), PlayerSerializer()
    return [
        {
            "player": player.to_representation(game.player),
            "deal_number": game.deal_number,
            "game": str(game.pk),
            "status": "finished" if game.is_overdue(now) else game.status,
            "cards": game.cards,
            "move_count": game.move_count,
        }
        for game in games
    ]


def still_playing(organizer: User, tournament: SeenTournament) -> tuple[QuerySet[Entry], tuple[str, ...]]:
    """Whom a close would cut short, and the order to list them in.

    `playing` is None for an organizer who may not follow the play, since it would time each rival's game.
    """
    entries = unfinished_entries(tournament).select_related("player")
    if may_follow(organizer, tournament):
        return entries.annotate(playing=in_a_game(tournament)), ("-playing", "pk")
    return entries.annotate(playing=Value(None, BooleanField())), ("pk",)
