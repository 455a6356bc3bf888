"""Bodies and shapes as named JSON Schemas. Generated clients take these names, so they never change."""

from typing import Any

from django.core.exceptions import FieldDoesNotExist
from drf_spectacular.openapi import AutoSchema
from drf_spectacular.plumbing import ResolvedComponent, append_meta, build_choice_field
from drf_spectacular.utils import Direction
from rest_framework import serializers

from vegas.api.fields import SHARED_CHOICES

Json = dict[str, Any]


class Types(AutoSchema):
    """A field may state its own `json_schema`, in which each part with an `x-name` becomes a component."""

    def component(self, section: str, name: str, content: Json) -> Json:
        """A reference to `content`, which is written once."""
        component = ResolvedComponent(name, section, content, object=Types)  # type: ignore[no-untyped-call]
        self.registry.register_on_missing(component)
        if self.registry[component].schema != content:
            raise ValueError(f"Two different {section} are named {name}.")
        return component.ref

    def shape(self, serializer: Any, direction: Direction = "response") -> Json:
        return self.resolve_serializer(serializer, direction).ref

    def field(self, field: Any, direction: Direction) -> Json:
        schema: Json = self._map_serializer_field(field, direction)
        self._insert_field_validators(field, schema)  # type: ignore[no-untyped-call]
        return schema

    def named(self, part: Any) -> Any:
        if isinstance(part, list):
            return [self.named(item) for item in part]
        if not isinstance(part, dict):
            return part
        schema = {key: self.named(value) for key, value in part.items() if key != "x-name"}
        return self.component("schemas", part["x-name"], schema) if "x-name" in part else schema

    def _get_serializer_name(self, serializer: Any, direction: Direction, bypass_extensions: bool = False) -> str:
        name = type(serializer).__name__.removesuffix("Serializer")
        return name.removesuffix("Body") + "Patch" if serializer.partial else name

    def _map_basic_serializer(self, serializer: Any, direction: Direction) -> Json:
        schema: Json = super()._map_basic_serializer(serializer, direction)  # type: ignore[no-untyped-call]
        if not type(serializer).__doc__:
            schema.pop("description", None)
        if direction == "request":
            schema["additionalProperties"] = False
            for name, inner in schema["properties"].items():
                _tell_default(inner, inner.pop("default", _model_default(serializer, name)), serializer.partial)
        return schema

    def _map_serializer_field(self, field: Any, direction: Direction, bypass_extensions: bool = False) -> Any:
        meta = self._get_serializer_field_meta(field, direction)  # type: ignore[no-untyped-call]
        if hasattr(field, "json_schema"):
            return append_meta(self.named(field.json_schema), meta)
        if isinstance(field, serializers.ChoiceField):
            enum = {"type": build_choice_field(field)["type"], "enum": list(field.choices)}
            return append_meta(self.component("schemas", _enum_name(field), enum), meta)
        schema = super()._map_serializer_field(field, direction, bypass_extensions)  # type: ignore[no-untyped-call]
        if isinstance(field, serializers.ListField) and isinstance(field.child, serializers.Serializer):
            schema["items"] = self.field(field.child, direction)  # the library forgets that it may be null
        if direction == "request" and isinstance(field, serializers.CharField) and not field.allow_blank:
            schema["minLength"] = 1
        return schema


def _tell_default(schema: Json, default: object, patching: bool) -> None:
    """In words, since generated clients send a `default` or make its field required."""
    description = schema.get("description", "")
    if default not in (None, "") and not patching and "default" not in description:
        shown = str(default).lower() if isinstance(default, bool) else default
        schema["description"] = f"{description} By default, `{shown}`.".strip()


def _model_default(serializer: Any, name: str) -> object:
    try:
        default = serializer.Meta.model._meta.get_field(name).default
    except (AttributeError, FieldDoesNotExist):
        return None
    return None if callable(default) else default


def _enum_name(field: serializers.ChoiceField) -> str:
    if name := SHARED_CHOICES.get(frozenset(field.choices)):
        return name
    named: Any = field if field.field_name else field.parent
    owner = type(named.parent).__name__.removesuffix("Serializer").removesuffix("Body").removesuffix("Query")
    return owner + str(named.field_name).title().replace("_", "")
