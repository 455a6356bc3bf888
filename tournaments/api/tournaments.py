from collections.abc import Mapping
from typing import Any
from uuid import UUID

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.fields import SeedInput
from tournaments import permissions, selectors, tasks
from tournaments.api.serializers import (
    ReasonBody,
    TermsBody,
    TournamentSerializer,
    tournament_reply,
    tournaments_json,
    usernames,
    version_of,
)
from tournaments.models import Tournament
from tournaments.models.tournament import STATUSES
from tournaments.services import challenges, closing
from tournaments.services import tournaments as tournament_services
from vegas.api.caching import conditional_response
from vegas.api.fields import StrictBooleanField, StrictUUIDField
from vegas.api.pagination import PageQuery, page_of, paginate
from vegas.api.views import ApiView, operation
from vegas.exceptions import Invalid
from vegas.http import rate_limits

_ROLES = {"organizer": selectors.organized_by, "entrant": selectors.entered_by, "invited": selectors.inviting}


class TournamentBody(TermsBody):
    players = usernames(required=False)

    class Meta(TermsBody.Meta):
        fields = [*TermsBody.Meta.fields, "players"]
        extra_kwargs = {
            **TermsBody.Meta.extra_kwargs,
            "closes_at": {"required": False, "help_text": "Only a race or a challenge may leave it out."},
        }

    def needs_a_deadline(self, data: Mapping[str, Any]) -> bool:
        return data.get("start") != Tournament.Start.TOGETHER

    def to_internal_value(self, data: Any) -> Any:
        self.fields["closes_at"].required = isinstance(data, Mapping) and self.needs_a_deadline(data)
        return super().to_internal_value(data)


class ChallengeBody(TournamentBody):
    seed = SeedInput(required=False, help_text='Short for `"deals": [{"seed": …}]`.')
    game = StrictUUIDField(required=False, help_text="A practice game that I finished. It becomes my entry.")
    reuse = StrictBooleanField(required=False, help_text="If `game` has an open challenge, give that one instead.")

    class Meta(TournamentBody.Meta):
        fields = [*TournamentBody.Meta.fields, "seed", "game", "reuse"]
        extra_kwargs = {**TermsBody.Meta.extra_kwargs, "name": {"required": False}, "closes_at": {"required": False}}

    def needs_a_deadline(self, data: Mapping[str, Any]) -> bool:
        return False

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if "seed" in attrs:
            if "deals" in attrs or "game" in attrs:
                raise Invalid.field("seed", "Give only one of seed, deals and game.")
            attrs["deals"] = [attrs.pop("seed")]
        return attrs


class TournamentsQuery(PageQuery):
    status = serializers.ChoiceField(STATUSES, required=False)
    visibility = serializers.ChoiceField(Tournament.Visibility.values, required=False)
    mine = serializers.BooleanField(default=False, help_text="Only those I organize, entered or am invited to.")
    featured = serializers.BooleanField(default=False, help_text="Only public ones that staff made or featured.")
    role = serializers.ChoiceField(list(_ROLES), required=False, help_text="Only those in which I have this part.")


def _size_of(terms: Mapping[str, Any]) -> int:
    """Every ten deals after the first ten count as another tournament."""
    return int(max(terms.get("deal_count", 1), len(terms.get("deals", ()))) - 1) // 10


