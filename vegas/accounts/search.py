"""Finding names whatever their case and accents, alike on both databases and with nothing extra stored."""

import re
import unicodedata
from collections import defaultdict
from functools import cache

from vegas.accounts.usernames import username_key

# Accents, Hebrew and Arabic vowel points, and joiners. The vowel signs of Indic scripts are spelling, and count.
_OPTIONAL = "[\u0300-\u036f\u05b0-\u05bc\u064b-\u0652\u200b-\u200d]*"
# Letters that Unicode does not take apart, as people type them without the key.
_PLAIN = str.maketrans(dict(zip("øłđðħ’", "olddh'", strict=True)) | {"æ": "ae", "œ": "oe", "þ": "th"})
_PIECES = re.compile("ss|ae|oe|th|.")


def loose_pattern(word: str) -> str:
    """For the `regex` lookup: `zoe` finds Zoë, and `Zoë` finds Zoe. SQLite and PostgreSQL read it alike."""
    return _OPTIONAL.join(map(_any_spelling, _PIECES.findall(_plain(word))))


def _plain(text: str) -> str:
    bare = re.sub(_OPTIONAL, "", unicodedata.normalize("NFD", username_key(text)))
    return unicodedata.normalize("NFC", bare).translate(_PLAIN)


def _any_spelling(piece: str) -> str:
    letters = re.escape(_spellings().get(piece, ""))
    if len(piece) == 1:
        return f"[{re.escape(piece)}{letters}]"
    return f"(?:{_OPTIONAL.join(map(_any_spelling, piece))}|[{letters}])"


@cache
def _spellings() -> dict[str, str]:
    """For each plain letter, the other characters that stand for it."""
    spellings = defaultdict[str, str](str)
    # Only the basic plane: Python matches a class several times more slowly if it holds anything beyond that.
    for letter in map(chr, range(0x10000)):
        changes = unicodedata.decomposition(letter) or letter != letter.casefold() or ord(letter) < 0x2100
        if changes and (plain := _plain(letter)) != letter:
            spellings[plain] += letter
    return spellings
