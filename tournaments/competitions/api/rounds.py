from collections import defaultdict
from collections.abc import Iterable
from typing import Any
from uuid import UUID

from django.db.models import Count, F, QuerySet
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.serializers import REASON_HELP, PointsField
from tournaments.api.standings import DivisionQuery, StandingsSerializer, standings_reply
from tournaments.competitions import advancing, selectors, services
from tournaments.competitions.api.competitions import OrganizerView
from tournaments.competitions.models import Competition, Match, Round, Seat
from tournaments.competitions.stages import round_name
from tournaments.models.tournament import STATUSES
from tournaments.pairing import facts
from tournaments.selectors import SeenTournament, own_entry
from vegas.accounts.api.serializers import PlayerSerializer
from vegas.accounts.models import User
from vegas.api.caching import conditional_response
from vegas.api.fields import BodySerializer, LineField, PlainSerializer, StrictUUIDField
from vegas.api.pagination import PageQuery, page_of, paginate, paginate_compiled
from vegas.api.views import ApiView, operation
from vegas.db.compiled import compiled
from vegas.exceptions import NotFound

#: In the list of rounds. A round's own route pages through them all.
MATCHES_LISTED = 128


class MatchSerializer(PlainSerializer):
    slot = serializers.IntegerField(help_text="From 0. In a knockout, the winners of 2n and 2n + 1 meet in n.")
    players = serializers.ListField(
        child=PlayerSerializer(allow_null=True), help_text="The better seed first, and null for a bye."
    )
    winner = serializers.UUIDField(allow_null=True, help_text="Null while it runs, for a draw, and if both lose.")
    decided_by = serializers.ChoiceField(facts.DECISIONS, allow_null=True, help_text="Null while it runs.")
    cards = serializers.ListField(
        child=serializers.IntegerField(allow_null=True),
        help_text="Each player's, over its deals. Null until the round has closed, and for one who did not play.",
    )


class RoundSerializer(PlainSerializer):
    stage = serializers.IntegerField()
    number = serializers.IntegerField()
    format = serializers.ChoiceField(facts.FORMATS, help_text="Its stage's.")
    name = serializers.CharField()
    tournament = serializers.UUIDField(allow_null=True, help_text="Null for a round that has only byes.")
    status = serializers.ChoiceField(STATUSES)
    opens_at = serializers.DateTimeField(allow_null=True, help_text="Null while it is held.")
    closes_at = serializers.DateTimeField(allow_null=True)
    match_count = serializers.IntegerField()
    matches = MatchSerializer(many=True, help_text=f"The first {MATCHES_LISTED}.")
    mine = MatchSerializer(allow_null=True)


class SeatSerializer(PlainSerializer):
    rank = serializers.IntegerField(help_text="In their group, if there are groups.")
    player = PlayerSerializer(source="entry.player")
    seed = serializers.IntegerField()
    group = serializers.IntegerField(allow_null=True, help_text="From 1, in a round robin.")
    points = PointsField(allow_null=True, help_text="Match points, in Swiss and a round robin.")
    tiebreak = PointsField(allow_null=True, help_text="The rivals' match points in Swiss, and cards in a round robin.")
    withdrawn = serializers.BooleanField(source="entry.withdrawn")


class StageTableSerializer(PlainSerializer):
    me = SeatSerializer(allow_null=True)
    results = SeatSerializer(many=True)
    next = serializers.URLField(allow_null=True)


class AwardBody(BodySerializer):
    winner = StrictUUIDField(help_text="A player who has a match in that round.")
    reason = LineField(max_length=500, help_text=REASON_HELP)


def matches_json(matches: Iterable[Match]) -> list[dict[str, Any]]:
    """A bracket has hundreds, so each player is written once. The serializer only describes them."""
    matches = list(matches)
    ids = {entry for match in matches for entry in (match.first_id, match.second_id)}
    write = PlayerSerializer().to_representation
    players = {player.entry: write(player) for player in _players([id for id in ids if id])}
    return [
        {
            "slot": match.slot,
            "players": [players[match.first_id], players.get(match.second_id)],
            "winner": match.winner_id and players[match.winner_id]["id"],
            "decided_by": match.decided_by or None,
            "cards": [match.first_cards, match.second_cards],
        }
        for match in matches
    ]


class Rounds(ApiView):
    @operation("list_rounds", {200: page_of(RoundSerializer), 304: None}, query=PageQuery, public=True)
    def get(self, request: Request, competition_id: UUID) -> Response:
        """List the rounds that have been paired, oldest first, with their matches."""
        roster = selectors.visible_roster(self.caller, competition_id)
        rounds, next = paginate_compiled(request, self.query(), _rounds, competition_id, order=["stage", "number"])
        version = roster.updated_at, [(one.status, one.tournament and one.tournament.updated_at) for one in rounds]
        return conditional_response(
            request, version, lambda: Response({"results": rounds_json(self.caller, roster, rounds), "next": next})
        )


def _rounds(competition_id: UUID) -> QuerySet[Round]:
    return Round.objects.filter(competition=competition_id).select_related("tournament").defer("out")


