"""The body of each webhook. Fields are listed by name, so that nothing new on a model leaves by accident."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any
from uuid import UUID

from django.conf import settings

from tournaments import selectors
from tournaments.models import Attempt, Entry, Tournament
from tournaments.standings.ranking import plain_points
from tournaments.standings.visibility import may_see_standings
from vegas.accounts.api.serializers import PlayerSerializer
from vegas.accounts.models import User
from vegas.events.models import Event

Data = dict[str, Any]


class PayloadWriter:
    """For a batch of events. What they refer to is read once for all of them."""

    def __init__(self, events: Sequence[Event], tournaments: Mapping[Any, Tournament]) -> None:
        leaders = (UUID(row["player"]) for event in events for row in event.data.get("leaders", ()))
        self.players = User.objects.in_bulk({*leaders, *(event.player for event in events if event.player)})
        attempts = Attempt.objects.select_related("entry", "game").defer(
            "game__log", "game__log_times", "game__snapshot"
        )
        self.attempts = attempts.in_bulk({event.data["attempt"] for event in events if "attempt" in event.data})
        self.tournaments = tournaments
        self.scores_show_to = cache(_scores_show_to)

    def payload(self, event: Event, receiver: User) -> Data:
        tournament = self.tournaments[event.topic]
        url = f"{settings.PUBLIC_URL}/tournaments/{tournament.pk}"
        data: Data = {
            "tournament": {"id": tournament.pk, "name": tournament.name, **event.data["tournament"], "url": url}
        }
        if event.player:
            data["player"] = of_player(self.players[event.player])
        if "attempt" in event.data:
            data["game"] = self._game(self.attempts[event.data["attempt"]], tournament, receiver)
        if "leaders" in event.data:
            data |= {"field": event.data["field"], "leaders": [self._leader(row) for row in event.data["leaders"]]}
        return {"type": event.type, "timestamp": event.created_at, "data": data}

    def _game(self, attempt: Attempt, tournament: Tournament, receiver: User) -> Data:
        # Standings leave out whoever was disqualified or removed.
        ranked = tournament.is_closed or attempt.entry.status == Entry.Status.ENTERED
        shown = ranked and self.scores_show_to(receiver, tournament)
        return {
            "id": attempt.game_id,
            "deal_number": attempt.deal_number,
            "attempt": attempt.number,
            "score": attempt.game.score if shown else None,
            "cards": attempt.game.cards if shown else None,
        }

    def _leader(self, row: Data) -> Data:
        player = of_player(self.players[UUID(row["player"])])
        return {"rank": row["rank"], "player": player, "points": plain_points(row["points"]), "scores": row["scores"]}


def _scores_show_to(receiver: User, tournament: Tournament) -> bool:
    return may_see_standings(receiver, selectors.seen_by(receiver).get(pk=tournament.pk))


def of_player(player: User) -> Data:
    return dict(PlayerSerializer(player).data)
