from collections.abc import Sequence
from typing import Any
from uuid import UUID

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.serializers import GameSerializer, GameSummarySerializer
from games.representation import game_json
from tournaments.api.serializers import TournamentSerializer, tournaments_json
from tournaments.duels import matchmaking, seats, selectors
from tournaments.duels.models import Opponent
from tournaments.duels.terms import PRESETS
from tournaments.permissions import is_entered
from tournaments.selectors import SeenTournament, seen_with_id
from vegas.accounts.api.serializers import PlayerSerializer
from vegas.accounts.models import User
from vegas.api.fields import BodySerializer, PlainSerializer, StrictChoiceField, name_choices
from vegas.api.pagination import PageQuery, page_of, paginate
from vegas.api.views import ApiView, operation
from vegas.exceptions import NotFound
from vegas.http import rate_limits

name_choices(DuelOutcome=selectors.OUTCOMES, DuelPreset=PRESETS, Opponent=Opponent.values)


class DuelBody(BodySerializer):
    rules = StrictChoiceField(list(PRESETS), default="vegas", help_text="A preset. It is played with `safe` undo.")
    opponent = StrictChoiceField(
        Opponent.values,
        default=Opponent.ANYONE,
        help_text="`anyone` plays in their own time, `live` races me, and `bot` is the house.",
    )


class DuelSerializer(PlainSerializer):
    tournament = TournamentSerializer()
    game = GameSerializer(allow_null=True, help_text="Mine. Null while I wait for a live rival.")
    rival = PlayerSerializer(allow_null=True, help_text="Null while the other seat is free.")
    rival_game = GameSummarySerializer(allow_null=True, help_text="Null until the duel has closed.")
    outcome = serializers.ChoiceField(selectors.OUTCOMES, allow_null=True, help_text="Mine, once it has closed.")
    rating_change = serializers.IntegerField(allow_null=True, help_text="Of my duel rating. Null unless it was rated.")


def _duels_json(player: User, tournaments: Sequence[SeenTournament]) -> list[dict[str, Any]]:
    return [
        {
            "tournament": tournament,
            "game": duel.game and game_json(duel.game, with_log=True),
            "rival": duel.rival and PlayerSerializer(duel.rival).data,
            "rival_game": duel.rival_game and GameSummarySerializer(duel.rival_game).data,
            "outcome": duel.outcome,
            "rating_change": duel.rating_change,
        }
        for tournament, duel in zip(tournaments_json(tournaments), selectors.describe(player, tournaments), strict=True)
    ]


def _duel_reply(player: User, duel_id: UUID, status: int = 200) -> Response:
    seats.end_overdue_wait(player)
    for duel in seen_with_id(duel_id, player.pk, player.is_superuser):
        if duel.is_duel and is_entered(duel):
            return Response(_duels_json(player, [duel])[0], status)
    raise NotFound("duel")


class Duels(ApiView):
    @operation("list_duels", {200: page_of(DuelSerializer)}, query=PageQuery)
    def get(self, request: Request) -> Response:
        """List my duels, newest first."""
        rows, next = paginate(request, self.query(), selectors.duels_of(self.player))
        return Response({"results": _duels_json(self.player, rows), "next": next})

    # Asking again is a way to poll, so the tighter limit of new duels is left to `find_duel`.
    @operation(
        "start_duel",
        {200: DuelSerializer, 201: DuelSerializer},
        body=DuelBody,
        creates=True,
        rate=rate_limits.NEW_GAMES,
    )
    def post(self, request: Request) -> Response:
        """Play one deal against a stranger or the house, or get the duel that I am waiting for or playing (200)."""
        body = self.body()
        duel_id, new = matchmaking.find_duel(self.player, body["rules"], body["opponent"])
        return _duel_reply(self.player, duel_id, 201 if new else 200)


class OneDuel(ApiView):
    @operation("get_duel", {200: DuelSerializer})
    def get(self, request: Request, duel_id: UUID) -> Response:
        """Read one of my duels, by the id of its tournament."""
        return _duel_reply(self.player, duel_id)
