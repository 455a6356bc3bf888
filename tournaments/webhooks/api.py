import json
from typing import Any
from uuid import UUID

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.webhooks import deliveries, endpoints
from tournaments.webhooks.models import Delivery, WebhookEvent, WebhookFormat
from tournaments.webhooks.targets import MAX_URL_LENGTH
from vegas.api.fields import (
    BodySerializer,
    BoundedListField,
    PlainSerializer,
    StrictBooleanField,
    StrictCharField,
    StrictChoiceField,
    StrictUUIDField,
    name_choices,
)
from vegas.api.pagination import PageQuery, page_of, paginate
from vegas.api.views import ApiView, operation
from vegas.exceptions import NotFound, Problem

name_choices(
    DeliveryStatus=Delivery.Status.values, WebhookEvent=WebhookEvent.values, WebhookFormat=WebhookFormat.values
)


class _WebhookBody(BodySerializer):
    url = StrictCharField(max_length=MAX_URL_LENGTH, help_text="An http or https URL with a public address.")
    events = BoundedListField(
        child=StrictChoiceField(WebhookEvent.values),
        min_length=1,
        max_length=50,
        required=False,
        help_text="By default all, or for a chat only openings and results.",
    )


class NewWebhookBody(_WebhookBody):
    tournament = StrictUUIDField(required=False, allow_null=True, help_text="By default, all that I organize.")
    whole_server = StrictBooleanField(required=False, help_text="Every tournament. For superusers.")
    series = StrictUUIDField(required=False, allow_null=True, help_text="Only the rounds of this series.")
    format = StrictChoiceField(WebhookFormat.values, required=False, help_text="By default, `vegas`.")


class ChangeWebhookBody(_WebhookBody):
    enabled = StrictBooleanField(required=False)


class WebhookSerializer(PlainSerializer):
    id = serializers.UUIDField()
    url = serializers.CharField()
    events = serializers.ListField(child=serializers.ChoiceField(WebhookEvent.values))
    tournament = serializers.UUIDField(source="tournament_id", allow_null=True)
    series = serializers.UUIDField(source="series_id", allow_null=True)
    whole_server = serializers.BooleanField()
    format = serializers.ChoiceField(WebhookFormat.values)
    enabled = serializers.BooleanField()
    disabled_reason = serializers.CharField()
    created_at = serializers.DateTimeField()


class WebhookWithSecretSerializer(WebhookSerializer):
    secret = serializers.CharField(help_text="Verifies signatures. It is shown only once.")


class DeliveryAttemptSerializer(PlainSerializer):
    at = serializers.DateTimeField(help_text="When it ended.")
    status = serializers.IntegerField(allow_null=True, help_text="The receiver's HTTP status, if it answered.")
    reply = serializers.CharField(help_text="The start of the receiver's body.")
    error = serializers.CharField(help_text="Why there is no status.")
    milliseconds = serializers.IntegerField()


class PayloadField(serializers.DictField):
    def to_representation(self, value: Any) -> Any:
        return json.loads(value)


class DeliverySerializer(PlainSerializer):
    id = serializers.UUIDField(help_text="Sent as `webhook-id`.")
    event = serializers.ChoiceField(WebhookEvent.values)
    tournament = serializers.UUIDField(source="tournament_id")
    payload = PayloadField(source="body")
    status = serializers.ChoiceField(Delivery.Status.values)
    attempts = DeliveryAttemptSerializer(many=True, help_text=f"The last {deliveries.ATTEMPTS_LOGGED}, oldest first.")
    next_attempt_at = serializers.DateTimeField(allow_null=True)
    created_at = serializers.DateTimeField()


class DeliveriesQuery(PageQuery):
    status = serializers.ChoiceField(Delivery.Status.values, required=False)


class Webhooks(ApiView):
    @operation("list_webhooks", {200: page_of(WebhookSerializer)}, query=PageQuery)
    def get(self, request: Request) -> Response:
        """List my webhook endpoints."""
        return paginate(request, self.query(), self.player.webhook_endpoints.all()).reply(WebhookSerializer)

    @operation(
        "create_webhook",
        {201: WebhookWithSecretSerializer},
        body=NewWebhookBody,
        creates=True,
        errors=["forbidden", "guests_refused", "not_found", "conflict"],
    )
    def post(self, request: Request) -> Response:
        """Have the events of tournaments that I organize sent to a URL."""
        return Response(WebhookWithSecretSerializer(endpoints.create(self.player, **self.body())).data, 201)


class OneWebhook(ApiView):
    @operation("get_webhook", {200: WebhookSerializer})
    def get(self, request: Request, webhook_id: UUID) -> Response:
        """Read an endpoint."""
        return Response(WebhookSerializer(endpoints.own_endpoint(self.player, webhook_id)).data)

    @operation("change_webhook", {200: WebhookSerializer}, body=ChangeWebhookBody)
    def patch(self, request: Request, webhook_id: UUID) -> Response:
        """Change an endpoint's URL or events, or turn it off or on."""
        endpoint = endpoints.own_endpoint(self.player, webhook_id)
        return Response(WebhookSerializer(endpoints.change(self.player, endpoint.pk, **self.body())).data)

    @operation("delete_webhook", {204: None})
    def delete(self, request: Request, webhook_id: UUID) -> Response:
        """Delete an endpoint and its deliveries."""
        endpoints.delete(self.player, endpoints.own_endpoint(self.player, webhook_id).pk)
        return Response(status=204)


class Secret(ApiView):
    @operation("rotate_webhook_secret", {200: WebhookWithSecretSerializer}, creates=True)
    def post(self, request: Request, webhook_id: UUID) -> Response:
        """Replace the secret. The old one signs too for 24 hours."""
        return Response(WebhookWithSecretSerializer(endpoints.rotate_secret(self.player, webhook_id)).data)


class Deliveries(ApiView):
    @operation("list_deliveries", {200: page_of(DeliverySerializer)}, query=DeliveriesQuery)
    def get(self, request: Request, webhook_id: UUID) -> Response:
        """List what an endpoint was sent or is owed, newest first, with each attempt."""
        found = deliveries.managed_by(self.player).filter(endpoint=endpoints.own_endpoint(self.player, webhook_id))
        query = self.query()
        if status := query.get("status"):
            found = found.filter(status=status)
        return paginate(request, query, found).reply(DeliverySerializer)


class Resend(ApiView):
    @operation("resend_delivery", {202: DeliverySerializer}, errors=["conflict"])
    def post(self, request: Request, webhook_id: UUID, delivery_id: UUID) -> Response:
        """Send a delivery again, with the same id and payload."""
        endpoint = endpoints.own_endpoint(self.player, webhook_id)
        chosen = deliveries.managed_by(self.player).filter(endpoint=endpoint, pk=delivery_id)
        resent = deliveries.resend(self.player, chosen)
        if not (delivery := chosen.first()):
            raise NotFound("delivery")
        if not resent:
            raise Problem("conflict", "This endpoint is disabled. Set `enabled` first.")
        return Response(DeliverySerializer(delivery).data, 202)