@compiled
def _competition(id: UUID) -> QuerySet[Competition]:
    return Competition.objects.filter(pk=id).only("stages")


@compiled
def _sizes(id: UUID) -> QuerySet[Seat, Any]:
    return Seat.objects.filter(competition=id).values_list("stage").annotate(Count("pk"))


@compiled
def _match_counts(id: UUID) -> QuerySet[Match, Any]:
    return Match.objects.filter(round__competition=id).values_list("round").annotate(Count("pk"))


@compiled
def _first_matches(rounds: list[int]) -> QuerySet[Match]:
    return Match.objects.filter(round__in=rounds, slot__lt=MATCHES_LISTED).order_by("slot")


@compiled
def _later_matches(rounds: list[int], entry: int) -> QuerySet[Match]:
    return Match.objects.filter(selectors.matches_of(entry), round__in=rounds, slot__gte=MATCHES_LISTED)


@compiled
def _players(entries: list[int]) -> QuerySet[User, Any]:
    return User.objects.filter(entries__in=entries).only("username", "name", "is_guest").annotate(entry=F("entries"))


def rounds_json(viewer: User | None, roster: SeenTournament, rounds: list[Round]) -> list[dict[str, Any]]:
    [competition], sizes, counts = _competition(roster.pk), dict(_sizes(roster.pk)), dict(_match_counts(roster.pk))
    me = next((entry.pk for entry in own_entry(roster.pk, viewer.pk)), None) if viewer else None
    formats, ids = competition.formats, [round.pk for round in rounds]
    shown = _first_matches(ids) + (_later_matches(ids, me) if me else [])
    listed, mine = defaultdict(list), {}
    for match, row in zip(shown, matches_json(shown), strict=True):
        if match.slot < MATCHES_LISTED:
            listed[match.round_id].append(row)
        if me in (match.first_id, match.second_id or 0):
            mine[match.round_id] = row

    def row_of(round: Round) -> dict[str, Any]:
        timed = round.tournament if round.tournament and not round.tournament.awaiting_start else None
        return {
            "stage": round.stage,
            "number": round.number,
            "format": formats[round.stage - 1].format,
            "name": round_name(formats, round.stage, round.number, sizes.get(round.stage, 0)),
            "tournament": round.tournament_id,
            "status": round.status,
            "opens_at": timed and timed.opens_at,
            "closes_at": timed and timed.closes_at,
            "match_count": counts.get(round.pk, 0),
            "matches": listed[round.pk],
            "mine": mine.get(round.pk),
        }

    return list(map(row_of, rounds))


class Matches(ApiView):
    @operation("list_matches", {200: page_of(MatchSerializer)}, query=PageQuery, public=True)
    def get(self, request: Request, competition_id: UUID, stage: int, number: int) -> Response:
        """List all the matches of one round."""
        selectors.visible_roster(self.caller, competition_id)
        round = _of_stage(Round.objects.filter(number=number), competition_id, stage).first()
        if round is None:
            raise NotFound("round")
        rows, next = paginate(request, self.query(), round.matches.all(), ["slot"])
        return Response({"results": matches_json(rows), "next": next})


class Award(OrganizerView):
    @operation("award_match", {204: None}, body=AwardBody, errors=["forbidden", "not_open"])
    def post(self, request: Request, competition_id: UUID, stage: int, number: int) -> Response:
        """Name the winner of a match, whatever its games say. The next round is re-paired until a game starts in it."""
        body = self.body()
        services.award(self.player, competition_id, stage, number, body["winner"], body["reason"])
        return Response(status=204)


class StageTable(ApiView):
    @operation("get_stage_table", {200: StageTableSerializer}, query=PageQuery, public=True)
    def get(self, request: Request, competition_id: UUID, stage: int) -> Response:
        """Read the seeds and places of a stage that has begun, one group after another."""
        selectors.visible_roster(self.caller, competition_id)
        if not _of_stage(Round.objects.all(), competition_id, stage).exists():
            raise NotFound("stage")
        seats = _of_stage(Seat.objects.select_related("entry__player"), competition_id, stage)
        rows, after = paginate(request, self.query(), seats, ["position"])
        me = next(iter(seats.filter(entry__player=self.caller)), None) if self.caller else None
        return Response(StageTableSerializer({"me": me, "results": rows, "next": after}).data)


def _of_stage(rows: QuerySet[Any], competition_id: UUID, stage: int) -> QuerySet[Any]:
    return rows.filter(competition=competition_id, stage=stage)


class Standings(ApiView):
    @operation(
        "get_competition_standings",
        {200: StandingsSerializer, 304: None},
        query=DivisionQuery,
        public=True,
        errors=["standings_hidden"],
    )
    def get(self, request: Request, competition_id: UUID) -> Response:
        """Read everyone's place, those who reached a later stage first. `points` is what a place gives a team."""
        roster = selectors.visible_roster(self.caller, competition_id)
        if advancing.list_newcomers(roster):
            roster = selectors.visible_roster(self.caller, competition_id)
        return standings_reply(self, roster)
