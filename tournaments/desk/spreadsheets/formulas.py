"""Keeping text from being run as a formula when a spreadsheet opens a CSV file."""

import re

# After a semicolon too, since that starts a cell where it is the local separator.
_BEFORE_FORMULA = r"""(?=['" ]*[=+\-@＝＋－＠])"""
_UNGUARDED = re.compile(f"(^|;){_BEFORE_FORMULA}")
_GUARDED = re.compile(f"(^|;)'{_BEFORE_FORMULA}")


def guard(text: str) -> str:
    return _UNGUARDED.sub(r"\1'", text)


def unguard(text: str) -> str:
    return _GUARDED.sub(r"\1", text)
