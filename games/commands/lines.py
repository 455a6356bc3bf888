"""JSON lines in and out: one answer for each line, and a bad line spoils no other."""

import io
import json
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any, BinaryIO, cast

import click

from games.klondike import VEGAS, Deal, Malformed, Rules, read_deal, read_rules
from games.klondike.errors import quote

#: In characters. The longest game, with every suit and arrow as an escaped symbol, is under half of it.
MAX_LINE_LENGTH = 2_000_000
MAX_NESTING = 32
MAX_DIGITS = 640

_TOO_DEEP = f"The line nests lists and objects more than {MAX_NESTING} deep."


def read_lines(stream: BinaryIO) -> Iterator[tuple[int, dict[str, Any] | Malformed]]:
    """Each line's number, from 1, with its object or what is wrong with it. Blank lines are skipped."""
    for number, line in enumerate(_text_lines(stream), 1):
        try:
            if (value := _read_object(line)) is not None:
                yield number, value
        except Malformed as error:
            yield number, error


def read_deal_and_rules(line: Mapping[str, Any]) -> tuple[Deal, Rules]:
    """The `deal` of a line and its optional `rules`. Raises `Malformed`."""
    if "deal" not in line:
        raise Malformed('The line needs a deal, like "deal": {"seed": "friday night"}.')
    rules = line.get("rules")
    return read_deal(line["deal"]), VEGAS if rules is None else read_rules(rules)


def write_line(answer: Mapping[str, object]) -> None:
    """Flushed at once, so that a program can ask and read by turns."""
    click.echo(json.dumps(answer))


def write_failure(number: int, error: object, code: str = "invalid", **fields: object) -> None:
    write_line({"line": number, "code": code, **fields, "detail": str(error)})


def _text_lines(stream: BinaryIO) -> Iterator[str]:
    """Of a line that is too long, only enough to tell so is kept."""
    buffer = stream if isinstance(stream, io.BufferedReader) else io.BufferedReader(cast(io.RawIOBase, stream))
    with io.TextIOWrapper(buffer, json.detect_encoding(buffer.peek(4)), errors="replace") as text:
        while line := text.readline(MAX_LINE_LENGTH + 1):
            yield line.removesuffix("\n")
            while len(line) > MAX_LINE_LENGTH and not line.endswith("\n"):
                line = text.readline(MAX_LINE_LENGTH + 1)


def _read_object(line: str) -> dict[str, Any] | None:
    if len(line) > MAX_LINE_LENGTH:
        raise Malformed(f"The line is longer than {MAX_LINE_LENGTH:,} characters.")
    if "\ufffd" in line:
        raise Malformed("The line holds bytes that are not text. Save the file as UTF-8.")
    # Files joined end to end keep their byte order marks.
    line = line.lstrip("\ufeff").rstrip()
    if not line:
        return None
    try:
        value = (_SHORT_LINES if len(line) <= MAX_DIGITS else _LONG_LINES).decode(line)
    except json.JSONDecodeError as error:
        raise Malformed(f"Not JSON at column {error.colno}: {error.msg}. Write one whole object a line.") from None
    except RecursionError:
        raise Malformed(_TOO_DEEP) from None
    if not isinstance(value, dict):
        raise Malformed(f"Each line is one JSON object, not {quote(value)}.")
    if line.count("{") + line.count("[") > MAX_NESTING and _nests_deeper(value, MAX_NESTING):
        raise Malformed(_TOO_DEEP)
    return value


def _read_integer(digits: str) -> int:
    if len(digits.removeprefix("-")) > MAX_DIGITS:
        raise Malformed(f"The line holds a number of more than {MAX_DIGITS} digits.")
    return int(digits)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    value = dict(pairs)
    if len(value) < len(pairs):
        [(name, _)] = Counter(name for name, _ in pairs).most_common(1)
        raise Malformed(f"{quote(name)} is given more than once in an object.")
    return value


def _nests_deeper(value: dict[str, Any] | list[Any], levels: int) -> bool:
    items = value.values() if isinstance(value, dict) else value
    return levels == 0 or any(_nests_deeper(item, levels - 1) for item in items if isinstance(item, dict | list))


#: A short line cannot hold a number that is too long.
_SHORT_LINES = json.JSONDecoder(object_pairs_hook=_without_repeats)
_LONG_LINES = json.JSONDecoder(object_pairs_hook=_without_repeats, parse_int=_read_integer)
