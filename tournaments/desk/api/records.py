"""Co-organizers, the audit log and fair-play flags."""

from uuid import UUID

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments import permissions
from tournaments.api.serializers import RulingSerializer
from tournaments.desk.api.base import DeskView, RulingBody
from tournaments.models import Flag
from tournaments.services import fair_play
from tournaments.services import tournaments as tournament_services
from vegas.accounts.api.serializers import PlayerSerializer
from vegas.accounts.usernames import MAX_USERNAME_LENGTH
from vegas.api.fields import (
    BodySerializer,
    BoundedListField,
    PlainSerializer,
    StrictCharField,
    StrictChoiceField,
    name_choices,
)
from vegas.api.pagination import PageQuery, page_of, paginate
from vegas.api.views import operation

name_choices(Verdict=Flag.Verdict.values)


class CoOrganizersBody(BodySerializer):
    co_organizers = BoundedListField(
        child=StrictCharField(max_length=MAX_USERNAME_LENGTH),
        max_length=tournament_services.MAX_CO_ORGANIZERS,
        help_text="Usernames: all of them.",
    )


class CoOrganizersSerializer(PlainSerializer):
    co_organizers = PlayerSerializer(many=True)


class FlagSerializer(PlainSerializer):
    id = serializers.UUIDField()
    kind = serializers.ChoiceField(Flag.Kind.values)
    player = PlayerSerializer(source="entry.player")
    game = serializers.UUIDField(source="game_id")
    detail = serializers.CharField()
    verdict = serializers.ChoiceField(Flag.Verdict.values)


class FlagsSerializer(PlainSerializer):
    checked = serializers.BooleanField(help_text="False until the check has run, soon after the close.")
    results = FlagSerializer(many=True)
    next = serializers.URLField(allow_null=True)


class FlagsQuery(PageQuery):
    verdict = serializers.ChoiceField(Flag.Verdict.values, required=False)


class ReviewFlagBody(RulingBody):
    verdict = StrictChoiceField(Flag.Verdict.choices)


class CoOrganizers(DeskView):
    @operation("list_co_organizers", {200: CoOrganizersSerializer}, errors=["forbidden"])
    def get(self, request: Request, tournament_id: UUID) -> Response:
        """List who else may manage it."""
        return self._reply()

    @operation("set_co_organizers", {200: CoOrganizersSerializer}, body=CoOrganizersBody, errors=["forbidden"])
    def put(self, request: Request, tournament_id: UUID) -> Response:
        """Replace the co-organizers. Only the organizer who made the tournament can."""
        tournament_services.set_co_organizers(self.player, tournament_id, **self.body())
        return self._reply()

    def _reply(self) -> Response:
        people = self.tournament.co_organizers.order_by("username_key")
        return Response(CoOrganizersSerializer({"co_organizers": people}).data)


class Rulings(DeskView):
    @operation("list_rulings", {200: page_of(RulingSerializer)}, query=PageQuery, errors=["forbidden"])
    def get(self, request: Request, tournament_id: UUID) -> Response:
        """Read the audit log, newest first: who did what, when and why."""
        rulings = self.tournament.rulings.select_related("actor", "player")
        return paginate(request, self.query(), rulings, ["-pk"]).reply(RulingSerializer)


class Flags(DeskView):
    @operation("list_flags", {200: FlagsSerializer}, query=FlagsQuery, errors=["forbidden", "not_closed"])
    def get(self, request: Request, tournament_id: UUID) -> Response:
        """List a closed tournament's fair-play flags. They prove nothing and change no result."""
        permissions.require_closed(self.tournament)
        query, flags = self.query(), self.tournament.flags.select_related("entry__player")
        if "verdict" in query:
            flags = flags.filter(verdict=query["verdict"])
        rows, next = paginate(request, query, flags, ["entry_id", "pk"])
        return Response(FlagsSerializer({"checked": self.tournament.flags_checked, "results": rows, "next": next}).data)


class ReviewFlag(DeskView):
    @operation("review_flag", {200: FlagSerializer}, body=ReviewFlagBody, errors=["forbidden", "not_closed"])
    def post(self, request: Request, tournament_id: UUID, flag_id: UUID) -> Response:
        """Record a verdict on a flag. Upholding one does not disqualify."""
        return Response(FlagSerializer(fair_play.review_flag(self.player, tournament_id, flag_id, **self.body())).data)
