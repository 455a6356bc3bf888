from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.people.api.serializers import RatingSerializer
from tournaments.people.rating_list import rating_list, row_of, with_ranks
from vegas.accounts.api.serializers import PlayerSerializer
from vegas.accounts.friends import friend_ids
from vegas.api.fields import PlainSerializer
from vegas.api.pagination import PageQuery, paginate
from vegas.api.views import ApiView, operation


class RatedPlayerSerializer(RatingSerializer):
    player = PlayerSerializer()


class RatingListSerializer(PlainSerializer):
    results = RatedPlayerSerializer(many=True)
    next = serializers.URLField(allow_null=True)
    me = RatedPlayerSerializer(allow_null=True, help_text="My own row, on whatever page it is.")


class RatingsQuery(PageQuery):
    friends = serializers.BooleanField(default=False, help_text="Only me and my friends, ranked among ourselves.")


class Ratings(ApiView):
    @operation("list_ratings", {200: RatingListSerializer}, query=RatingsQuery, public=True)
    def get(self, request: Request) -> Response:
        """List every rated player, highest first."""
        query = self.query()
        listed = rating_list([self.player.pk, *friend_ids(self.player)] if query["friends"] else None)
        rows, next = paginate(request, query, listed, ("-rating", "player_id"))
        me = self.caller and row_of(self.caller.pk, listed)
        return Response(RatingListSerializer({"results": with_ranks(rows, listed), "next": next, "me": me}).data)
