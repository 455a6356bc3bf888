from uuid import UUID

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.desk.api.base import DeskView, RulingBody
from tournaments.desk.models import Difference, Verification
from tournaments.desk.verification import jobs
from tournaments.models import Tournament
from vegas.accounts.api.serializers import PlayerSerializer
from vegas.api.fields import PlainSerializer
from vegas.api.pagination import PageQuery, page_of, paginate
from vegas.api.views import operation
from vegas.exceptions import NotFound
from vegas.http import rate_limits

_STARTS = rate_limits.Rate("re-verifications", 60, rate_limits.HOUR)


class VerificationSerializer(PlainSerializer):
    id = serializers.UUIDField()
    status = serializers.ChoiceField(["running", "passed", "failed"])
    total = serializers.IntegerField(help_text="The games that were stored when it began.")
    checked = serializers.IntegerField(help_text="Games, so far.")
    difference_count = serializers.IntegerField()
    created_at = serializers.DateTimeField()
    finished_at = serializers.DateTimeField(allow_null=True)


class DifferenceSerializer(PlainSerializer):
    kind = serializers.ChoiceField(Difference.Kind.values)
    deal_number = serializers.IntegerField(allow_null=True)
    game = serializers.UUIDField(source="game_id", allow_null=True)
    player = PlayerSerializer(source="game.player", allow_null=True)
    detail = serializers.CharField(help_text="What differs. It never holds a card or a score.")


class Verifications(DeskView):
    @operation("list_verifications", {200: page_of(VerificationSerializer)}, query=PageQuery, errors=["forbidden"])
    def get(self, request: Request, tournament_id: UUID) -> Response:
        """List its re-verifications, newest first."""
        return paginate(request, self.query(), self.tournament.verifications.all()).reply(VerificationSerializer)

    @operation(
        "reverify", {202: VerificationSerializer}, body=RulingBody, creates=True, errors=["forbidden"], rate=_STARTS
    )
    def post(self, request: Request, tournament_id: UUID) -> Response:
        """Replay every stored game, and check the deals and final standings. If a job is running, this is that one."""
        return Response(VerificationSerializer(jobs.start(self.player, tournament_id, **self.body())).data, 202)


class OneVerification(DeskView):
    @operation("get_verification", {200: VerificationSerializer}, errors=["forbidden"])
    def get(self, request: Request, tournament_id: UUID, verification_id: UUID) -> Response:
        """Read a re-verification's progress."""
        return Response(VerificationSerializer(_find(self.tournament, verification_id)).data)


class Differences(DeskView):
    @operation("list_differences", {200: page_of(DifferenceSerializer)}, query=PageQuery, errors=["forbidden"])
    def get(self, request: Request, tournament_id: UUID, verification_id: UUID) -> Response:
        """List what a re-verification could not reproduce."""
        found = _find(self.tournament, verification_id).differences.select_related("game__player")
        return paginate(
            request, self.query(), found.defer("game__log", "game__log_times", "game__snapshot"), ["pk"]
        ).reply(DifferenceSerializer)


def _find(tournament: Tournament, verification_id: UUID) -> Verification:
    if verification := tournament.verifications.filter(pk=verification_id).first():
        return verification
    raise NotFound("verification")
