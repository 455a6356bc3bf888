from typing import Any
from uuid import UUID

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.klondike.rules import CHOICES
from games.models import Game
from tournaments.api.serializers import PointsField
from tournaments.models import Tournament
from tournaments.people import duel_ratings, placings, profiles, tallies
from tournaments.people.api.serializers import (
    DuelRatingSerializer,
    PlayerResultSerializer,
    RatingSerializer,
    TournamentNameSerializer,
)
from tournaments.people.rating_list import rating_list, row_of
from tournaments.selectors import visible_to
from vegas.accounts import friends
from vegas.accounts.api.serializers import PlayerSerializer
from vegas.accounts.models import User
from vegas.api.fields import AwareDateTimeField, BodySerializer, PlainSerializer
from vegas.api.pagination import PageQuery, page_of, paginate
from vegas.api.views import ApiView, operation
from vegas.exceptions import Problem

_LATEST_CLOSE_FIRST = ("-closed_at", "-entry_id")


class TotalsSerializer(PlainSerializer):
    games = serializers.IntegerField()
    wins = serializers.IntegerField()
    break_even_rate = serializers.FloatField(allow_null=True, help_text="The share, from 0 to 1, that made a profit.")
    best_score = serializers.IntegerField(allow_null=True)
    total = serializers.IntegerField(help_text="The running Vegas total.")


class SinceResetSerializer(TotalsSerializer):
    at = serializers.DateTimeField()


class KlondikeTotalsSerializer(PlainSerializer):
    games = serializers.IntegerField()
    wins = serializers.IntegerField()


class ProfileSerializer(TotalsSerializer):
    """Totals count Vegas-scored games on deals that the server picked, late play aside."""

    player = PlayerSerializer()
    joined_at = serializers.DateTimeField()
    relation = serializers.ChoiceField(friends.STATUSES, allow_null=True, help_text="To me.")
    pending = serializers.IntegerField(help_text="Games being played or, for others' eyes, waiting for a close.")
    since_reset = SinceResetSerializer(allow_null=True)
    klondike = KlondikeTotalsSerializer(help_text="Games in which only a win scores. They are in no other total.")
    rating = RatingSerializer(allow_null=True)
    duel_rating = DuelRatingSerializer(allow_null=True, help_text="Null until a duel has rated the player.")


class PastGameSerializer(PlainSerializer):
    game = serializers.UUIDField(allow_null=True, help_text="Its id, if I may replay it.")
    kind = serializers.ChoiceField(Game.Kind.values)
    tournament = TournamentNameSerializer(allow_null=True, help_text="Null too if it is not mine to see.")
    finished_at = serializers.DateTimeField()
    cards = serializers.IntegerField()
    score = serializers.IntegerField()
    ruling = serializers.ChoiceField(profiles.RULINGS, allow_null=True)
    counted = serializers.BooleanField(help_text="It is in the totals.")


class MeetingSerializer(PlayerResultSerializer):
    their_rank = serializers.IntegerField()
    their_points = PointsField()


class HeadToHeadSerializer(PlainSerializer):
    wins = serializers.IntegerField(help_text="Tournaments in which I finished above them.")
    losses = serializers.IntegerField()
    ties = serializers.IntegerField()
    results = MeetingSerializer(many=True)
    next = serializers.URLField(allow_null=True)


class HistoryQuery(PageQuery):
    scoring = serializers.ChoiceField(CHOICES["scoring"], default="vegas", help_text="`win` lists Klondike games.")


class ResetTotalBody(BodySerializer):
    at = AwareDateTimeField(required=False, help_text="By default, now.")


def profile_json(player: User, viewer: User | None) -> dict[str, Any]:
    source = {
        **tallies.record(player, viewer),
        "player": player,
        "joined_at": player.created_at,
        "relation": viewer and friends.status_between(viewer, player),
        "rating": row_of(player.pk, rating_list()),
        "duel_rating": duel_ratings.latest_of(player.pk),
    }
    return ProfileSerializer(source).data


def _past_game(game: Game, tournament: Tournament | None, viewer: User | None) -> dict[str, Any]:
    readable = (viewer and viewer.pk == game.player_id) or (tournament and tournament.is_closed)
    return {**vars(game), "game": game.pk if readable else None, "tournament": tournament, "score": game.score}


class Profile(ApiView):
    @operation("get_profile", {200: ProfileSerializer}, public=True)
    def get(self, request: Request, player_id: UUID) -> Response:
        """Read a player's record. For others' eyes a tournament game counts only once the tournament has ended."""
        return Response(profile_json(profiles.find_player(player_id), self.caller))


class History(ApiView):
    @operation("list_history", {200: page_of(PastGameSerializer)}, query=HistoryQuery, public=True)
    def get(self, request: Request, player_id: UUID) -> Response:
        """List the games behind a player's totals, latest first."""
        player, query = profiles.find_player(player_id), self.query()
        games = profiles.history(player, self.caller, query["scoring"]).defer("log", "log_times", "snapshot")
        rows, next = paginate(request, query, games, ("-finished_at", "-pk"))
        tournaments = Tournament.objects.filter(pk__in={game.event for game in rows})
        if player != self.caller:
            tournaments = tournaments.filter(visible_to(self.caller))
        named = {tournament.pk: tournament for tournament in tournaments}
        sources = [_past_game(game, named.get(game.event), self.caller) for game in rows]
        return Response({"results": PastGameSerializer(sources, many=True).data, "next": next})


class Results(ApiView):
    @operation("list_player_results", {200: page_of(PlayerResultSerializer)}, query=PageQuery, public=True)
    def get(self, request: Request, player_id: UUID) -> Response:
        """List where a player finished in the closed tournaments that I may see, duels aside, latest first."""
        player = profiles.find_player(player_id)
        found = placings.placings(player).filter(table__tournament__is_duel=False)
        # Being removed hides a private tournament from a player, but not their own result in it.
        if player != self.caller:
            found = found.filter(placings.visible(self.caller, "tournament"))
        return paginate(request, self.query(), found, _LATEST_CLOSE_FIRST).reply(PlayerResultSerializer)


class HeadToHead(ApiView):
    @operation("get_head_to_head", {200: HeadToHeadSerializer}, query=PageQuery, errors=["forbidden"])
    def get(self, request: Request, player_id: UUID) -> Response:
        """Compare me with a friend over the closed tournaments that ranked us both, latest first."""
        me, rival = self.player, profiles.find_player(player_id)
        if friends.status_between(me, rival) != "friend":
            raise Problem("forbidden", "Head to head is between friends. Send a request with POST /friends/.")
        rows, next = paginate(request, self.query(), placings.meetings(me, rival), _LATEST_CLOSE_FIRST)
        return Response(HeadToHeadSerializer({**placings.head_to_head(me, rival), "results": rows, "next": next}).data)


class TotalReset(ApiView):
    @operation("reset_total", {200: ProfileSerializer}, body=ResetTotalBody)
    def post(self, request: Request) -> Response:
        """Start my second running total afresh. The overall one never resets."""
        profiles.reset_total(self.player, **self.body())
        return Response(profile_json(self.player, self.player))

    @operation("forget_total_reset", {204: None})
    def delete(self, request: Request) -> Response:
        """Keep only the overall total."""
        profiles.forget_reset(self.player)
        return Response(status=204)
