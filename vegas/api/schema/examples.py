"""An example of each body and reply, composed from the values in examples.yaml."""

from pathlib import Path
from typing import Any

import yaml

from vegas.api.schema.types import Json

_BY_TYPE = {"integer": 1, "number": 1.5, "boolean": False, "string": "…"}


class Examples:
    def __init__(self, components: Json) -> None:
        self.components = components
        self.values = yaml.safe_load(Path(__file__).with_name("examples.yaml").read_bytes())

    def add_to(self, operation: Json) -> None:
        for parameter in operation.get("parameters", ()):
            if parameter.get("in") == "path":
                parameter["example"] = self.values["parameters"].get(parameter["name"], self._of(parameter["schema"]))
        for message in (operation.get("requestBody", {}), *operation["responses"].values()):
            for content in message.get("content", {}).values():
                name = content["schema"].get("$ref", "").rpartition("/")[2]
                if value := self._of(content["schema"]) if name else self.values["files"].get(operation["operationId"]):
                    name = name or operation["operationId"]
                    self.components["examples"][name] = {"value": value}
                    content["examples"] = {"example": {"$ref": f"#/components/examples/{name}"}}

    def _of(self, schema: Json, owner: str = "", field: str = "") -> Any:
        if "$ref" in schema:
            name = schema["$ref"].rpartition("/")[2]
            if name in self.values["types"]:
                return self.values["types"][name]
            return self._of(self.components["schemas"][name], name)
        if options := schema.get("oneOf") or schema.get("allOf"):
            return self._of(options[0], owner, field)
        if "enum" in schema:
            return schema["enum"][0]
        kind = schema["type"] if isinstance(schema["type"], str) else schema["type"][0]
        if kind == "object":
            return self._object(schema, owner)
        if kind == "array":
            return [self._of(schema["items"], owner, field)]
        return self.values["formats"].get(schema.get("format"), _BY_TYPE[kind])

    def _object(self, schema: Json, name: str) -> Json:
        """Its required fields, and any other that the table gives it by name."""
        own = self.values["shapes"].get(name, {})
        given = self.values["fields"] | own
        return {
            field: given[field] if field in given else self._of(inner, name, field)
            for field, inner in schema.get("properties", {}).items()
            if field in own or field in schema.get("required", ())
        }
