from copy import deepcopy
from functools import reduce
from operator import getitem

import pytest

from tests.contract.compatibility import breaks
from tests.contract.files import RELEASED, name_of, released
from vegas.api.schema.document import document

GONE = object()
GAMES, REPLAYS = "paths /api/v1/games/", "paths /api/v1/replays/ post"
TYPES = "components schemas"
TEXT = {"type": "string"}


def after(place, change):
    """What breaks once the part of the schema at `place` is replaced, passed through a function or GONE."""
    schema = deepcopy(document().content)
    *way, last = [int(step) if len(step) == 1 else step for step in place.split()]
    parent = reduce(getitem, way, schema)
    if change is GONE:
        del parent[last]
    else:
        parent[last] = change(parent[last]) if callable(change) else change
    return breaks(document().content, schema)


def test_no_released_schema_is_broken():
    assert {name: found for name, old in released().items() if (found := breaks(old, document().content))} == {}


def test_a_released_schema_is_never_rewritten():
    files = list(RELEASED.glob("*.json"))
    assert files
    assert [path.name for path in files] == [name_of(path.read_bytes()) for path in files]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("place", "change", "complaint"),
    [
        (f"{GAMES} get", GONE, "GET /api/v1/games/ is gone"),
        (f"{GAMES} get operationId", "my_games", "list_games: its operationId changed"),
        (f"{GAMES} get parameters 0", GONE, "list_games: limit is gone"),
        (f"{GAMES} get parameters 0 required", True, "list_games: limit is now required"),
        (f"{GAMES} get parameters 0 schema default", 10, "list_games: limit: its default changed"),
        (f"{GAMES} post requestBody required", True, "start_practice: body is now required"),
        (f"{GAMES} post responses 200", {}, "start_practice: 200 is a new success"),
        (f"{GAMES} post responses 201", GONE, "start_practice: 201 is gone"),
        (f"{GAMES} post responses 201 headers X-Server-Time", GONE, "start_practice: 201: X-Server-Time is gone"),
        (f"{REPLAYS} security", [{"token": []}], "replay: its credentials changed"),
        ("components responses illegal_move x-codes", ["bad_move"], "replay: 422: illegal_move is gone"),
        (f"{TYPES} Game properties moves", GONE, "Game.moves is gone"),
        (f"{TYPES} Game properties score", TEXT, "Game.score may now be string"),
        (f"{TYPES} Game properties score type", ["integer", "null"], "Game.score may now be null"),
        (f"{TYPES} Game properties id format", GONE, "Game.id: its format changed"),
        (f"{TYPES} Game required", lambda names: {*names} - {"won"}, "Game.won is now optional"),
        (f"{TYPES} Game properties deal", {"$ref": "#/components/schemas/Layout"}, "Game.deal may now be Layout"),
        (f"{TYPES} Column properties up items", TEXT, "Column.up[] may now be string"),
        (f"{TYPES} GameStatus enum", ["playing", "over"], "GameStatus: finished is gone"),
        (f"{TYPES} ReplayBody required", lambda names: [*names, "rules"], "ReplayBody.rules is now required"),
        (f"{TYPES} GuestBody properties name maxLength", 59, "GuestBody.name: its maxLength changed"),
        (f"{TYPES} MovesBody properties at minimum", 1, "MovesBody.at: its minimum changed"),
        (f"{TYPES} MovesInput oneOf 1", GONE, "MovesInput no longer takes array"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_break_is_named(place, change, complaint):
    assert complaint in after(place, change)


@pytest.mark.parametrize(
    ("place", "change"),
    [
        ("paths /api/v1/more/", {}),
        (f"{GAMES} get summary", "Other words"),
        (f"{GAMES} get security", lambda ways: [*ways, {}]),
        (f"{TYPES} Game properties more", TEXT),
        (f"{TYPES} Game required", lambda names: [*names, "moves"]),
        (f"{TYPES} ReplayBody properties more", TEXT),
        (f"{TYPES} GuestBody properties name maxLength", 61),
        (f"{TYPES} Preset enum", lambda names: [*names, "more"]),
    ],
)
def test_an_addition_breaks_nothing(place, change):
    assert after(place, change) == []
