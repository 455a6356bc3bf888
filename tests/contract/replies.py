"""Holding a reply to the schema. The test client does it to every reply, so nothing undeclared goes unnoticed."""

import json
from functools import cache

import jsonschema_rs
from django.urls import Resolver404, URLResolver, get_resolver, resolve

from vegas.api.schema.document import document
from vegas.http.errors import MEDIA_TYPE


@cache
def operations():
    """By id: (method, path, description)."""
    paths = document().content["paths"]
    return {one["operationId"]: (method.upper(), path, one) for path in paths for method, one in paths[path].items()}


def handlers(resolver=None):
    for pattern in (resolver or get_resolver()).url_patterns:
        if isinstance(pattern, URLResolver):
            yield from handlers(pattern)
        elif view := getattr(pattern.callback, "cls", None):
            yield from (getattr(view, method) for method in view.http_method_names if hasattr(view, method))


def follow(part):
    if "$ref" not in part:
        return part
    *_, section, name = part["$ref"].split("/")
    return document().content["components"][section][name]


def parameters_of(id, place):
    return [one["name"] for one in map(follow, operations()[id][2].get("parameters", ())) if one["in"] == place]


def faults(value, schema):
    """Stricter than the schema, which leaves replies room to grow: a field that it does not name is a fault."""
    errors = _validator(json.dumps(schema)).iter_errors(value)
    return [f"{'.'.join(map(str, error.instance_path))}: {error.message[:300]}" for error in errors]


def check_reply(response):
    request = response.wsgi_request
    if not request.path.startswith("/api/v1/") or request.method == "HEAD":
        return
    if (id := _operation_id(request)) is None:
        assert response["Content-Type"] == MEDIA_TYPE
        return
    declared = operations()[id][2]["responses"].get(str(response.status_code))
    assert declared, f"{id} does not declare {response.status_code}: {response.getvalue()[:300]}"
    declared = follow(declared)
    _check_headers(id, response, declared["headers"])
    if "content" not in declared:
        assert not response.content, f"{id} declares no body"
        return
    content = declared["content"].get(response["Content-Type"].partition(";")[0])
    assert content, f"{id} does not declare {response['Content-Type']}"
    if not response.streaming and "json" in response["Content-Type"]:
        body = json.loads(response.content)
        assert not (found := faults(body, content["schema"])), f"{id} answered outside its schema: {found[:5]}"
        if "x-codes" in declared:
            assert body["code"] in declared["x-codes"], f"{id} does not declare the error {body['code']}"


def _check_headers(id, response, declared):
    for name, header in document().content["components"]["headers"].items():
        if name in declared:
            assert name in response or not header["required"], f"{id} answered without {name}"
        elif not name.startswith("RateLimit-"):
            assert name not in response, f"{id} does not declare {name} on {response.status_code}"


def _operation_id(request):
    try:
        handler = getattr(resolve(request.path_info).func.cls, request.method.lower(), None)
    except Resolver404:
        return None
    return handler.operation.id if hasattr(handler, "operation") else None


@cache
def _validator(schema):
    named = document().content["components"]["schemas"]
    closed = {
        name: one | {"additionalProperties": False} if "properties" in one else one for name, one in named.items()
    }
    return jsonschema_rs.Draft202012Validator(
        {**json.loads(schema), "components": {"schemas": closed}}, validate_formats=True
    )
