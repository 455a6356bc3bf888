"""What every operation answers on one database. These run in `vegas manage shell`, for `tests.contract.releases`."""

import json
import sys
from datetime import UTC, datetime

import time_machine
from django.db import transaction

from games.analysis.tasks import solve_owed
from tests.api import Player, url
from tests.contract.replies import operations
from tests.contract.world import Call, build
from tournaments.people.tasks import rate_events, tell_players
from vegas.accounts.models import User
from vegas.accounts.tokens import issue_token

#: Reads that hold the time of day in a zip, or that describe the code and not the data.
_STATUS_ONLY = ("export_standings_xlsx", "export_entrants_xlsx", "get_schema")


def record():
    """Fill an empty database, and print the calls and their answers."""
    calls = build()
    calls["get_daily_deal"].send()  # which opens it
    rated = _play_a_rated_event()
    for sweep in (solve_owed, tell_players, rate_events):
        sweep()
    for id in ("get_standings", "export_standings_csv", "get_deal", "get_archive"):
        calls[f"{id}, of a rated event"] = calls[id].but(ids=calls[id].ids | {"tournament_id": rated["id"]})
    calls["undo"] = _undo_in_a_game_left_half_played()
    now = datetime.now(UTC)
    recorded = {"at": now.isoformat(), "calls": {id: vars(call) for id, call in calls.items()}}
    answers = _answers(calls, now)
    assert not (refused := [id for id, answer in answers.items() if answer["status"] >= 300]), refused
    print(json.dumps(recorded | {"answers": answers}))


def repeat():
    """Read a recording, and print the answers that its calls get now."""
    recorded = json.load(sys.stdin)
    calls = {id: Call(**call) for id, call in recorded["calls"].items()}
    print(json.dumps(_answers(calls, datetime.fromisoformat(recorded["at"]))))


def _signed_in(username):
    player = Player()
    player.token = issue_token(User.objects.get(username=username))
    return player


def _play_a_rated_event():
    host = Player("host", is_staff=True)
    event = host.organize(rated=True, rules={"undo": "safe"}, visibility="public", ranking="matchpoints")
    for name in ("zoe", "max"):
        _signed_in(name).play(event)
    host.close(event)
    assert host.get(url(event))["status"] == "closed"
    return event


def _undo_in_a_game_left_half_played():
    zoe = _signed_in("zoe")
    game = zoe.move(zoe.practise(deal={"pysol": "1"}), "AS>F D D AC>F")
    method, path, _ = operations()["send_moves"]
    return Call(method, path, zoe.token, {"game_id": game["id"]}, {"at": 4, "moves": "U U U U"})


def _answers(calls, moment):
    with time_machine.travel(moment, tick=False):
        return {id: _answer(id, call) for id, call in calls.items()}


def _answer(id, call):
    """Undone afterwards. Other changes hold new ids, so only their status is kept."""
    with transaction.atomic():
        response = call.send()
        answer = {"status": response.status_code}
        if (call.method == "GET" or id == "undo") and id not in _STATUS_ONLY:
            text = response.getvalue().decode()
            lines = "jsonl" in response["Content-Type"]
            answer["body"] = json.loads(text) if "json" in response["Content-Type"] and not lines else text
        if id == "export_me":  # some of its lists come in no order
            for rows in (value for value in answer["body"].values() if isinstance(value, list)):
                rows.sort(key=lambda row: row.get("created_at") or row.get("since") or "")
        transaction.set_rollback(True)
    return answer
