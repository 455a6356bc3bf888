"""Ranking a field, storing the table, and deciding who may see it."""

from importlib.util import find_spec
from typing import Any

from vegas.moved_names import find_moved


def __getattr__(name: str) -> Any:
    """This package was once a module."""
    if find_spec(f"{__name__}.{name}"):
        raise AttributeError(name)  # a submodule that is yet to be imported
    return find_moved(__name__, name, stacklevel=3)
