from uuid import UUID

from django.db.models import Exists, OuterRef, Q
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments import permissions
from tournaments import selectors as tournament_selectors
from tournaments.api.entries import JOIN_ERRORS, JoinBody, entries_page, join_by_request
from tournaments.api.serializers import EntrySerializer, ReasonBody
from tournaments.competitions import services
from tournaments.competitions.api.serializers import (
    COMPETITION_STATUSES,
    CompetitionBody,
    CompetitionSerializer,
    competition_reply,
    competitions_json,
)
from tournaments.competitions.models import Competition, Round
from tournaments.competitions.selectors import visible_roster
from tournaments.models import Tournament
from vegas.api.fields import AwareDateTimeField, BoundedListField, StrictUUIDField
from vegas.api.pagination import PageQuery, page_of, paginate
from vegas.api.views import ApiView, Operation, operation
from vegas.exceptions import NotFound
from vegas.http import rate_limits

MAX_SEEDED = 10_000
_REFUSALS = ["forbidden", "not_open"]


class CompetitionsQuery(PageQuery):
    status = serializers.ChoiceField(COMPETITION_STATUSES, required=False)
    visibility = serializers.ChoiceField(Tournament.Visibility.values, required=False)
    mine = serializers.BooleanField(default=False, help_text="Only those I organize, entered or am invited to.")
    featured = serializers.BooleanField(default=False, help_text="Only public ones that staff made or featured.")


class StartRoundBody(ReasonBody):
    opens_at = AwareDateTimeField(required=False, help_text="By default, now.")


class SeedsBody(ReasonBody):
    players = BoundedListField(child=StrictUUIDField(), max_length=MAX_SEEDED, help_text="The top seeds, in order.")


class OrganizerView(ApiView):
    """Anyone but its organizers is refused before the request is read."""

    def admit(self, operation: Operation) -> None:
        super().admit(operation)
        permissions.organized_tournament(self.player, visible_roster(self.player, self.kwargs["competition_id"]).pk)


class Competitions(ApiView):
    @operation("list_competitions", {200: page_of(CompetitionSerializer)}, query=CompetitionsQuery, public=True)
    def get(self, request: Request) -> Response:
        """List the competitions that I may see, newest first."""
        query = self.query()
        which = (
            tournament_selectors.involving(self.player)
            if query["mine"]
            else tournament_selectors.visible_to(self.caller)
        )
        found = tournament_selectors.seen_by(self.caller).filter(which, is_competition=True)
        if query["featured"]:
            found = found.filter(tournament_selectors.FEATURED)
        if status := query.get("status"):
            begun, running = Exists(Round.objects.filter(competition=OuterRef("pk"))), Q(state=Tournament.State.READY)
            found = found.filter({"scheduled": running & ~begun, "open": running & begun}.get(status, Q(state=status)))
        if "visibility" in query:
            found = found.filter(visibility=query["visibility"])
        rows, next = paginate(request, query, found)
        return Response({"results": competitions_json(rows), "next": next})

    @operation(
        "create_competition",
        {201: CompetitionSerializer},
        body=CompetitionBody,
        creates=True,
        rate=rate_limits.NEW_TOURNAMENTS,
    )
    def post(self, request: Request) -> Response:
        """Organize a competition. Its id also works under `/tournaments/`, for inviting, importing and announcing."""
        return competition_reply(self.player, services.create_competition(self.player, self.body()).pk, 201)


class OneCompetition(ApiView):
    @operation("get_competition", {200: CompetitionSerializer}, public=True)
    def get(self, request: Request, competition_id: UUID) -> Response:
        """Read a competition."""
        return competition_reply(self.caller, competition_id)

    @operation(
        "edit_competition", {200: CompetitionSerializer}, body=CompetitionBody, errors=[*_REFUSALS, "already_started"]
    )
    def patch(self, request: Request, competition_id: UUID) -> Response:
        """Change its terms. Give all the `stages` or none: those that have begun must stay as they are."""
        permissions.organized_tournament(self.player, visible_roster(self.player, competition_id).pk)
        services.edit_competition(self.player, competition_id, self.body())
        return competition_reply(self.player, competition_id)


class Entries(ApiView):
    @operation("list_competition_entries", {200: page_of(EntrySerializer)}, query=PageQuery, public=True)
    def get(self, request: Request, competition_id: UUID) -> Response:
        """List who has joined, in order."""
        return entries_page(self, visible_roster(self.caller, competition_id))

    @operation(
        "join_competition",
        dict.fromkeys((200, 201), CompetitionSerializer),
        body=JoinBody,
        creates=True,
        errors=JOIN_ERRORS,
    )
    def post(self, request: Request, competition_id: UUID) -> Response:
        """Join. 200 if I had already, or am `waiting`."""
        if not Competition.objects.filter(pk=competition_id).exists():
            raise NotFound("competition")
        return competition_reply(self.player, competition_id, join_by_request(self, competition_id))


class MyEntry(ApiView):
    @operation("leave_competition", {204: None}, errors=["not_open", "not_entered"])
    def delete(self, request: Request, competition_id: UUID) -> Response:
        """Withdraw. Once it is under way, I am paired no more and keep what I had."""
        services.leave(self.player, visible_roster(self.player, competition_id).pk)
        return Response(status=204)


class OneEntry(OrganizerView):
    @operation("withdraw_player", {204: None}, body=ReasonBody, errors=_REFUSALS)
    def delete(self, request: Request, competition_id: UUID, player_id: UUID) -> Response:
        """Withdraw an entrant, who keeps what they had. Before it opens, this removes them."""
        services.withdraw(self.player, competition_id, player_id, **self.body())
        return Response(status=204)


class Start(OrganizerView):
    @operation("start_competition", {202: CompetitionSerializer}, body=StartRoundBody, errors=[*_REFUSALS, "conflict"])
    def post(self, request: Request, competition_id: UUID) -> Response:
        """Open the next round now, or set its time. That is the first, or one that is held or in its pause."""
        services.start(self.player, competition_id, **self.body())
        return competition_reply(self.player, competition_id, 202)


class Hold(OrganizerView):
    @operation("hold_competition", {200: CompetitionSerializer}, body=ReasonBody, errors=_REFUSALS)
    def post(self, request: Request, competition_id: UUID) -> Response:
        """Keep the next round from opening until it is started. A round that is open runs on."""
        services.hold(self.player, competition_id, **self.body())
        return competition_reply(self.player, competition_id)


class Cancel(OrganizerView):
    @operation("cancel_competition", {200: CompetitionSerializer}, body=ReasonBody, errors=_REFUSALS)
    def post(self, request: Request, competition_id: UUID) -> Response:
        """End it with no places. A round that is running is cancelled, and closed ones stand."""
        services.cancel(self.player, competition_id, **self.body())
        return competition_reply(self.player, competition_id)


class Seeds(OrganizerView):
    @operation("set_seeds", {204: None}, body=SeedsBody, errors=[*_REFUSALS, "already_started"])
    def put(self, request: Request, competition_id: UUID) -> Response:
        """Choose the top seeds, until a game has started. The rest follow by rating, and then by order of entry."""
        services.set_seeds(self.player, competition_id, **self.body())
        return Response(status=204)
