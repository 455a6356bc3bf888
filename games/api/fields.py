"""Fields for what the rules library reads and writes."""

from collections.abc import Callable
from typing import Any

from rest_framework import serializers

from games import klondike
from games.api import types


class _ReadByTheRules(serializers.Field[Any, Any, Any, Any]):
    read: Callable[[Any], Any]

    def to_internal_value(self, data: Any) -> Any:
        try:
            return self.read(data)
        except klondike.Malformed as error:
            raise serializers.ValidationError(str(error)) from None


class RulesInput(_ReadByTheRules):
    read = staticmethod(klondike.read_rules)
    json_schema = types.RULES


class DealInput(_ReadByTheRules):
    read = staticmethod(klondike.read_deal)
    json_schema = types.DEAL


class SeedInput(_ReadByTheRules):
    read = staticmethod(klondike.Deal.from_seed)
    json_schema = types.SEED


class MovesInput(_ReadByTheRules):
    read = staticmethod(klondike.read_moves)
    json_schema = types.MOVES


class CardField(serializers.CharField):
    json_schema = types.CARD


class MoveField(serializers.CharField):
    json_schema = types.MOVE
