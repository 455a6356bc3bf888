"""Serializers and fields that refuse what DRF would guess at."""

import json
from collections.abc import Collection, Hashable, Iterable, Mapping
from datetime import datetime
from functools import cache
from typing import Any, cast
from uuid import UUID

from django.db import models
from rest_framework import serializers

from vegas.exceptions import Invalid
from vegas.text import INVISIBLE, one_line, paragraphs

#: The schema's names for choices that several fields share. Any other is named for its serializer and field.
SHARED_CHOICES: dict[frozenset[object], str] = {}
#: By a problem's code, the serializer of the members that it adds.
PROBLEM_MEMBERS: dict[str, type[serializers.Serializer[Any]]] = {}


def name_choices(**choices: Iterable[object]) -> None:
    """Generated clients take these names, so they never change."""
    SHARED_CHOICES.update({frozenset(values): name for name, values in choices.items()})


def refuse_unknown(data: Iterable[str], known: Collection[str]) -> None:
    if unknown := [name[:40] for name in data if name not in known]:
        advice = f"Use {', '.join(known)}." if known else "This request takes none."
        raise Invalid({name: [f"There is no such field. {advice}"] for name in unknown[:20]})


class StrictCharField(serializers.CharField):
    def to_internal_value(self, data: Any) -> str:
        if not isinstance(data, str):
            self.fail("invalid")
        return super().to_internal_value(data)


class LineField(StrictCharField):
    """A name or title: tidied to one line."""

    def to_internal_value(self, data: Any) -> str:
        text = super().to_internal_value(data)
        # Text far over the limit is left as it is, for the length check to refuse.
        if len(text) <= 4 * (self.max_length or len(text)):
            text = one_line(text)
        if not text and INVISIBLE.search(data):
            raise serializers.ValidationError("This has only invisible characters. Use some that show.")
        if not text and not self.allow_blank:
            self.fail("blank")
        return text


class TextField(StrictCharField):
    """Several lines of plain text."""

    def to_internal_value(self, data: Any) -> str:
        text = super().to_internal_value(data)
        return paragraphs(text) if len(text) <= 4 * (self.max_length or len(text)) else text


class StrictIntegerField(serializers.IntegerField):
    def to_internal_value(self, data: Any) -> int:
        if type(data) is not int:
            self.fail("invalid")
        return data


class StrictBooleanField(serializers.BooleanField):
    def to_internal_value(self, data: Any) -> bool:
        if not isinstance(data, bool):
            self.fail("invalid")
        return data


class StrictChoiceField(serializers.ChoiceField):
    def to_internal_value(self, data: Any) -> Any:
        if not isinstance(data, str) or data not in self.choices:
            raise serializers.ValidationError(f"Use one of {', '.join(self.choices)}.")
        return data


class StrictUUIDField(serializers.UUIDField):
    def to_internal_value(self, data: Any) -> UUID:
        if not isinstance(data, str):
            self.fail("invalid")
        return super().to_internal_value(data)


class BoundedListField(serializers.ListField):
    """A list whose length is checked before any item is read."""

    def to_internal_value(self, data: Any) -> list[Any]:
        if isinstance(data, list) and self.max_length is not None and len(data) > self.max_length:
            self.fail("max_length", max_length=self.max_length)
        return super().to_internal_value(data)


class AwareDateTimeField(serializers.DateTimeField):
    def to_internal_value(self, value: Any) -> datetime:
        try:
            moment = datetime.fromisoformat(value.upper())
        except (AttributeError, ValueError):
            raise serializers.ValidationError("Write a time in ISO 8601, like 2030-01-31T20:00:00+01:00.") from None
        if moment.tzinfo is None:
            raise serializers.ValidationError(
                "A time without an offset is ambiguous. Add Z for UTC, or one like +01:00."
            )
        if not 1970 <= moment.year <= 2999:
            raise serializers.ValidationError("The year must be from 1970 to 2999.")
        return self.enforce_timezone(moment)


class BodySerializer(serializers.Serializer[Any]):
    """A request's body. An unknown field is refused by name."""

    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, Mapping):
            refuse_unknown(data, self.fields.keys())
        return super().to_internal_value(data)


class ModelBodySerializer(BodySerializer, serializers.ModelSerializer[Any]):
    """A body whose fields, limits and help come from a model."""

    serializer_choice_field = StrictChoiceField
    serializer_field_mapping = {
        **serializers.ModelSerializer.serializer_field_mapping,
        models.BooleanField: StrictBooleanField,
        models.CharField: LineField,
        models.TextField: TextField,
        models.DateTimeField: AwareDateTimeField,
        models.PositiveIntegerField: StrictIntegerField,
        models.PositiveSmallIntegerField: StrictIntegerField,
    }


class PlainSerializer(serializers.Serializer[Any]):
    """A reply, or the parameters of a query."""

    def to_representation(self, instance: Any) -> Any:
        return serializers.Serializer.to_representation(_prototype(cast(Hashable, type(self))), instance)


@cache
def _prototype(serializer: type[PlainSerializer]) -> PlainSerializer:
    """Writing keeps no state, and copying a serializer's fields for each reply costs more than using them."""
    return serializer()


class MetadataField(serializers.JSONField):
    """An app's own data, which the server only stores."""

    MAX_BYTES = 4096
    json_schema = {"x-name": "Metadata", "type": "object", "additionalProperties": {}}

    def to_internal_value(self, data: Any) -> Any:
        if not isinstance(data, dict):
            raise serializers.ValidationError("Give a JSON object. Use {} for none.")
        if (size := len(json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode())) > self.MAX_BYTES:
            raise serializers.ValidationError(f"This is {size} bytes of JSON, and the limit is {self.MAX_BYTES}.")
        return data
