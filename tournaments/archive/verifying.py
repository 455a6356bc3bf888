"""Reading an archive from its first line to its last. No Django."""

from collections.abc import Callable
from typing import BinaryIO, NamedTuple

from games.commands.lines import read_lines
from games.klondike import Malformed
from games.klondike.errors import quote
from tournaments.archive.format import FORMAT, KINDS, VERSION, Line, check_fields, digest_of
from tournaments.archive.referee import Referee

_ORDER = list(KINDS)


class Difference(Exception):
    """The first thing in an archive that does not hold."""

    def __init__(self, line: int, detail: object) -> None:
        super().__init__(f"Line {line}: {detail}")
        self.line = line


class Verified(NamedTuple):
    heading: Line
    commitments: list[str]
    entrants: int
    digest: str


def verify_archive(stream: BinaryIO, progress: Callable[[int, int], object] = lambda done, total: None) -> Verified:
    """Raises `Difference`. `progress` is told how many games have been replayed, and of how many."""
    referee, kind, digest, number = None, "", "", 0
    commitments = []
    for number, line in read_lines(stream):
        try:
            if isinstance(line, Malformed):
                raise line
            kind = _kind_of(line, after=kind)
            check_fields(line, kind)
            if referee is None:
                referee = Referee(line)
            else:
                getattr(referee, kind)(line)
            # Last, since the checks above can say more about what is wrong.
            if line.get("digest") != (digest := digest_of(line, digest)):
                raise Malformed(f"This {kind} line does not match its digest. It, or what comes before, was changed.")
        except Malformed as error:
            raise Difference(number, error) from None
        if kind == "deal":
            commitments.append(line["commitment"])
        elif kind == "game":
            progress(len(referee.game_ids), referee.heading["games"])
    if referee is None:
        raise Difference(1, "The file is empty.")
    if kind != "end":
        raise Difference(number + 1, "The file stops before its end line, so it was cut off. Download it again.")
    return Verified(referee.heading, commitments, len(referee.entrants), digest)


def _kind_of(line: Line, after: str) -> str:
    kind = line.get("type")
    if not after:
        if (kind, line.get("format")) != ("tournament", FORMAT):
            raise Malformed("This is not the first line of a tournament's archive.")
        if line.get("version") != VERSION:
            raise Malformed(f"This reads version {VERSION}, not {quote(line.get('version'))}. Upgrade Vegas.")
    elif after == "end":
        raise Malformed("Nothing may follow the end line. Verify one archive at a time.")
    elif kind not in _ORDER[max(1, _ORDER.index(after)) :]:
        raise Malformed(f"A line of type {quote(kind)} cannot follow one of type {quote(after)}.")
    return str(kind)
