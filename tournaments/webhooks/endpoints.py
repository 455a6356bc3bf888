"""Making and changing endpoints. A superuser may stop or delete anyone's, but never read what it receives."""

from collections.abc import Collection
from uuid import UUID

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from tournaments import permissions
from tournaments.series.permissions import organized_series
from tournaments.webhooks import chat, outbox
from tournaments.webhooks.models import Delivery, Endpoint, WebhookEvent, WebhookFormat, new_secret
from tournaments.webhooks.targets import check_url
from vegas.accounts.models import User
from vegas.db.locks import locked
from vegas.exceptions import Invalid, NotFound, Problem

MAX_ENDPOINTS = 10


def managed_by(actor: User) -> QuerySet[Endpoint]:
    return Endpoint.objects.all() if actor.is_superuser else actor.webhook_endpoints.all()


def own_endpoint(owner: User, endpoint_id: UUID) -> Endpoint:
    return _find(owner.webhook_endpoints.all(), endpoint_id)


def check_new(owner: User, tournament: UUID | None, whole_server: bool) -> None:
    if owner.is_guest:
        raise Problem("guests_refused", "A guest cannot have webhooks. Set a username and password first.")
    if whole_server and not owner.is_superuser:
        raise Problem("forbidden", "Only a superuser can listen to the whole server.")
    if whole_server and tournament:
        raise Invalid.field("tournament", "Choose one tournament or the whole server, not both.")
    if tournament:
        permissions.organized_tournament(owner, tournament)
    if owner.webhook_endpoints.count() >= MAX_ENDPOINTS:
        raise Problem("conflict", f"An account may have {MAX_ENDPOINTS} endpoints. One can cover all it organizes.")


def create(
    owner: User,
    url: str,
    events: Collection[str] | None = None,
    tournament: UUID | None = None,
    whole_server: bool = False,
    series: UUID | None = None,
    format: str = WebhookFormat.VEGAS,
) -> Endpoint:
    check_url(url)
    if series:
        organized_series(owner, series)
        if tournament or whole_server:
            raise Invalid.field("series", "Choose one series, one tournament or the whole server.")
    events = _in_order(events or (WebhookEvent.values if format == WebhookFormat.VEGAS else chat.USUAL_EVENTS))
    with locked(f"webhook endpoints:{owner.pk}"):
        check_new(owner, tournament, whole_server)
        return owner.webhook_endpoints.create(
            url=url, events=events, format=format, tournament_id=tournament, series_id=series, whole_server=whole_server
        )


@transaction.atomic
def change(
    actor: User,
    endpoint_id: UUID,
    url: str | None = None,
    events: Collection[str] | None = None,
    enabled: bool | None = None,
) -> Endpoint:
    """What is not given stays. Deliveries that are waiting go to the new URL."""
    outbox.reader.catch_up()  # what has already happened is judged by the endpoint as it was
    endpoint = _find(managed_by(actor).select_for_update(), endpoint_id)
    if endpoint.owner_id != actor.pk and (url, events) != (None, None):
        raise Problem("forbidden", "Only its owner chooses what an endpoint receives, and where.")
    if url is not None:
        check_url(url)
        endpoint.url, endpoint.rests_until = url, None
    if events is not None:
        endpoint.events = _in_order(events)
    if enabled:
        endpoint.enabled, endpoint.disabled_reason = True, ""
    endpoint.save()
    if enabled is False:
        disable(endpoint, "Its owner turned it off." if endpoint.owner_id == actor.pk else "A superuser turned it off.")
    return _find(Endpoint.objects.all(), endpoint_id)


@transaction.atomic
def disable(endpoint: Endpoint, reason: str) -> None:
    """Unless its URL has changed since it was read. What was waiting fails, and can be resent later."""
    if Endpoint.objects.filter(pk=endpoint.pk, url=endpoint.url, enabled=True).update(
        enabled=False, disabled_reason=reason
    ):
        endpoint.deliveries.owed().update(status=Delivery.Status.FAILED, done_at=timezone.now())


@transaction.atomic
def rotate_secret(owner: User, endpoint_id: UUID) -> Endpoint:
    mine = owner.webhook_endpoints.filter(pk=endpoint_id)
    mine.update(old_secret=F("secret"), secret=new_secret(), rotated_at=timezone.now())
    return own_endpoint(owner, endpoint_id)


@transaction.atomic
def delete(actor: User, endpoint_id: UUID) -> None:
    _find(managed_by(actor).select_for_update(), endpoint_id).delete()


def _find(endpoints: QuerySet[Endpoint], endpoint_id: UUID) -> Endpoint:
    if endpoint := endpoints.filter(pk=endpoint_id).first():
        return endpoint
    raise NotFound("webhook endpoint")


def _in_order(events: Collection[str]) -> list[str]:
    return [event for event in WebhookEvent.values if event in events]
