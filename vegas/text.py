"""Names and titles as people type them."""

import re
import unicodedata

# Controls, and the marks that reorder the text around them.
_UNPRINTABLE = re.compile("[\0-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069\ufeff\ufffe\uffff]")
#: What draws nothing by itself: Unicode's default ignorable code points, and the blanks that are not spaces.
INVISIBLE = re.compile(
    "[\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u2060-\u2065\u206a-\u206f\u2800\u3164"
    "\ufe00-\ufe0f\uffa0\ufff0-\ufffc\U00013430-\U00013442\U00016fe4\U0001bca0-\U0001bca3\U0001d159"
    "\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)


def one_line(text: str) -> str:
    """Any script, in NFC, on one line with single spaces. Empty if it would show nothing."""
    line = " ".join(unicodedata.normalize("NFC", _UNPRINTABLE.sub(" ", text)).split())
    # Beside letters or emoji, joiners and selectors are part of the spelling, and so they stay.
    return line if INVISIBLE.sub("", line).strip() else ""


def paragraphs(text: str) -> str:
    """Each line as `one_line` gives it."""
    return "\n".join(map(one_line, text.splitlines())).strip()
