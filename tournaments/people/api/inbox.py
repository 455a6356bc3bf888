from typing import Any

from django.core import signing
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.models import Notice
from tournaments.people import inbox
from tournaments.people.api.serializers import FinishSerializer, TournamentNameSerializer
from tournaments.people.placings import placings_in
from vegas.accounts.api.serializers import PlayerSerializer
from vegas.accounts.models import User
from vegas.api.caching import conditional_response
from vegas.api.fields import BodySerializer, BoundedListField, PlainSerializer, StrictCharField
from vegas.api.pagination import MAX_LIMIT, PageQuery, paginate_compiled
from vegas.api.views import ApiView, operation

_WITH_RESULT = (Notice.Kind.RESULT, Notice.Kind.REVISION)


class NoticeId(StrictCharField):
    """A row's number, signed so that it cannot be guessed."""

    def to_representation(self, value: Any) -> str:
        return self._signer().sign(str(value))

    def to_internal_value(self, data: Any) -> str:
        try:
            return self._signer().unsign(super().to_internal_value(data))
        except signing.BadSignature:
            raise serializers.ValidationError("This is not the id of a notice.") from None

    def _signer(self) -> signing.Signer:
        return signing.Signer(salt="notice", sep=".")


class NoticeSerializer(PlainSerializer):
    id = NoticeId()
    kind = serializers.ChoiceField(Notice.Kind.values)
    tournament = TournamentNameSerializer()
    sender = PlayerSerializer(allow_null=True, help_text="Who invited, entered or cancelled.")
    result = FinishSerializer(allow_null=True, help_text="Mine, in a `result` or `revision`, if I was ranked.")
    text = serializers.CharField(help_text="What was announced, or empty.")
    created_at = serializers.DateTimeField()
    read = serializers.BooleanField()


class UnreadSerializer(PlainSerializer):
    unread = serializers.IntegerField(help_text="In the whole inbox.")


class InboxSerializer(UnreadSerializer):
    friend_requests = serializers.IntegerField(help_text="Waiting for my answer, at `/friends/?status=incoming`.")
    results = NoticeSerializer(many=True)
    next = serializers.URLField(allow_null=True)


class InboxQuery(PageQuery):
    unread = serializers.BooleanField(default=False, help_text="Only those I have not read.")


class ReadNoticesBody(BodySerializer):
    ids = BoundedListField(child=NoticeId(), max_length=MAX_LIMIT, required=False, help_text="By default, all.")


def notices_json(player: User, notices: list[Notice]) -> list[dict[str, Any]]:
    placed = placings_in(player, {notice.tournament_id for notice in notices if notice.kind in _WITH_RESULT})
    sources = (
        {
            **vars(notice),
            "tournament": notice.tournament,
            "sender": notice.sender,
            "result": placed.get(notice.tournament_id) if notice.kind in _WITH_RESULT else None,
            "text": notice.announcement.text if notice.announcement else "",
            "read": notice.read_at is not None,
        }
        for notice in notices
    )
    return list(NoticeSerializer(sources, many=True).data)


def _version_of(notice: Notice) -> tuple[object, ...]:
    tournament, sender = notice.tournament, notice.sender
    return (
        notice.pk,
        notice.read_at,
        tournament.name,
        tournament.status,
        tournament.revision,
        sender and (sender.username, sender.name),
    )


class Inbox(ApiView):
    @operation("list_inbox", {200: InboxSerializer, 304: None}, query=InboxQuery)
    def get(self, request: Request) -> Response:
        """List my invitations and results, newest first."""
        query, me = self.query(), self.player
        inbox.catch_up(me)
        rows, next = paginate_compiled(request, query, inbox.listed, me.pk, query["unread"], order=["-pk"])
        summary = {**inbox.counts(me), "next": next}
        version = summary, [_version_of(row) for row in rows]
        return conditional_response(request, version, lambda: Response({"results": notices_json(me, rows), **summary}))


class ReadNotices(ApiView):
    @operation("mark_read", {200: UnreadSerializer}, body=ReadNoticesBody)
    def post(self, request: Request) -> Response:
        """Mark some notices as read, or all."""
        inbox.mark_read(self.player, self.body().get("ids"))
        return Response({"unread": inbox.counts(self.player)["unread"]})
