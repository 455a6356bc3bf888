"""Request fields that the rules library reads."""

from collections.abc import Callable
from typing import Any

from rest_framework import serializers

from games import klondike


class _ReadByTheRules(serializers.Field[Any, Any, Any, Any]):
    read: Callable[[Any], Any]

    def to_internal_value(self, data: Any) -> Any:
        try:
            return self.read(data)
        except klondike.Malformed as error:
            raise serializers.ValidationError(str(error)) from None


class RulesInput(_ReadByTheRules):
    read = staticmethod(klondike.read_rules)


class DealInput(_ReadByTheRules):
    read = staticmethod(klondike.read_deal)


class SeedInput(_ReadByTheRules):
    read = staticmethod(klondike.Deal.from_seed)


class MovesInput(_ReadByTheRules):
    read = staticmethod(klondike.read_moves)
