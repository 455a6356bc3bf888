"""One `Operation`, in OpenAPI."""

import inspect
import re
from http import HTTPStatus
from typing import Any

from drf_spectacular.plumbing import ComponentRegistry

from vegas.api.schema import headers, problems
from vegas.api.schema.tags import tag_of
from vegas.api.schema.types import Json, Types
from vegas.api.views import Operation, SerializerClass
from vegas.events import stream
from vegas.exceptions import CODES
from vegas.http import errors

JSON = "application/json"

_CREDENTIALS = {
    "token": "A player's token, from `register`, `create_guest` or `log_in`.",
    "appKey": "An app's key, made in the admin panel.",
    "screenKey": "A projector's key: what follows the # in the `url` of `get_screen`.",
}
_PATH_TYPES: dict[str, Json] = {
    "uuid": {"type": "string", "format": "uuid"},
    "int": {"type": "integer", "minimum": 1},
    "str": {"type": "string", "minLength": 1},
}


class Schema(Types):
    declared: Operation

    def get_operation(
        self, path: str, path_regex: str, path_prefix: str, method: str, registry: ComponentRegistry
    ) -> Json:
        self.registry, self.method = registry, method.upper()
        handler = getattr(self.view, method.lower())
        self.declared = handler.operation
        summary, _, rest = (inspect.getdoc(handler) or "").partition(". ")
        ids = re.findall(r"<(\w+):(\w+)>", path_regex)
        operation = {
            "operationId": self.declared.id,
            "summary": summary.removesuffix("."),
            "description": f"{rest}\n\n{self._rate()}".strip(),
            "tags": [getattr(self.view, "schema_tag", "") or tag_of(path)],
            "parameters": [*(_path_parameter(*pair) for pair in ids), *self._query(), *self._sent_headers()],
            "requestBody": self._body(),
            "responses": dict(sorted({**self._replies(), **self._problems(has_ids=bool(ids))}.items())),
        }
        return {key: value for key, value in operation.items() if value} | {"security": self._security()}

    def _rate(self) -> str:
        rate = self.declared.rate_for(self.method)
        return f"Rate limit: {rate.limit:,} {rate.what} in {rate.seconds // 60} min."

    def _security(self) -> list[Json]:
        reads_token = bool(self.view.authentication_classes)
        if self.declared.public and not reads_token:
            return []
        # A caller who must be known, and is not a player, has a key.
        name = "token" if reads_token else getattr(self.view, "schema_key", "appKey")
        self.component("securitySchemes", name, {"type": "http", "scheme": "bearer", "description": _CREDENTIALS[name]})
        return [{name: []}, {}] if self.declared.public else [{name: []}]

    def _query(self) -> list[Json]:
        parameters = []
        for name, field in self.declared.query().fields.items() if self.declared.query else ():  # type: ignore[attr-defined]
            schema = self.field(field, "request")
            described = {"description": schema.pop("description")} if "description" in schema else {}
            parameters.append({"name": name, "in": "query", "required": field.required, **described, "schema": schema})
        return parameters

    def _sent_headers(self) -> list[Json]:
        names = ["IfNoneMatch"] if 304 in self.declared.replies else []
        if stream.MEDIA_TYPE in self.declared.replies.values():
            names.append("LastEventId")
        if self.declared.creates:
            names.append("SecretIdempotencyKey" if self.declared.public else "IdempotencyKey")
        return [self.component("parameters", name, headers.SENT[name]) for name in names]

    def _body(self) -> Json | None:
        if not self.declared.body:
            return None
        serializer: Any = self.declared.body(partial=self.method == "PATCH")
        body = self.resolve_serializer(serializer, "request")
        return {"required": "required" in body.schema, "content": {JSON: {"schema": body.ref}}}

    def _replies(self) -> dict[str, Json]:
        return {str(status): self._reply(status, shape) for status, shape in self.declared.replies.items()}

    def _reply(self, status: int, shape: SerializerClass | str | None) -> Json:
        replies = self.declared.replies
        optional = {
            "ETag": 304 in replies,
            "Idempotent-Replayed": self.declared.creates,
            "Retry-After": status == 202 and 200 in replies,
            "Content-Disposition": isinstance(shape, str) and shape != stream.MEDIA_TYPE and 304 not in replies,
        }
        names = [*headers.RATE, *(name for name, sent in optional.items() if sent)]
        reply = {"description": HTTPStatus(status).phrase, "headers": self._read_headers(names)}
        if shape == stream.MEDIA_TYPE:
            return reply | {"content": {shape: {"schema": {"type": "string"}}}}
        if isinstance(shape, str):
            file = {"type": "object"} if shape == JSON else {"type": "string", "format": "binary"}
            return reply | {"content": {shape: {"schema": file}}}
        return reply | {"content": {JSON: {"schema": self.shape(shape)}}} if shape else reply

    def _problems(self, *, has_ids: bool) -> dict[str, Json]:
        traits = {"has_body": self.method != "GET", "reads_token": bool(self.view.authentication_classes)}
        by_status = problems.codes_of(self.declared, has_ids=has_ids, **traits)
        return {str(status): self._problem(codes) for status, codes in by_status.items()}

    def _problem(self, codes: list[str]) -> Json:
        examples = {code: self.component("examples", code, {"value": problems.problem_example(code)}) for code in codes}
        waiting = ["Retry-After"] if problems.TEMPORARY & {*codes} else []
        reply = {
            "description": "\n\n".join(f"`{code}`: {CODES[code][1]}" for code in codes),
            "x-codes": codes,
            "headers": self._read_headers([*waiting, *(headers.RATE if "throttled" in codes else ())]),
            "content": {
                errors.MEDIA_TYPE: {"schema": self.named(problems.problem_schema(codes, self)), "examples": examples}
            },
        }
        return self.component("responses", "-".join(codes), reply)

    def _read_headers(self, names: list[str]) -> dict[str, Any]:
        return {name: self.component("headers", name, headers.READ[name]) for name in (*headers.ALWAYS, *names)}


def _path_parameter(converter: str, name: str) -> Json:
    return {"name": name, "in": "path", "required": True, "schema": dict(_PATH_TYPES[converter])}
