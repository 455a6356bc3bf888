from uuid import UUID

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments import permissions
from tournaments.models import Announcement
from tournaments.services import announcements
from vegas.accounts.api.serializers import PlayerSerializer
from vegas.api.fields import BodySerializer, PlainSerializer, TextField
from vegas.api.pagination import PageQuery, page_of, paginate
from vegas.api.views import ApiView, operation


class AnnouncementBody(BodySerializer):
    text = TextField(max_length=announcements.MAX_LENGTH, help_text="Plain text.")


class AnnouncementSerializer(PlainSerializer):
    id = serializers.UUIDField()
    kind = serializers.ChoiceField(Announcement.Kind.values)
    sender = PlayerSerializer(allow_null=True, help_text="Null when the server speaks.")
    text = serializers.CharField()
    created_at = serializers.DateTimeField()


class Announcements(ApiView):
    @operation("list_announcements", {200: page_of(AnnouncementSerializer)}, query=PageQuery, public=True)
    def get(self, request: Request, tournament_id: UUID) -> Response:
        """List what its organizers and the server have told its players, newest first."""
        told = permissions.visible_tournament(self.caller, tournament_id).announcements.select_related("sender")
        return paginate(request, self.query(), told).reply(AnnouncementSerializer)

    @operation("announce", {201: AnnouncementSerializer}, body=AnnouncementBody, creates=True, errors=["forbidden"])
    def post(self, request: Request, tournament_id: UUID) -> Response:
        """As an organizer, tell every entrant something. It goes to their inboxes, and by mail if they asked."""
        permissions.organized_tournament(self.player, tournament_id)
        announcement = announcements.announce(self.player, tournament_id, **self.body())
        return Response(AnnouncementSerializer(announcement).data, 201)
