import json

import pytest
from django.core.management import call_command

from games.services import games as game_services
from tests.contract.files import COMMITTED, read_yaml
from tests.contract.replies import faults, follow, handlers, operations
from vegas.api.schema.document import document
from vegas.exceptions import CODES, Problem


def example(name):
    return document().content["components"]["examples"][name]["value"]


@pytest.mark.slow
def test_it_is_valid_openapi_and_made_with_no_warning(tmp_path):
    import schemathesis  # `make test` does not install it

    call_command("spectacular", "--fail-on-warn", "--format", "openapi-json", "--file", tmp_path / "schema.json")
    schemathesis.openapi.from_path(tmp_path / "schema.json").validate()


def test_the_committed_schema_is_the_served_one(anonymous):
    served = anonymous.get("/schema/")
    if read_yaml(COMMITTED.read_bytes()) != served:
        pytest.fail("docs/openapi.yaml is stale. Run: make schema", pytrace=False)


def test_every_handler_is_in_it_under_an_id_of_its_own():
    assert sorted(handler.operation.id for handler in handlers()) == sorted(operations())


def test_every_operation_has_a_summary_and_a_described_tag():
    tags = [[tag["name"]] for tag in document().content["tags"]]
    assert [id for id, (*_, one) in operations().items() if not (one.get("summary") and one["tags"] in tags)] == []


def test_every_body_and_reply_has_an_example_that_fits():
    for id, (*_, operation) in operations().items():
        for message in (operation.get("requestBody", {}), *map(follow, operation["responses"].values())):
            for content in message.get("content", {}).values():
                assert content.get("examples"), f"Give {id} an example, in vegas/api/schema/examples.yaml"
                for shown in content["examples"].values():
                    assert faults(follow(shown)["value"], content["schema"]) == [], id


def test_no_example_has_a_placeholder_for_text():
    examples = document().content["components"]["examples"]
    assert [name for name in examples if '"…"' in json.dumps(example(name), ensure_ascii=False)] == []


def test_the_example_position_is_what_the_example_replay_gives(anonymous):
    assert anonymous.post("/replays/", example("ReplayBody")) == example("Position")


def test_the_example_board_is_what_the_example_moves_give(ann):
    game = ann.post("/games/", example("PracticeBody"), 201)
    assert ann.post(f"/games/{game['id']}/moves/", example("MovesBody"))["board"] == example("Game")["board"]


@pytest.mark.slow
def test_every_example_request_succeeds(calls, undone):
    refused = {}
    for id, call in calls.items():
        with undone():
            if (response := call.send()).status_code >= 300:
                refused[id] = response.json()["detail"]
    assert refused == {}


@pytest.mark.slow
def test_the_operations_that_need_a_token_are_those_that_say_so(calls, undone, ann):
    # Without a token, a stream needs something to follow.
    queries = {"stream_events": f"?tournament={ann.organize(visibility='public')['id']}"}
    for id, call in calls.items():
        security = operations()[id][2]["security"]
        with undone():
            status = call.send(queries.get(id, ""), authorization="").status_code
            assert (status == 401) == bool(security and {} not in security), id
        with undone():
            assert (call.but(token="wrong").send().status_code == 401) == bool(security), id


def test_every_code_belongs_to_some_operation():
    declared = {code for reply in document().content["components"]["responses"].values() for code in reply["x-codes"]}
    assert CODES.keys() - declared == {"method_not_allowed"}


@pytest.mark.parametrize(
    ("problem", "complaint"),
    [
        (Problem("full", "No room."), "does not declare the error full"),
        (Problem("not_found", "No."), "does not declare 404"),
        (Problem("preparing", "Wait.", cards=52), "outside its schema"),
    ],
)
def test_a_reply_that_its_route_does_not_declare_fails_whichever_test_meets_it(ann, monkeypatch, problem, complaint):
    def refuse(*args):
        raise problem

    monkeypatch.setattr(game_services, "start_practice", refuse)
    with pytest.raises(AssertionError, match=complaint):
        ann.send("POST", "/games/")
