from typing import Any
from uuid import UUID

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.analysis.jobs import known_pars, order_pars
from games.api.analysis import ParSerializer
from games.api.serializers import DealSerializer, GameSerializer, GameSummarySerializer
from games.representation import game_json
from tournaments import permissions, selectors
from tournaments.api.serializers import PointsField
from tournaments.models import Attempt, Tournament, TournamentDeal
from tournaments.services import attempts, late_play
from tournaments.standings import tables
from vegas.accounts.api.serializers import PlayerSerializer
from vegas.api.fields import PlainSerializer
from vegas.api.pagination import Page, PageQuery, page_of, paginate
from vegas.api.views import ApiView, operation
from vegas.http import rate_limits

#: Each ranks the whole field again.
LATE_PLACINGS = rate_limits.Rate("late placings", 240, rate_limits.HOUR)

_STARTED = {200: GameSerializer, 201: GameSerializer}


class SpreadSerializer(PlainSerializer):
    cards = serializers.IntegerField()
    score = serializers.IntegerField()
    players = serializers.IntegerField()


class TournamentDealSerializer(DealSerializer):
    """Only `number`, `commitment` and `void` show before the close."""

    number = serializers.IntegerField()
    void = serializers.BooleanField()
    par = ParSerializer(required=False, allow_null=True, help_text="Null until it is solved.")
    spread = SpreadSerializer(many=True, required=False, help_text="Of the games that count, fewest cards first.")


class ProgressSerializer(PlainSerializer):
    number = serializers.IntegerField(source="deal.number")
    commitment = serializers.CharField(source="deal.deal.commitment")
    void = serializers.BooleanField(source="deal.void")
    attempts_left = serializers.IntegerField(help_text="That I have not started.")
    games = GameSummarySerializer(many=True, help_text="Mine, in the order played.")


class AttemptSerializer(PlainSerializer):
    player = PlayerSerializer(source="entry.player")
    deal_number = serializers.IntegerField()
    attempt = serializers.IntegerField(source="number")
    game = GameSummarySerializer()


class AttemptsQuery(PageQuery):
    player = serializers.UUIDField(required=False)
    deal = serializers.IntegerField(required=False, min_value=1, max_value=100)


class LatePlacingSerializer(PlainSerializer):
    rank = serializers.IntegerField()
    field = serializers.IntegerField(help_text="Players ranked, me included.")
    points = PointsField()
    scores = serializers.ListField(child=serializers.IntegerField(allow_null=True))


class Deals(ApiView):
    @operation("list_deals", {200: page_of(ProgressSerializer)}, query=PageQuery, public=True)
    def get(self, request: Request, tournament_id: UUID) -> Response:
        """List the deals, with my games and attempts left on each."""
        tournament = permissions.visible_tournament(self.caller, tournament_id)
        deals, next = paginate(request, self.query(), tournament.deals.all(), ["number"])
        shown = {deal.number for deal in deals}
        mine = [row for row in selectors.progress(self.caller, tournament) if row.deal.number in shown]
        return Page(mine, next).reply(ProgressSerializer)


class OneDeal(ApiView):
    @operation("get_deal", {200: TournamentDealSerializer}, public=True)
    def get(self, request: Request, tournament_id: UUID, number: int) -> Response:
        """Read a deal's commitment, and after the close its cards, par and spread of results."""
        tournament = permissions.visible_tournament(self.caller, tournament_id)
        numbered = selectors.numbered_deal(tournament, number)
        if tournament.is_duel and tournament.is_closed:  # there are too many to solve unasked
            order_pars([numbered.deal], tournament.rules, self.caller, urgent=False)
        reply = {"number": number, "void": numbered.void, **numbered.deal.as_json()}
        return Response(reply | _after_the_close(tournament, numbered) if tournament.is_closed else reply)


def _after_the_close(tournament: Tournament, numbered: TournamentDeal) -> dict[str, Any]:
    [par] = known_pars([numbered.deal], tournament.rules)
    counts = tables.current_table(tournament).spreads.get(str(numbered.number), [])
    spread = [{"cards": n, "score": tournament.rules.score(n), "players": c} for n, c in enumerate(counts) if c]
    return {"par": par and ParSerializer(par).data, "spread": spread}


class DealGames(ApiView):
    @operation(
        "start_game",
        _STARTED,
        creates=True,
        rate=rate_limits.NEW_GAMES,
        errors=["not_entered", "disqualified", "not_open", "no_attempts_left", "deal_void"],
    )
    def post(self, request: Request, tournament_id: UUID, number: int) -> Response:
        """Start a game on a deal, which spends an attempt, or get the one I am still playing (200)."""
        permissions.visible_tournament(self.player, tournament_id)
        game, new = attempts.start_attempt(self.player, tournament_id, number)
        return Response(game_json(game, with_log=True), 201 if new else 200)


class TournamentGames(ApiView):
    @operation(
        "list_tournament_games",
        {200: page_of(AttemptSerializer)},
        query=AttemptsQuery,
        public=True,
        errors=["not_closed"],
    )
    def get(self, request: Request, tournament_id: UUID) -> Response:
        """List everyone's games, once it has closed."""
        tournament, query = permissions.visible_tournament(self.caller, tournament_id), self.query()
        permissions.require_closed(tournament)
        found = Attempt.objects.filter(tournament=tournament).select_related("entry__player", "game")
        if "player" in query:
            found = found.filter(entry__player=query["player"])
        if "deal" in query:
            found = found.filter(deal_number=query["deal"])
        return paginate(request, query, found.defer("game__log", "game__log_times", "game__snapshot"), ["pk"]).reply(
            AttemptSerializer
        )


class LateGames(ApiView):
    @operation("start_late_game", _STARTED, creates=True, rate=rate_limits.NEW_GAMES, errors=["not_closed"])
    def post(self, request: Request, tournament_id: UUID, number: int) -> Response:
        """Play a closed tournament's deal, unranked, or get the late game I am still playing (200)."""
        game, new = late_play.start_late_game(
            self.player, permissions.visible_tournament(self.player, tournament_id), number
        )
        return Response(game_json(game, with_log=True), 201 if new else 200)


class LatePlacing(ApiView):
    @operation(
        "get_late_placing", {200: LatePlacingSerializer}, rate=LATE_PLACINGS, errors=["not_closed", "not_finished"]
    )
    def get(self, request: Request, tournament_id: UUID) -> Response:
        """See where my finished late games would have placed me."""
        tournament = permissions.visible_tournament(self.player, tournament_id)
        placing = late_play.late_placing(self.player, tournament)
        return Response(LatePlacingSerializer({**placing._asdict(), "scores": tournament.scores(placing.cards)}).data)
