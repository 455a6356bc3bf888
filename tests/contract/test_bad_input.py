"""Each route's good request, spoiled in one place at a time. The client holds every reply to the schema."""

import json

import pytest

from tests.contract.replies import follow, operations, parameters_of
from vegas.api.parsers import MAX_BODY_BYTES, MAX_DEPTH, MAX_ITEMS

pytestmark = pytest.mark.slow

#: As JSON. No field takes any of them, but for the object, which `metadata` does.
NEVER = [b'"a\\u0000b"', b'"\\ud800"', b'"\xff"', b"9" * 5000, b"1e999", b"NaN", b"1.5", b'{"a": {}}', b"[[[]]]"]
#: Some fields take some of them.
ODD = [None, True, -1, 0, 2**31, 2**63, 10**150, "", " ", "x" * 5000, "\u202e\uffff💥", "٣", [], [None], [""], {}]
#: As they stand in a URL.
ESCAPED = ["%00", "%ED%A0%80", "%FF", "-1", "0", str(2**63), "9" * 5000, "1e9", "%D9%A3", "x" * 5000, "%20"]
HEADERS = ["\0", "\xff\xfe", "9" * 5000, '"', "", "Bearer \0", "Bearer \xed\xa0\x80"]


@pytest.fixture
def outcomes(undone):
    """`outcomes(statuses, cases)` lists the cases, each a label and what sends it, that got any other status."""

    def outcomes(statuses, cases):
        got = []
        for label, send in cases:
            with undone():
                try:
                    got.append((ascii(label)[:120], send().status_code))
                except Exception as error:
                    got.append((ascii(label)[:120], repr(error)[:200]))
        assert got
        return [(label, status) for label, status in got if status not in statuses]

    return outcomes


def fields_of(id):
    body = operations()[id][2].get("requestBody")
    return follow(body["content"]["application/json"]["schema"])["properties"] if body else {}


def with_field(call, field, text):
    return call.but(body=json.dumps({**call.body, field: "?"}).encode().replace(b'"?"', text))


def changes(calls):
    return [(id, call) for id, call in calls.items() if call.method != "GET"]


def test_what_no_field_can_hold_is_invalid_in_every_field(calls, outcomes):
    cases = (
        ((id, field, text), with_field(call, field, text).send)
        for id, call in calls.items()
        for field in fields_of(id)
        for text in NEVER
        if (field, text) != ("metadata", b'{"a": {}}')
    )
    assert outcomes({400}, cases) == []


def test_an_odd_value_in_any_field_is_taken_or_refused_but_never_a_fault(calls, outcomes):
    cases = (
        ((id, field, value), call.but(body=call.body | {field: value}).send)
        for id, call in calls.items()
        for field in fields_of(id)
        for value in ODD
    )
    assert outcomes(range(200, 500), cases) == []


@pytest.mark.parametrize(
    ("body", "status"),
    [
        (b"{", 400),
        (b"[]", 400),
        (b"\xff\xfe{\0}\0", 400),
        (b'{"a\\u0000": 1}', 400),
        (b'{"unheard_of": 1}', 400),
        (b'{"a": ' + b"[" * MAX_DEPTH + b"]" * MAX_DEPTH + b"}", 400),
        (json.dumps({"a": [0] * (MAX_ITEMS + 1)}).encode(), 400),
        (b" " * (MAX_BODY_BYTES + 1), 413),
    ],
    ids=["cut off", "a list", "UTF-16", "NUL in a name", "unknown", "too deep", "too long", "too large"],
)
def test_a_bad_body_is_refused_by_every_route(calls, outcomes, body, status):
    assert outcomes({status}, ((id, call.but(body=body).send) for id, call in changes(calls))) == []


@pytest.mark.parametrize(
    "media_type", ["text/plain", "application/x-www-form-urlencoded", "multipart/form-data; boundary=x", "\xff/\0;="]
)
def test_another_media_type_is_refused_by_every_route(calls, outcomes, media_type):
    cases = ((id, lambda call=call: call.but(body=b"{}").send(content_type=media_type)) for id, call in changes(calls))
    assert outcomes({415}, cases) == []


def test_a_bad_id_in_any_path_is_not_found(calls, outcomes):
    cases = (
        ((id, name, text), call.but(ids=call.ids | {name: text}).send)
        for id, call in calls.items()
        for name in call.ids
        for text in ESCAPED
    )
    assert outcomes({404}, cases) == []


def test_a_bad_value_in_any_query_parameter_is_invalid(calls, outcomes):
    # These are a large limit, a number 3 and false. An app's id for a user may be any text.
    fine = {
        ("limit", str(2**63)),
        *((name, "%D9%A3") for name in ("limit", "deal")),
        *((name, "0") for name in ("mine", "friends", "unread", "featured", "metadata")),
        *(("user_id", text) for text in ESCAPED if text != "%00" and len(text) < 100),
    }
    cases = (
        ((id, name, text), lambda call=call, query=f"?{name}={text}": call.send(query))
        for id, call in calls.items()
        for name in parameters_of(id, "query")
        for text in ESCAPED
        if (name, text) not in fine
    )
    # The third season is well formed, and absent.
    assert outcomes({400}, cases) == [(ascii(("get_season_table", "season", "%D9%A3")), 404)]


@pytest.mark.parametrize("query", ["?%00=%FF&%ED%A0%80", "?" + "a&" * 2000], ids=["unreadable", "endless"])
def test_a_query_that_a_route_does_not_expect_is_never_a_fault(calls, outcomes, query):
    cases = ((id, lambda call=call: call.send(query)) for id, call in calls.items())
    assert outcomes(range(200, 401), cases) == []


def test_a_bad_token_is_unauthenticated_wherever_one_is_read(calls, outcomes):
    cases = (
        ((id, text), lambda call=call, text=text: call.send(authorization=text))
        for id, call in calls.items()
        for text in filter(None, HEADERS)
        if operations()[id][2]["security"]
    )
    assert outcomes({401}, cases) == []


def test_a_bad_idempotency_key_is_invalid_wherever_one_is_read(calls, outcomes):
    cases = (
        ((id, text), lambda call=call, text=text: call.send(idempotency_key=text))
        for id, call in calls.items()
        for text in HEADERS
        if "Idempotency-Key" in parameters_of(id, "header") and text != '"'
    )
    assert outcomes({400}, cases) == []


def test_nonsense_in_a_header_that_only_advises_is_ignored(calls, outcomes, settings):
    settings.TRUSTED_PROXIES = 1
    names = ["accept", "if_none_match", "x_request_id", "x_forwarded_for", "origin", "cookie"]
    cases = (
        ((id, text), lambda call=call, text=text: call.send(**dict.fromkeys(names, text)))
        for id, call in calls.items()
        for text in HEADERS[:4]
    )
    assert outcomes(range(200, 300), cases) == []
