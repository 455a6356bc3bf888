"""All that the server keeps about a player, as one JSON object that is written while it is read."""

import json
from collections.abc import Iterable, Iterator
from typing import Any

from django.db.models import F, QuerySet
from django.utils import timezone
from rest_framework.utils.encoders import JSONEncoder

from games.representation import game_json
from games.services import games as game_services
from tournaments import selectors
from tournaments.api.serializers import tournaments_json
from tournaments.desk.models import Link
from tournaments.models import Ruling
from tournaments.people import inbox, placings
from tournaments.people.api.inbox import notices_json
from tournaments.people.api.profiles import profile_json
from tournaments.people.api.serializers import PlayerResultSerializer
from vegas.accounts import friends
from vegas.accounts.api.friends import relation_json
from vegas.accounts.api.serializers import MeSerializer
from vegas.accounts.models import User
from vegas.db.batches import batches
from vegas.partners.models import AppPlayer

BATCH = 200
# Not the review of a flag, which is the organizers' own note.
_RULINGS_SHOWN = ["grant_attempt", "grant_time", "disqualify", "reinstate", "remove"]


def export_of(player: User) -> Iterator[str]:
    game_services.finish_overdue_without_waiting(player.games.all())
    head = {
        "exported_at": timezone.now(),
        "account": MeSerializer(player).data,
        "profile": profile_json(player, player),
    }
    yield _json(head).removesuffix("}")
    for name, rows in _lists(player).items():
        yield f',\n"{name}": ['
        separator = "\n"
        for batch in batches(rows, BATCH):
            yield separator + ",\n".join(map(_json, batch))
            separator = ",\n"
        yield "]"
    yield "}\n"


def _lists(me: User) -> dict[str, Iterable[Any]]:
    """Each is read only when its turn comes. Games and tournaments show just what the API would show now."""
    relations = (row for status in friends.STATUSES for row in _read(friends.relations(me, status), "player", "other"))
    tournaments = _read(selectors.seen_by(me).filter(selectors.involving(me)))
    notices = _read(inbox.notices_of(me), "tournament", "sender", "announcement")
    return {
        "tokens": _values(me.tokens.all(), "id", "created_at", "used_at"),
        "relations": (relation_json(me, row) for row in relations),
        "games": (game_json(game, with_log=True) for game in _read(me.games.order_by("started_at"), "deal")),
        "tournaments": (row for batch in batches(tournaments, BATCH) for row in tournaments_json(batch)),
        "entries": _values(
            me.entries.all(),
            "tournament",
            "status",
            "team",
            "division",
            "extra_attempts",
            "extra_seconds",
            "created_at",
        ),
        "results": (PlayerResultSerializer(row).data for row in _read(placings.placings(me).order_by("entry"))),
        "ratings": _values(
            me.ratings.annotate(tournament=F("rated_tournament__tournament")).order_by("closed_at", "rated_tournament"),
            *("tournament", "closed_at", "rating", "change", "mu", "sigma"),
        ),
        "duel_ratings": _values(
            me.duel_ratings.order_by("duels"), "tournament", "closed_at", "rating", "change", "mu", "sigma"
        ),
        "rulings": _values(
            Ruling.objects.filter(player=me, action__in=_RULINGS_SHOWN), "tournament", "action", "reason", "created_at"
        ),
        "inbox": (row for batch in batches(notices, BATCH) for row in notices_json(me, batch)),
        "series": _values(me.memberships.all(), "series", "removed", "created_at"),
        "reports": _values(me.reports.all(), "player", "tournament", "reason", "status", "created_at"),
        "webhooks": _values(me.webhook_endpoints.all(), "id", "url", "events", "created_at"),
        "listed_addresses": _values(me.listed_addresses.all(), "tournament", "email"),
        "listed_as": _values(Link.objects.filter(player=me), "tournament", "name", "email"),
        "apps": _values(AppPlayer.objects.filter(player=me).annotate(name=F("app__name")), "name", "user_id"),
    }


def _read(rows: QuerySet[Any], *related: str) -> Iterator[Any]:
    return (rows.select_related(*related) if related else rows).iterator(BATCH)


def _values(rows: QuerySet[Any], *fields: str) -> Iterator[Any]:
    return rows.values(*fields).iterator(BATCH)


def _json(value: object) -> str:
    return json.dumps(value, cls=JSONEncoder, ensure_ascii=False)
