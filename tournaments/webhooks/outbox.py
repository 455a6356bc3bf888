"""Reading the event log, and storing a delivery for each endpoint that listens."""

import json
from collections import defaultdict
from collections.abc import Collection
from uuid import UUID

from django.db.models import Exists, OuterRef, Q
from rest_framework.utils.encoders import JSONEncoder

from tournaments.models import Tournament
from tournaments.series.models import Occurrence
from tournaments.services.event_log import EventType
from tournaments.webhooks import payloads
from tournaments.webhooks.models import Delivery, Endpoint, WebhookEvent
from vegas.accounts.models import User
from vegas.events.models import Event
from vegas.events.readers import Reader

_CoOrganizer = Tournament.co_organizers.through


def _create_deliveries(events: list[Event]) -> None:
    tournaments = Tournament.objects.in_bulk({event.topic for event in events})
    # Only admins hear of duels, and an admin may be playing one. So they hear nothing until it is over.
    duels = {id for id, tournament in tournaments.items() if tournament.is_duel}
    events = [event for event in events if event.topic not in duels or event.type == EventType.CLOSED]
    listening = _listeners(tournaments.values())
    heard = [
        (event, endpoint)
        for event in events
        for endpoint in listening.get(event.topic, ())
        if event.type in endpoint.events and endpoint.created_at <= event.created_at
    ]
    writer = payloads.PayloadWriter([event for event, _ in heard], tournaments)
    deliveries = (
        Delivery(
            endpoint=endpoint,
            tournament_id=event.topic,
            event=event.type,
            body=_encode(writer.payload(event, endpoint.owner)),
            created_at=event.created_at,
        )
        for event, endpoint in heard
    )
    Delivery.objects.bulk_create(deliveries, batch_size=1000)


reader = Reader("webhooks", WebhookEvent.values, _create_deliveries)


def _listeners(tournaments: Collection[Tournament]) -> dict[UUID | None, list[Endpoint]]:
    """By tournament, the endpoints that may hear of it."""
    ids = [tournament.pk for tournament in tournaments]
    co_organizers = _CoOrganizer.objects.filter(tournament__in=ids)
    organizing = Q(owner__in={t.organizer_id for t in tournaments}) | Q(owner__in=co_organizers.values("user"))
    near = (
        Q(whole_server=True)
        | Q(tournament__in=ids)
        | Q(series__occurrences__tournament__in=ids)
        | Q(organizing, tournament=None)
    )
    endpoints = Endpoint.objects.filter(near, enabled=True, owner__is_active=True).select_related("owner").distinct()
    if not endpoints:
        return {}
    organizers = {(t.pk, t.organizer_id) for t in tournaments} | {*co_organizers.values_list("tournament", "user")}
    series_of = dict(Occurrence.objects.filter(tournament__in=ids).values_list("tournament", "series"))
    listening: dict[UUID | None, list[Endpoint]] = defaultdict(list)
    for id in ids:
        for endpoint in endpoints:
            in_scope = endpoint.series_id in (None, series_of.get(id))
            if in_scope and _covers(endpoint, id, organizing=(id, endpoint.owner_id) in organizers):
                listening[id].append(endpoint)
    return dict(listening)


def _covers(endpoint: Endpoint, tournament_id: UUID, *, organizing: bool) -> bool:
    if endpoint.whole_server:
        return endpoint.owner.is_superuser
    if endpoint.tournament_id:
        return endpoint.tournament_id == tournament_id and (organizing or endpoint.owner.is_superuser)
    return organizing or (endpoint.series_id is not None and endpoint.owner.is_superuser)


def still_theirs() -> Q:
    """Deliveries whose endpoint's owner has not lost the tournament since they were stored."""
    co_organizing = _CoOrganizer.objects.filter(tournament=OuterRef("tournament"), user=OuterRef("endpoint__owner"))
    organizing = Tournament.objects.filter(pk=OuterRef("tournament"), organizer=OuterRef("endpoint__owner"))
    return Q(endpoint__owner__is_superuser=True) | Exists(organizing) | Exists(co_organizing)


def anonymize(erased: User) -> None:
    """Take a deleted account's old names out of stored payloads."""

    def rename(part: payloads.Data) -> payloads.Data:
        return payloads.of_player(erased) if part.get("id") == str(erased.pk) else part

    for delivery in Delivery.objects.filter(body__contains=str(erased.pk)).only("body"):
        Delivery.objects.filter(pk=delivery.pk).update(body=_encode(json.loads(delivery.body, object_hook=rename)))


def _encode(payload: payloads.Data) -> str:
    return json.dumps(payload, cls=JSONEncoder, separators=(",", ":"))
