"""Deleting an account. Its games, entries and ratings stay, so nobody's rank or rating moves."""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Any
from uuid import UUID

from django.contrib.admin.models import LogEntry
from django.db.models import Q
from django.utils import timezone

from tournaments import locks, selectors
from tournaments.models import Tournament
from tournaments.services import entries
from tournaments.services.challenges import TITLE_ENDING
from tournaments.webhooks import outbox
from vegas.accounts import anonymization
from vegas.accounts.models import User
from vegas.exceptions import Problem
from vegas.models import StoredReply

ANONYMOUS_TITLE = "A challenge"


def delete_account(player: User) -> None:
    """The caller has checked the password. Until `erase` commits, a failed deletion can be sent again."""
    anonymization.refuse_last_superuser(player)
    _give_up_seats(player)
    retitled = _retitle_challenges(player)
    user = anonymization.anonymize(player)
    outbox.anonymize(user)
    LogEntry.objects.filter(object_id=str(user.pk)).update(object_repr=user.name)
    # Each names its organizer, so its ETag must change.
    user.organized.update(updated_at=timezone.now())
    _scrub_stored_replies(user, retitled)


def _give_up_seats(player: User) -> None:
    """So that no tournament waits for someone who will never play. An entry with a game stands."""
    running = Tournament.objects.filter(state__in=[Tournament.State.PREPARING, Tournament.State.READY])
    for id in running.filter(selectors.entered_by(player) | selectors.inviting(player)).values_list("pk", flat=True):
        with suppress(Problem):
            entries.withdraw(player, id)


def _retitle_challenges(player: User) -> dict[UUID, str]:
    """Under any name that the player has had, and through the rematches that took it on. Returns the new titles."""
    retitled = {}
    own = player.organized.filter(is_challenge=True, rematch_of=None, name__endswith=TITLE_ENDING)
    for first_id, title in own.values_list("pk", "name"):
        family, latest = [], [first_id]
        while latest:
            family += latest
            latest = list(Tournament.objects.filter(rematch_of__in=latest).values_list("pk", flat=True))
        # The first goes last, since it is how a second try would find the rest.
        for id in reversed(family):
            with locks.lock_tournament(id) as tournament:
                if tournament.name.startswith(title):
                    retitled[id] = tournament.name = ANONYMOUS_TITLE + tournament.name.removeprefix(title)
                    tournament.save()
    return retitled


def _scrub_stored_replies(user: User, retitled: Mapping[UUID, str]) -> None:
    """They are edited and not dropped, since another player's retry must still create nothing."""
    names = {str(id): {"name": name} for id, name in retitled.items()}
    names[str(user.pk)] = {"username": user.username, "name": user.name, "email": ""}

    def anonymous(thing: dict[str, Any]) -> dict[str, Any]:
        replacements = names.get(str(thing.get("id")), {})
        return {field: replacements.get(field, value) for field, value in thing.items()}

    mentioning = Q(body__contains=str(user.pk)) | Q(body__contains=TITLE_ENDING)
    for key, body in StoredReply.objects.filter(mentioning).values_list("key", "body"):
        if (scrubbed := json.dumps(json.loads(body, object_hook=anonymous))) != body:
            StoredReply.objects.filter(key=key).update(body=scrubbed)
