"""The encodings in which a CSV list may be saved."""

import codecs
from contextlib import suppress

from vegas.exceptions import Invalid

ENCODINGS = {
    "utf-8": "Unicode (UTF-8)",
    "utf-16le": "Unicode (UTF-16)",
    "utf-16be": "Unicode (UTF-16, big-endian)",
    "windows-1252": "Western European (Windows-1252)",
    "mac-roman": "Western European (Mac)",
    "cp850": "Western European (DOS)",
    "iso-8859-15": "Western European (ISO 8859-15)",
    "windows-1250": "Central European (Windows-1250)",
    "iso-8859-2": "Central European (ISO 8859-2)",
    "cp852": "Central European (DOS)",
    "windows-1257": "Baltic (Windows-1257)",
    "windows-1251": "Cyrillic (Windows-1251)",
    "koi8-r": "Cyrillic (KOI8-R)",
    "windows-1253": "Greek (Windows-1253)",
    "windows-1254": "Turkish (Windows-1254)",
    "windows-1255": "Hebrew (Windows-1255)",
    "windows-1256": "Arabic (Windows-1256)",
    "windows-1258": "Vietnamese (Windows-1258)",
    "cp874": "Thai (Windows-874)",
    "cp932": "Japanese (Shift JIS)",
    "gb18030": "Simplified Chinese (GB 18030)",
    "cp950": "Traditional Chinese (Big5)",
    "cp949": "Korean (EUC-KR)",
}
#: For a file that is not Unicode. Nothing in such a file says whether that is right.
ASSUMED = "windows-1252"
_UNCHOSEN = ("utf-8", "utf-16le", "utf-16be", ASSUMED)
_BY_CODEC = {codecs.lookup(name).name: name for name in ENCODINGS}


def decode(data: bytes, chosen: str = "") -> tuple[str, str]:
    """The text, and the name of its encoding."""
    from bs4 import UnicodeDammit  # here, since most processes never read a list

    wanted = [_known(chosen)] if chosen else []
    decoded = UnicodeDammit(data, known_definite_encodings=wanted, user_encodings=["utf-8", ASSUMED])
    encoding = decoded.original_encoding or "utf-8"
    if encoding not in (wanted or _UNCHOSEN) or decoded.contains_replacement_characters:
        tried = chosen or "UTF-8, UTF-16 or Windows-1252"
        raise Invalid.field("file", f"This is not text in {tried}. Choose its encoding, or save it as CSV UTF-8.")
    return decoded.unicode_markup or "", encoding


def _known(name: str) -> str:
    try:
        return _BY_CODEC[codecs.lookup(name).name]
    except (LookupError, ValueError):
        raise Invalid.field("encoding", f"Use one of {', '.join(ENCODINGS)}.") from None


def as_saved(text: str) -> set[bytes]:
    """The bytes that this text may have been read from. A name and its garbled self have some in common."""
    forms = set()
    for encoding in ENCODINGS:
        with suppress(UnicodeError):
            forms.add(text.encode(encoding))
    return forms
