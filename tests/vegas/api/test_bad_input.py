import json

import pytest
from django.db import OperationalError

from tests.api import FIRST, later
from vegas.api.parsers import MAX_BODY_BYTES, MAX_DEPTH, MAX_ITEMS


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"{", "not JSON"),
        (b"[]", "JSON object"),
        (b"null", "JSON object"),
        (b'{"rules": "\xff"}', "not UTF-8"),
        (b'{"deal": {"seed": "a\\u0000b"}}', "NUL"),
        (b'{"deal": {"seed": "\\ud800"}}', "surrogate"),
        (b'{"\\ud800": 1}', "surrogate"),
        (b'{"rules": NaN}', "finite"),
        (b'{"rules": 1e999}', "finite"),
        (b'{"rules": ' + b"9" * 5000 + b"}", "digits"),
        (b'{"rules": "vegas", "rules": "vegas3"}', "twice"),
        (b'{"rules": ' + b"[" * MAX_DEPTH + b"]" * MAX_DEPTH + b"}", "levels deep"),
        (b"[" * 100_000, "levels deep"),
        (json.dumps({"rules": [0] * (MAX_ITEMS + 1)}).encode(), "items at most"),
        (b'{"rulez": "vegas"}', "rulez"),
        (b'{"rules": {"drawn": 3}}', "drawn"),
        (b'{"rules": {"draw": true}}', "draw must be"),
        (b'{"difficulty": ["any"]}', "Use one of"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_bad_body_is_refused_with_its_cause(ann, body, cause):
    response = ann.send("POST", "/games/", body)
    problem = response.json()
    assert (response.status_code, response["Content-Type"]) == (400, "application/problem+json")
    assert (problem["status"], problem["title"], problem["code"]) == (400, "Bad Request", "invalid")
    assert cause in problem["detail"]
    assert problem["errors"]


@pytest.mark.parametrize("body", [b"", b" \r\n", b"\xef\xbb\xbf{}"])
def test_an_empty_body_or_a_byte_order_mark_is_no_mistake(ann, body):
    assert ann.post("/games/", body, 201)["status"] == "playing"


def test_a_body_over_the_limit_is_too_large(anonymous):
    assert anonymous.post("/replays/", {"deal": FIRST, "moves": " " * MAX_BODY_BYTES}, 413)["code"] == "too_large"


@pytest.mark.parametrize("media_type", ["application/x-www-form-urlencoded", "multipart/form-data", "text/plain"])
def test_a_body_that_is_not_labelled_json_says_what_to_send(ann, media_type):
    assert "application/json" in ann.post("/games/", b"{}", 415, content_type=media_type)["detail"]


def test_a_route_with_no_body_refuses_fields(ann):
    assert "token" in ann.post("/auth/logout/", {"token": "x"}, 400)["errors"]


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("closes_at", "2999-01-01T20:00:00"),
        ("closes_at", "2999-01-01"),
        ("closes_at", "9999-12-31T23:59:59-23:00"),
        ("closes_at", 5),
        ("name", 5),
        ("name", "\u202e\n"),
        ("name", "x" * 121),
        ("attempts", "2"),
        ("attempts", True),
        ("attempts", 10**30),
        ("rated", "yes"),
        ("tiebreak", ""),
        ("deals", {"seed": "x"}),
        ("deals", [FIRST, {"seed": ""}]),
        ("deals", [FIRST] * 101),
        ("time_zone", "../../etc/passwd"),
        ("time_zone", "Europe"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_wrong_value_is_refused_under_its_field(ann, field, value):
    assert list(ann.organize(400, **{field: value})["errors"]) == [field]


def test_times_come_back_in_utc(ann):
    assert ann.organize(closes_at="2999-01-01T20:00:00+01:00")["closes_at"] == "2999-01-01T19:00:00Z"


def test_a_route_works_without_its_trailing_slash(ann):
    event = ann.post("/tournaments", {"name": "Friday", "closes_at": later(hours=1)}, 201)
    assert ann.get(f"/tournaments/{event['id']}")["name"] == "Friday"


def test_a_file_is_served_with_a_trailing_slash_too(ann):
    assert ann.send("GET", f"/tournaments/{ann.organize()['id']}/standings.csv/").status_code == 200


@pytest.mark.parametrize("path", ["/nowhere", "/games/not-an-id/", "/games/%00/", "/invites/%00%ff/"])
def test_an_unknown_route_or_id_is_a_problem_too(ann, path):
    assert ann.get(path, 404)["code"] == "not_found"


def test_a_wrong_method_names_the_right_ones(ann):
    response = ann.send("PUT", "/replays/")
    assert (response.json()["code"], "POST" in response["Allow"]) == ("method_not_allowed", True)


@pytest.mark.parametrize("header", ["", "Bearer", "Bearer \xff", "Basic abc", "Bearer vegas_wrong"])
def test_a_missing_or_bad_token_is_unauthenticated(anonymous, header):
    assert anonymous.get("/games/", 401, authorization=header)["code"] == "unauthenticated"


def test_a_browsers_accept_header_still_gets_json(anonymous):
    assert anonymous.get("/tournaments/?format=xml", accept="text/html") == {"results": [], "next": None}


def test_a_database_that_fails_is_unavailable_and_not_a_fault(ann, monkeypatch):
    def fail(*args):
        raise OperationalError

    monkeypatch.setattr("games.services.games.start_practice", fail)
    response = ann.send("POST", "/games/")
    assert (response.status_code, response["Retry-After"]) == (503, "2")


def test_an_empty_body_labelled_as_a_form_keeps_every_default(ann):
    challenge = ann.post("/challenges/", status=201, content_type="application/x-www-form-urlencoded")
    assert challenge["allow_guests"] is True