class Tournaments(ApiView):
    @operation("list_tournaments", {200: page_of(TournamentSerializer), 304: None}, query=TournamentsQuery, public=True)
    def get(self, request: Request) -> Response:
        """List the tournaments that I may see, newest first. Duels and competitions have lists of their own."""
        query = self.query()
        if "role" in query:
            which = _ROLES[query["role"]](self.player)
        else:
            which = selectors.involving(self.player) if query["mine"] else selectors.visible_to(self.caller)
        found = selectors.seen_by(self.caller).filter(which, is_duel=False, is_competition=False)
        if query["featured"]:
            found = found.filter(selectors.FEATURED, competition=None)
        if "status" in query:
            found = found.filter(Tournament.with_status(query["status"]))
        if "visibility" in query:
            found = found.filter(visibility=query["visibility"])
        rows, next = paginate(request, query, found.prefetch_related("organizer"))
        version = [version_of(row) for row in rows], next
        return conditional_response(
            request, version, lambda: Response({"results": tournaments_json(rows), "next": next})
        )

    @operation(
        "create_tournament",
        {201: TournamentSerializer},
        body=TournamentBody,
        creates=True,
        rate=rate_limits.NEW_TOURNAMENTS,
        errors=["forbidden"],
    )
    def post(self, request: Request) -> Response:
        """Organize a tournament. The organizer joins like anyone else."""
        terms = self.body()
        players = terms.pop("players", ())
        self.charge(_size_of(terms))
        return tournament_reply(self.player, challenges.create_with_players(self.player, terms, players).pk, 201)


class Challenges(ApiView):
    @operation(
        "create_challenge",
        {201: TournamentSerializer},
        body=ChallengeBody,
        errors=["not_found", "not_finished", "forbidden", "guests_refused"],
        creates=True,
        rate=rate_limits.NEW_TOURNAMENTS,
    )
    def post(self, request: Request) -> Response:
        """Make a private tournament that I am already in: by default one secret deal, for three days."""
        terms = self.body()
        players, game_id = terms.pop("players", ()), terms.pop("game", None)
        self.charge(_size_of(terms))
        make = challenges.challenge_once if terms.pop("reuse", False) else challenges.create_challenge
        return tournament_reply(self.player, make(self.player, terms, players, game_id).pk, 201)


class OneTournament(ApiView):
    @operation("get_tournament", {200: TournamentSerializer, 304: None}, public=True)
    def get(self, request: Request, tournament_id: UUID) -> Response:
        """Read a tournament."""
        tournament = permissions.visible_tournament(self.caller, tournament_id)
        return conditional_response(
            request, version_of(tournament), lambda: Response(tournaments_json([tournament])[0])
        )

    @operation(
        "edit_tournament",
        {200: TournamentSerializer},
        body=TermsBody,
        errors=["forbidden", "not_open", "already_started"],
    )
    def patch(self, request: Request, tournament_id: UUID) -> Response:
        """Change its terms. Once a game has started, only those that leave the contest fair."""
        permissions.organized_tournament(self.player, tournament_id)
        tournament_services.edit_tournament(self.player, tournament_id, self.body())
        return tournament_reply(self.player, tournament_id)


class Close(ApiView):
    @operation("close_tournament", {202: TournamentSerializer}, body=ReasonBody, errors=["forbidden", "not_open"])
    def post(self, request: Request, tournament_id: UUID) -> Response:
        """Make the deadline now. It is `closing` until a worker has stored the ranks."""
        tasks.close_at_once(self.player, tournament_id, **self.body())
        return tournament_reply(self.player, tournament_id, 202)


class Cancel(ApiView):
    @operation("cancel_tournament", {200: TournamentSerializer}, body=ReasonBody, errors=["forbidden", "not_open"])
    def post(self, request: Request, tournament_id: UUID) -> Response:
        """End it with no results, at any time before it has closed."""
        closing.cancel(self.player, tournament_id, **self.body())
        return tournament_reply(self.player, tournament_id)


class Rematch(ApiView):
    @operation(
        "rematch",
        {200: TournamentSerializer, 201: TournamentSerializer},
        errors=["not_entered", "not_closed", "conflict"],
        creates=True,
        rate=rate_limits.NEW_TOURNAMENTS,
    )
    def post(self, request: Request, tournament_id: UUID) -> Response:
        """Make the same tournament on fresh deals, with the same people entered. Whoever asks second gets 200."""
        rematch, new = challenges.rematch(self.player, permissions.visible_tournament(self.player, tournament_id))
        return tournament_reply(self.player, rematch.pk, 201 if new else 200)
