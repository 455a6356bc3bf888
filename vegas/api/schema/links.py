"""Which operations take the ids in a reply. Stateful testers follow these."""

import re
from collections.abc import Iterator

from vegas.api.schema.types import Json

_ID = "$response.body#/id"
_TOURNAMENT = {
    "/tournaments/{": {"tournament_id": _ID, "number": "1", "player_id": "$response.body#/organizer/id"},
    "/invites/{": {"code": "$response.body#/invite_code"},
}
_GAME = {"/games/{": {"game_id": _ID}}
_SAME_TOURNAMENT = {"tournament_id": "$request.path.tournament_id", "number": "1"}

#: For each source: the start of its targets' paths, with the values that it has for them.
_LINKS: dict[str, dict[str, Json]] = {
    "create_tournament": _TOURNAMENT,
    "create_challenge": _TOURNAMENT,
    "join_tournament": {"/tournaments/{tournament_id}/deals/": _SAME_TOURNAMENT},
    "start_practice": _GAME,
    "start_game": _GAME,
    "start_late_game": _GAME,
    "create_series": {
        "/series/{": {"series_id": _ID, "player_id": "$response.body#/organizer/id"},
        "/series/invites/": {"code": "$response.body#/invite_code"},
    },
    "create_competition": {"/competitions/{": {"competition_id": _ID, "stage": "1", "number": "1"}},
    "create_webhook": {"/webhooks/{": {"webhook_id": _ID}},
    "reverify": {"/tournaments/{tournament_id}/verifications/{": {**_SAME_TOURNAMENT, "verification_id": _ID}},
    "request_friend": {"/friends/{": {"player_id": "$response.body#/player/id"}},
    "block_player": {"/blocks/{": {"player_id": "$response.body#/player/id"}},
}


def add_links(operations: dict[str, tuple[str, Json]]) -> None:
    """`operations` holds each one's path and description, by id."""
    for source, targets in _LINKS.items():
        responses = operations[source][1]["responses"]
        responses["201" if "201" in responses else "202"]["links"] = dict(_links(operations, targets))


def _links(operations: dict[str, tuple[str, Json]], targets: dict[str, Json]) -> Iterator[tuple[str, Json]]:
    for id, (path, _) in operations.items():
        names = re.findall(r"{(\w+)}", path)
        for start, values in targets.items():
            if path.startswith(f"/api/v1{start}") and values.keys() >= {*names}:
                yield id, {"operationId": id, "parameters": {name: values[name] for name in names}}
