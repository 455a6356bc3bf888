from uuid import UUID

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.desk import link_mail, personal_links, recovery
from tournaments.desk.api.base import DeskView, RulingBody
from vegas.accounts.api.serializers import SessionSerializer
from vegas.accounts.models import User
from vegas.accounts.tokens import issue_token
from vegas.api.fields import BodySerializer, PlainSerializer, StrictCharField
from vegas.api.idempotency import idempotent
from vegas.api.pagination import Page, PageQuery, page_of, paginate
from vegas.api.views import ApiView, operation
from vegas.http import rate_limits

_BY_CODE = ["not_found", "conflict"]


class LinkBody(BodySerializer):
    code = StrictCharField(max_length=200, help_text="What follows the # in the link.")


class SlipSerializer(PlainSerializer):
    player = serializers.UUIDField(source="player_id")
    name = serializers.CharField()
    email = serializers.CharField(help_text="As listed, or empty.")
    url = serializers.URLField(help_text="Whoever opens it first becomes this player.")


class LinkPreviewSerializer(PlainSerializer):
    name = serializers.CharField(help_text="Whom the link is for.")
    tournament = serializers.UUIDField(source="tournament.pk")
    tournament_name = serializers.CharField(source="tournament.name")
    recovery = serializers.BooleanField(required=False, help_text="Present if it is a guest's recovery link.")


class LinkSessionSerializer(SessionSerializer):
    tournament = serializers.UUIDField()


class Links(DeskView):
    @operation("list_links", {200: page_of(SlipSerializer)}, query=PageQuery, errors=["forbidden"])
    def get(self, request: Request, tournament_id: UUID) -> Response:
        """List the imported guests' unspent one-time links. They are the same each time."""
        query = self.query()
        rows, next = paginate(request, query, personal_links.unspent_links(self.player, tournament_id), ["pk"])
        return Page([personal_links.slip_of(link) for link in rows], next).reply(SlipSerializer)


class MailedLinksSerializer(PlainSerializer):
    mailed = serializers.IntegerField(help_text="Links that had not been mailed before.")


class MailLinks(DeskView):
    @operation("mail_links", {202: MailedLinksSerializer}, errors=["forbidden", "conflict", "not_open"])
    def post(self, request: Request, tournament_id: UUID) -> Response:
        """As staff, mail each imported guest their link, at the address that was listed."""
        return Response({"mailed": link_mail.mail_links(self.player, tournament_id)}, 202)


class ReissueLink(DeskView):
    # No Idempotency-Key, which would put the link in the database.
    @operation(
        "reissue_link",
        {200: SlipSerializer},
        body=RulingBody,
        errors=["forbidden", "conflict", "already_started", "not_open"],
    )
    def post(self, request: Request, tournament_id: UUID, player_id: UUID) -> Response:
        """Replace an imported guest's lost link. If it was spent, their unplayed seat goes to a new guest account."""
        return Response(
            SlipSerializer(personal_links.reissue(self.player, tournament_id, player_id, **self.body())).data
        )


class PreviewLink(ApiView):
    authentication_classes = ()

    @operation("preview_link", {200: LinkPreviewSerializer}, body=LinkBody, public=True, errors=_BY_CODE)
    def post(self, request: Request) -> Response:
        """See whom a one-time link is for, without spending it."""
        code, address = self.body()["code"], rate_limits.address_of(request)
        if code.startswith(recovery.PREFIX):
            found = recovery.find(code, address)
            preview = {"name": found.player.display_name, "tournament": found.tournament, "recovery": True}
            return Response(LinkPreviewSerializer(preview).data)
        return Response(LinkPreviewSerializer(personal_links.find(code, address)).data)


class SpendLink(ApiView):
    authentication_classes = ()

    @operation("spend_link", {200: LinkSessionSerializer}, body=LinkBody, public=True, creates=True, errors=_BY_CODE)
    def post(self, request: Request) -> Response:
        """Spend a personal link or a recovery link, and sign in as its guest."""
        code = self.body()["code"]
        recovering = code.startswith(recovery.PREFIX)

        def spend() -> Response:
            link = (recovery if recovering else personal_links).spend(code, rate_limits.address_of(request))
            return Response({"user": link.player_id, "tournament": link.tournament_id, "link": link.pk})

        reply = idempotent(request, spend)
        user = User.objects.get(pk=reply.data["user"])
        token = recovery.token_for(reply.data["link"], user.pk) if recovering else issue_token(user)
        reply.data = LinkSessionSerializer({**reply.data, "user": user, "token": token}).data
        return reply
