import json
from functools import lru_cache
from typing import Any

from django.db import models

from games.klondike import Rules, read_rules


@lru_cache(maxsize=1024)
def rules_from_json(text: str) -> Rules:
    return read_rules(json.loads(text))


class RulesField(models.JSONField):
    """`Rules` in Python and their six fields in the database, so that `rules__scoring="vegas"` works."""

    def from_db_value(self, value: Any, expression: Any, connection: Any) -> Rules | None:
        return value and rules_from_json(value)

    def to_python(self, value: Any) -> Rules:
        return value if isinstance(value, Rules) else read_rules(value)

    def get_prep_value(self, value: Any) -> Any:
        return value.as_json() if isinstance(value, Rules) else value

    def value_to_string(self, obj: models.Model) -> Any:
        return self.get_prep_value(self.value_from_object(obj))

    def validate(self, value: Any, model_instance: models.Model | None) -> None:
        super().validate(self.get_prep_value(value), model_instance)
