"""Every route of the real URL map, and the table that says who gets what from each."""

import re
from pathlib import Path

from django.urls import URLResolver, get_resolver

from tournaments.desk.admin.views import actions, series, spreadsheets
from tournaments.desk.spreadsheets.exporting import MEDIA_TYPES

ROLES = ["anonymous", "stranger", "entrant", "rival", "organizer", "superuser"]
_API_ROLES = [*ROLES[:5], "backend", "suspended"]

# One pattern serves many pages here, and each needs its row.
_PAGES_OF = {
    "desk-act": [{"name": name} for name in actions.TOURNAMENT_ACTIONS],
    "desk-player-act": [{"name": name} for name in actions.PLAYER_ACTIONS],
    "desk-series-act": [{"name": name} for name in series._ACTS],
    "desk-export": [{"what": what, "format": format} for what in spreadsheets._EXPORTS for format in MEDIA_TYPES],
}


def routes(patterns=None, prefix="/"):
    """Like `GET /api/v1/games/{game_id}/`."""
    for pattern in get_resolver().url_patterns if patterns is None else patterns:
        path = prefix + re.sub(r"\(\?P<(\w+)>.*?\)|<(?:\w+:)?(\w+)>", r"{\1\2}", str(pattern.pattern)).strip("^$")
        if isinstance(pattern, URLResolver):
            yield from routes(pattern.url_patterns, path)
            continue
        for parts in _PAGES_OF.get(pattern.name, [{}]):
            page = re.sub(r"{(\w+)}", lambda blank, parts=parts: parts.get(blank[1], blank[0]), path)
            yield from (f"{method} {page}" for method in _methods(pattern.callback))


def _methods(view):
    """A page does not say which it takes, so it gets both that a browser sends."""
    if api := getattr(view, "cls", None):
        return [method.upper() for method in api.http_method_names if hasattr(api, method)]
    return ["GET", "POST"]


def roles_for(route):
    return _API_ROLES if " /api/v1/" in route else ROLES[: 5 + route.count(" /admin/")]


def table():
    """By route, the outcomes `before` and `after` the close, each by role."""
    rows, prefix = {}, ""
    for line in Path(__file__).with_name("table.txt").read_text().splitlines():
        if line.startswith("["):
            prefix = line[1 : line.index("]")]
        elif line and not line.startswith("#"):
            before, _, after = line.partition("|")
            methods, path, *before = before.split()
            outcomes = {"before": before, "after": after.split() or before}
            for method in methods.split(","):
                route = f"{method} {prefix}{path[1:]}"
                assert route not in rows, f"{route} has two rows"
                rows[route] = {
                    when: dict(zip(roles_for(route), cells, strict=True)) for when, cells in outcomes.items()
                }
    return rows
