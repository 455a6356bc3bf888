"""Reading an archive from its first line to its last. No Django."""

from collections.abc import Callable, Iterator
from contextlib import closing
from typing import BinaryIO, NamedTuple, cast

from games.commands.lines import read_lines
from games.klondike import Malformed
from games.klondike.errors import quote
from tournaments.archive.competition_referee import CompetitionReferee
from tournaments.archive.format import COMPETITION_KINDS, FORMAT, KINDS, VERSION, Line, check_fields, digest_of, seal_of
from tournaments.archive.referee import Referee, Roll
from tournaments.archive.replaying import Replays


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
    games: int


def verify_archive(
    stream: BinaryIO, progress: Callable[[int, int], object] = lambda done, total: None, helpers: int = 0
) -> Verified:
    """Raises `Difference`. `progress` is told how many of a tournament's games have been read, and of how many.

    `helpers` is the number of other processes that may replay games.
    """
    with closing(Replays(helpers)) as replays:
        reader = _Reader(read_lines(stream), progress, replays)
        try:
            first = reader.next_line("The file is empty.")
            referee, digest = reader.read_archive(first)
            if more := next(reader.lines, None):
                reader.number = more[0]
                raise Malformed("Nothing may follow the end line. Verify one archive at a time.")
        except Malformed as error:
            replays.finish()  # a game that is still to be replayed may differ first
            raise Difference(*replays.fault or (reader.number, error)) from None
    return Verified(referee.heading, reader.commitments, len(referee.entrants), digest, reader.games)


class _Reader:
    def __init__(
        self, lines: Iterator[tuple[int, Line | Malformed]], progress: Callable[[int, int], object], replays: Replays
    ) -> None:
        self.lines, self.progress, self.replays = lines, progress, replays
        self.number = self.games = 0
        self.commitments: list[str] = []

    def next_line(self, otherwise: str) -> Line:
        self.number, line = next(self.lines, None) or (self.number + 1, Malformed(otherwise))
        if isinstance(line, Malformed):
            raise line
        return line

    def read_archive(self, line: Line) -> tuple[Roll, str]:
        """From its first line to its end line. Returns its referee and its last digest."""
        kind = line.get("type")
        if kind not in ("tournament", "competition") or line.get("format") != FORMAT:
            raise Malformed("This is not the first line of a tournament's archive.")
        if line.get("version") != VERSION:
            raise Malformed(f"This reads version {VERSION}, not {quote(line.get('version'))}. Upgrade Vegas.")
        kinds = KINDS if kind == "tournament" else COMPETITION_KINDS
        check_fields(line, kinds[kind])
        referee = Referee(line) if kind == "tournament" else CompetitionReferee(line)
        digest = _check_digest(line, "")
        while kind != "end":
            line = self.next_line("The file stops before its end line, so it was cut off. Download it again.")
            if not line.get("type") == kind == "game":
                self.replays.finish()  # what follows the games takes their cards on trust
                kind = _kind_of(line, list(kinds), after=kind)
            if self.replays.fault:
                raise Difference(*self.replays.fault)
            if kind == "tournament":
                played, inner = self.read_archive(line)
                cast(CompetitionReferee, referee).played(cast(Referee, played))
                digest = seal_of(inner, digest)
                continue
            check_fields(line, kinds[kind])
            if claim := getattr(referee, kind)(line):
                self.replays.add(self.number, claim)
            # Last, since the checks above can say more about what is wrong.
            digest = _check_digest(line, digest)
            if kind == "deal":
                self.commitments.append(line["commitment"])
            elif isinstance(referee, Referee) and kind == "game":
                self.games += 1
                self.progress(len(referee.game_ids), referee.heading["games"])
        return referee, digest


def _check_digest(line: Line, previous: str) -> str:
    if line.get("digest") != (digest := digest_of(line, previous)):
        raise Malformed(f"This {line['type']} line does not match its digest. It, or what comes before, was changed.")
    return digest


def _kind_of(line: Line, order: list[str], after: str) -> str:
    kind = line.get("type")
    next_round = kind == "round" and after in ("seed", "out", "tournament", "match") and "round" in order
    if kind not in order[max(1, order.index(after)) :] and not next_round:
        raise Malformed(f"A line of type {quote(kind)} cannot follow one of type {quote(after)}.")
    if kind in ("seed", "out", "tournament", "match") and after in ("competition", "ruling", "entrant"):
        raise Malformed(f"A line of type {quote(kind)} belongs after a round line.")
    return str(kind)
