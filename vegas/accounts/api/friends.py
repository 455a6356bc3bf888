from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from vegas.accounts import friends
from vegas.accounts.api.fields import username_field
from vegas.accounts.api.serializers import PlayerSerializer
from vegas.accounts.models import Relation, User
from vegas.api.fields import BodySerializer, PlainSerializer, StrictUUIDField, name_choices
from vegas.api.pagination import PageQuery, page_of, paginate
from vegas.api.views import ApiView, operation
from vegas.exceptions import Invalid
from vegas.http import rate_limits

FRIEND_REQUESTS = rate_limits.Rate("friend requests", 300, rate_limits.HOUR)

name_choices(RelationStatus=friends.STATUSES)


class UsernameBody(BodySerializer):
    username = username_field(required=False)
    player = StrictUUIDField(required=False, help_text="An id, in place of `username`.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if len(attrs) != 1:
            raise Invalid.field("username", "Give either a `username`, or a player's id as `player`.")
        return {"username": attrs.get("username") or attrs["player"]}


class RelationSerializer(PlainSerializer):
    player = PlayerSerializer()
    status = serializers.ChoiceField(friends.STATUSES)
    since = serializers.DateTimeField()


class FriendsQuery(PageQuery):
    status = serializers.ChoiceField(
        ["friend", "incoming", "outgoing"], default="friend", help_text="Friends, requests to me or requests from me."
    )


def relation_json(me: User, relation: Relation) -> dict[str, Any]:
    other = relation.other if relation.player_id == me.pk else relation.player
    return RelationSerializer(
        {"player": other, "status": friends.status_of(me, relation), "since": relation.created_at}
    ).data


class _RelationList(ApiView):
    def page(self, relations: QuerySet[Relation]) -> Response:
        rows, next = paginate(self.request, self.query(), relations.select_related("player", "other"))
        return Response({"results": [relation_json(self.player, row) for row in rows], "next": next})


class Friends(_RelationList):
    @operation("list_friends", {200: page_of(RelationSerializer)}, query=FriendsQuery)
    def get(self, request: Request) -> Response:
        """List my friends or friend requests, newest first."""
        return self.page(friends.relations(self.player, self.query()["status"]))

    @operation(
        "request_friend",
        {200: RelationSerializer, 201: RelationSerializer},
        body=UsernameBody,
        creates=True,
        rate=FRIEND_REQUESTS,
        errors=["conflict"],
    )
    def post(self, request: Request) -> Response:
        """Ask a player to be friends. If they have asked me, we now are. 200 if I had already."""
        relation, new = friends.request_friend(self.player, **self.body())
        return Response(relation_json(self.player, relation), 201 if new else 200)


class OneFriend(ApiView):
    @operation("remove_friend", {204: None})
    def delete(self, request: Request, player_id: UUID) -> Response:
        """Decline this player's request, take mine back, or end our friendship."""
        friends.part(self.player, player_id)
        return Response(status=204)


class Accept(ApiView):
    @operation("accept_friend", {200: RelationSerializer}, errors=["conflict"])
    def post(self, request: Request, player_id: UUID) -> Response:
        """Accept this player's request."""
        return Response(relation_json(self.player, friends.accept(self.player, player_id)))


class Blocks(_RelationList):
    @operation("list_blocks", {200: page_of(RelationSerializer)}, query=PageQuery)
    def get(self, request: Request) -> Response:
        """List the players I have blocked, newest first."""
        return self.page(friends.relations(self.player, "blocked"))

    @operation(
        "block_player",
        {200: RelationSerializer, 201: RelationSerializer},
        body=UsernameBody,
        creates=True,
        errors=["conflict"],
    )
    def post(self, request: Request) -> Response:
        """End any friendship with a player, and get no more requests or invitations from them. They are not told."""
        relation, new = friends.block(self.player, **self.body())
        return Response(relation_json(self.player, relation), 201 if new else 200)


class OneBlock(ApiView):
    @operation("unblock_player", {204: None})
    def delete(self, request: Request, player_id: UUID) -> Response:
        """Unblock a player."""
        friends.unblock(self.player, player_id)
        return Response(status=204)
