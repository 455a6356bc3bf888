"""What the words of a column's heading say that it holds."""

import re
import unicodedata
from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from django.db.models import TextChoices

from tournaments.desk.spreadsheets.vocabulary import LABELS, VOCABULARY


class Meaning(TextChoices):
    NAME = "name", "Name"
    FIRST = "first", "First name"
    MIDDLE = "middle", "Middle name or prefix"
    LAST = "last", "Last name"
    USERNAME = "username", "Username"
    EMAIL = "email", "Email"
    TEAM = "team", "Team"
    DIVISION = "division", "Division"
    IGNORE = "ignore", "Left out"


class Rank(IntEnum):
    """Of two columns with one meaning, the higher is the entrant's."""

    #: Only its cells can tell.
    UNKNOWN = 0
    #: "Order name" is the entrant's only if the list names nobody else.
    BUYER = 1
    #: "Name for the badge" is believed if its cells agree.
    VAGUE = 2
    #: "Player" may as well head a number.
    WEAK = 3
    PLAIN = 4
    #: "Attendee name".
    HOLDER = 5


class Heading(NamedTuple):
    #: None if the words do not say, and `IGNORE` if they say that it is about something else.
    meaning: Meaning | None
    rank: Rank = Rank.UNKNOWN


_REMARK = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
# Form builders split one question into "Name (First)" or "Name - Last name".
_SUBFIELD = re.compile(r"\bname\W+(?=(first|middle|last|prefix|suffix)( ?name)?\W*$)")
_CAMEL_CASE = re.compile(r"(?<=[a-z])(?=[A-Z])")
_LONGEST_PHRASE = 4


def _fold(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold().replace("ı", "i"))
    return "".join(letter for letter in letters if not unicodedata.category(letter).startswith("M"))


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+|\d+", text)


_KINDS = {"".join(_words(_fold(phrase))): kind for kind, phrases in VOCABULARY.items() for phrase in phrases.split(",")}


def read_heading(heading: str) -> Heading:
    """Whatever the case, accents and punctuation. A remark in brackets counts only if the rest says nothing."""
    text = _SUBFIELD.sub("", _fold(_CAMEL_CASE.sub(" ", heading[:100])))
    bare = _REMARK.sub(" ", text)
    found = _interpret(set(_kinds(_words(bare))))
    if found.meaning is None and bare != text:
        return _interpret(set(_kinds(_words(text))))
    return found


def label_in(heading: str) -> Meaning | None:
    """Whether it heads teams or divisions."""
    plain = "".join(_words(_fold(heading[:100]))).removesuffix("name")
    return next((Meaning(kind) for kind, words in LABELS.items() if plain in _fold(words).split(", ")), None)


def meaning_of(heading: str) -> str | None:
    """What a heading means beyond doubt, without a look at its cells."""
    meaning, rank = read_heading(heading)
    if rank == Rank.WEAK:
        return "person"
    return meaning if rank >= Rank.PLAIN else None


def _kinds(words: list[str]) -> Iterator[str]:
    """The kind of each phrase, taking the longest first."""
    while words:
        sizes = range(min(len(words), _LONGEST_PHRASE), 0, -1)
        size = next((size for size in sizes if "".join(words[:size]) in _KINDS), None)
        if size:
            yield _KINDS["".join(words[:size])]
        else:
            yield from _compound(words[0])
        words = words[size or 1 :]


def _compound(word: str) -> tuple[str, ...]:
    """Some languages write "Teilnehmername" or "参加者氏名" as one word."""
    if word.isdigit():
        return ("ordinal",)
    shortest = 4 if word.isascii() else 2
    for cut in range(shortest, len(word) - shortest + 1):
        if word[cut:] in _KINDS and (start := _KINDS.get(word[:cut]) or _KINDS.get(word[:cut].removesuffix("s"))):
            return start, _KINDS[word[cut:]]
    return ("unknown",)


def _interpret(kinds: set[str]) -> Heading:
    # "Club member's name" and "School email" may still be the entrant's.
    if "relative" in kinds or ("thing" in kinds and not kinds & {"person", "email"}):
        return Heading(Meaning.IGNORE)
    meaning = _meaning(kinds)
    if meaning is None:
        return Heading(None)
    if "buyer" in kinds:
        return Heading(meaning, Rank.BUYER)
    # A second surname is part of the name, while "Name 2" is someone else.
    if kinds & {"unknown", "thing"} or ("ordinal" in kinds and meaning != Meaning.LAST):
        return Heading(meaning, Rank.VAGUE)
    if meaning == Meaning.NAME and not kinds & {"name", "first", "last", "bare first", "bare last"}:
        return Heading(meaning, Rank.HOLDER if {"short name", "person"} <= kinds else Rank.WEAK)
    return Heading(meaning, Rank.HOLDER if kinds & {"person", "holder"} else Rank.PLAIN)


def _meaning(kinds: set[str]) -> Meaning | None:
    if "email" in kinds:
        return Meaning.EMAIL
    if "username" in kinds:
        return Meaning.USERNAME
    # "First time here?" and "Member since" are not about names.
    sure = not kinds & {"unknown", "thing"}
    parts = [
        part
        for part in (Meaning.FIRST, Meaning.MIDDLE, Meaning.LAST)
        if part in kinds or (sure and f"bare {part}" in kinds)
    ]
    if kinds & {"name", "short name", "nickname"} or len(parts) > 1:
        return Meaning.NAME
    if parts:
        return parts[0]
    if sure and "user" in kinds:
        return Meaning.USERNAME
    return Meaning.NAME if sure and "person" in kinds else None
