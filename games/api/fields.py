"""Fields for what the rules library reads and writes."""

from collections.abc import Callable
from typing import Any

from rest_framework import serializers

from games import klondike
from games.api import json_schemas


class _ReadByTheRules(serializers.Field[Any, Any, Any, Any]):
    read: Callable[[Any], Any]

    def to_internal_value(self, data: Any) -> Any:
        try:
            return self.read(data)
        except klondike.Malformed as error:
            raise serializers.ValidationError(str(error)) from None


class RulesInput(_ReadByTheRules):
    read = staticmethod(klondike.read_rules)
    json_schema = json_schemas.RULES


class DealInput(_ReadByTheRules):
    read = staticmethod(klondike.read_deal)
    json_schema = json_schemas.DEAL


class SeedInput(_ReadByTheRules):
    read = staticmethod(klondike.Deal.from_seed)
    json_schema = json_schemas.SEED


class MovesInput(_ReadByTheRules):
    read = staticmethod(klondike.read_moves)
    json_schema = json_schemas.MOVES


class CardField(serializers.CharField):
    json_schema = json_schemas.CARD


class MoveField(serializers.CharField):
    json_schema = json_schemas.MOVE
