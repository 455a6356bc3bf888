"""What the home page shows."""

from typing import Any

from django.http import HttpRequest

from tournaments.desk.admin.permissions import tournaments_of
from tournaments.models import Tournament
from tournaments.overdue import overdue_warning
from vegas.accounts.authentication import user_of
from vegas.celery import MAIN_QUEUE
from vegas.monitoring import heartbeats

_SHOWN = 12


def context(request: HttpRequest) -> dict[str, Any]:
    user, status = user_of(request), Tournament.with_status
    mine = tournaments_of(user).filter(is_challenge=False, competition=None)
    if not user.has_perm("tournaments.view_tournament"):
        mine = mine.none()
    shelves = {
        "Running now": mine.filter(status("open") | status("closing")).order_by("closes_at"),
        "Coming up": mine.filter(status("scheduled") | status("preparing")).order_by("opens_at"),
        "Recently closed": mine.filter(status("closed")).order_by("-closes_at"),
    }
    found = {title: list(tournaments[: _SHOWN + 1]) for title, tournaments in shelves.items()}
    return {
        "shelves": [
            (title, tournaments[:_SHOWN], len(tournaments) > _SHOWN)
            for title, tournaments in found.items()
            if tournaments
        ],
        "quiet": quiet_warning(),
    }


def quiet_warning() -> str:
    quiet = heartbeats.quiet_queues()
    if MAIN_QUEUE in quiet:
        return (
            "The background worker or its scheduler (beat) has gone quiet. Play goes on and deadlines hold, "
            "but no tournament will close until it is back. Tell whoever runs this server."
        )
    if overdue := overdue_warning():
        return overdue
    if quiet:
        return (
            "The solver's worker has gone quiet. Deals chosen by difficulty, par and fair-play flags "
            "will wait until it is back. Tell whoever runs this server."
        )
    return ""
