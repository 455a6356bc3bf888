"""What schemathesis loads: real tokens and ids for its requests, and a check of each route's error codes."""

import json
import os
import re
from pathlib import Path

import schemathesis

FOLDER = Path(os.environ["TEST_WORLD"])
CALLS = json.loads((FOLDER / "calls.json").read_bytes())
HOOK_URL = CALLS["create_webhook"]["body"]["url"]
WELL_FORMED = {"code": r"[^/]+", "number": r"[3-9]|\d{2,}"}
UUID = r"[0-9a-f-]{36}"

#: Every id that the server has given out, so that one which came by a link is left as it is.
issued = set()


def _id_of(case):
    return case.operation.definition.raw["operationId"]


@schemathesis.hook
def before_call(context, case, kwargs):
    call = CALLS[_id_of(case)]
    for name, value in (case.path_parameters or {}).items():
        if str(value) not in issued and re.fullmatch(WELL_FORMED.get(name, UUID), str(value)):
            case.path_parameters[name] = call["ids"][name]
    case.headers["Authorization"] = f"Bearer {call['token']}"
    # Only the server's own loopback address, which its guard refuses, so that nothing is looked up or contacted.
    if "/webhooks/" in case.path and isinstance(case.body, dict) and isinstance(case.body.get("url"), str):
        case.body["url"] = HOOK_URL


@schemathesis.hook
def after_call(context, case, response):
    if response.status_code in (201, 202):
        issued.update(re.findall(r'"(?:id|invite_code)":"([^"]+)"', response.content.decode()))
    with (FOLDER / "statuses").open("a") as statuses:
        print(_id_of(case), response.status_code, file=statuses)


@schemathesis.check
def declared_code(context, response, case):
    declared = case.operation.definition.raw["responses"].get(str(response.status_code), {})
    if "$ref" in declared and case.method == case.operation.method.upper():
        codes = case.operation.schema.raw_schema["components"]["responses"][declared["$ref"].split("/")[-1]]["x-codes"]
        assert response.json()["code"] in codes, f"The code {response.json()['code']} is not among {codes}."
