"""Who hears of an event, and storing it for them."""

import json
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from typing import Any
from uuid import UUID

from django.db.models import Exists, OuterRef, Q
from django.utils import timezone
from rest_framework.utils.encoders import JSONEncoder

from tournaments.models import Tournament
from tournaments.webhooks import payloads
from tournaments.webhooks.models import Delivery, Endpoint, Event
from vegas.accounts.models import User

_CoOrganizer = Tournament.co_organizers.through


def listeners(event: Event, tournaments: Collection[Tournament]) -> dict[UUID, list[Endpoint]]:
    """By tournament, the endpoints that want the event and may have it. One query, if there are none."""
    ids = [tournament.pk for tournament in tournaments]
    co_organizers = _CoOrganizer.objects.filter(tournament__in=ids)
    organizing = Q(owner__in={t.organizer_id for t in tournaments}) | Q(owner__in=co_organizers.values("user"))
    near = Q(whole_server=True) | Q(tournament__in=ids) | Q(organizing, tournament=None)
    found = Endpoint.objects.filter(near, enabled=True, owner__is_active=True).select_related("owner")
    endpoints = [endpoint for endpoint in found if event in endpoint.events]
    if not endpoints:
        return {}
    organizers = {(t.pk, t.organizer_id) for t in tournaments} | {*co_organizers.values_list("tournament", "user")}
    listening = defaultdict(list)
    for id in ids:
        for endpoint in endpoints:
            if _covers(endpoint, id, organizing=(id, endpoint.owner_id) in organizers):
                listening[id].append(endpoint)
    return dict(listening)


def _covers(endpoint: Endpoint, tournament_id: UUID, *, organizing: bool) -> bool:
    if endpoint.whole_server:
        return endpoint.owner.is_superuser
    if endpoint.tournament_id:
        return endpoint.tournament_id == tournament_id and (organizing or endpoint.owner.is_superuser)
    return organizing


def still_theirs() -> Q:
    """Deliveries whose endpoint's owner has not lost the tournament since they were stored."""
    co_organizing = _CoOrganizer.objects.filter(tournament=OuterRef("tournament"), user=OuterRef("endpoint__owner"))
    organizing = Tournament.objects.filter(pk=OuterRef("tournament"), organizer=OuterRef("endpoint__owner"))
    return Q(endpoint__owner__is_superuser=True) | Exists(organizing) | Exists(co_organizing)


def store(event: Event, messages: Iterable[tuple[Endpoint, Mapping[str, Any]]]) -> None:
    """Each message is an endpoint and the `data` for it."""
    now = timezone.now()
    deliveries = (
        Delivery(
            endpoint_id=endpoint.pk,
            tournament_id=data["tournament"]["id"],
            event=event,
            body=_encode({"type": event, "timestamp": now, "data": data}),
            next_attempt_at=now,
            created_at=now,
        )
        for endpoint, data in messages
    )
    Delivery.objects.bulk_create(deliveries, batch_size=1000)


def anonymize(erased: User) -> None:
    """Take a deleted account's old names out of stored payloads."""

    def rename(part: payloads.Data) -> payloads.Data:
        return payloads.of_player(erased) if part.get("id") == str(erased.pk) else part

    for delivery in Delivery.objects.filter(body__contains=str(erased.pk)).only("body"):
        Delivery.objects.filter(pk=delivery.pk).update(body=_encode(json.loads(delivery.body, object_hook=rename)))


def _encode(payload: payloads.Data) -> str:
    return json.dumps(payload, cls=JSONEncoder, separators=(",", ":"))
