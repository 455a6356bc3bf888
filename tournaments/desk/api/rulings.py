from uuid import UUID

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.serializers import EntrySerializer, LabelsBody, ReasonBody, TournamentSerializer, tournament_reply
from tournaments.desk.api.base import DeskView, RulingBody
from tournaments.models.tournament import MAX_DEALS
from tournaments.services import labels, rulings
from vegas.api.fields import AwareDateTimeField, StrictIntegerField
from vegas.api.views import operation

_REFUSALS = ["forbidden", "not_open"]


class ExtendBody(RulingBody):
    closes_at = AwareDateTimeField(help_text="Later than the present deadline.")


class GrantAttemptBody(RulingBody):
    deal = StrictIntegerField(min_value=1, max_value=MAX_DEALS, help_text="Its number.")


class GrantTimeBody(RulingBody):
    seconds = StrictIntegerField(min_value=1, max_value=rulings.MAX_EXTRA_SECONDS)


class SetTeamBody(LabelsBody, ReasonBody):
    pass


class RuledEntrySerializer(EntrySerializer):
    extra_attempts = serializers.DictField(child=serializers.IntegerField(), help_text="Granted, by deal number.")
    extra_seconds = serializers.IntegerField(help_text="Granted, for each game.")


class Extend(DeskView):
    @operation("extend_tournament", {200: TournamentSerializer}, body=ExtendBody, errors=_REFUSALS)
    def post(self, request: Request, tournament_id: UUID) -> Response:
        """Move the deadline later. Running games get the new one, and finished games stay finished."""
        rulings.extend(self.player, tournament_id, **self.body())
        return tournament_reply(self.player, tournament_id)


class GrantAttempt(DeskView):
    @operation(
        "grant_attempt",
        {200: RuledEntrySerializer},
        body=GrantAttemptBody,
        creates=True,
        errors=[*_REFUSALS, "conflict", "deal_void"],
    )
    def post(self, request: Request, tournament_id: UUID, player_id: UUID) -> Response:
        """Give an entrant one more attempt at a deal."""
        body = self.body()
        entry = rulings.grant_attempt(self.player, tournament_id, player_id, body["deal"], body["reason"])
        return Response(RuledEntrySerializer(entry).data)


class GrantTime(DeskView):
    @operation(
        "grant_time", {200: RuledEntrySerializer}, body=GrantTimeBody, creates=True, errors=[*_REFUSALS, "conflict"]
    )
    def post(self, request: Request, tournament_id: UUID, player_id: UUID) -> Response:
        """Give an entrant more time for the game being played and each later one, never past the deadline."""
        return Response(
            RuledEntrySerializer(rulings.grant_time(self.player, tournament_id, player_id, **self.body())).data
        )


class SetTeam(DeskView):
    @operation("set_team", {200: RuledEntrySerializer}, body=SetTeamBody, errors=_REFUSALS)
    def post(self, request: Request, tournament_id: UUID, player_id: UUID) -> Response:
        """Move an entrant to another team or division, even after they have played."""
        return Response(RuledEntrySerializer(labels.assign(self.player, tournament_id, player_id, **self.body())).data)


class VoidDeal(DeskView):
    @operation("void_deal", {200: TournamentSerializer}, body=RulingBody, errors=[*_REFUSALS, "conflict"])
    def post(self, request: Request, tournament_id: UUID, number: int) -> Response:
        """Make a deal count for nobody, for good. After the close, this issues a new revision of the results."""
        rulings.void_deal(self.player, tournament_id, number, **self.body())
        return tournament_reply(self.player, tournament_id)


class Disqualify(DeskView):
    @operation("disqualify", {200: RuledEntrySerializer}, body=RulingBody, errors=[*_REFUSALS, "conflict"])
    def post(self, request: Request, tournament_id: UUID, player_id: UUID) -> Response:
        """Take an entrant out of the field. After the close, this issues a new revision of the results."""
        return Response(
            RuledEntrySerializer(rulings.disqualify(self.player, tournament_id, player_id, **self.body())).data
        )


class Reinstate(DeskView):
    @operation("reinstate", {200: RuledEntrySerializer}, body=RulingBody, errors=[*_REFUSALS, "conflict", "full"])
    def post(self, request: Request, tournament_id: UUID, player_id: UUID) -> Response:
        """Undo a disqualification or a removal. After the close, this issues a new revision of the results."""
        return Response(
            RuledEntrySerializer(rulings.reinstate(self.player, tournament_id, player_id, **self.body())).data
        )
