"""What the outside is told. Each is called inside the transaction that makes it true."""

from collections.abc import Sequence

from tournaments.models import Attempt, Entry, Tournament


def opened(tournament: Tournament) -> None:
    pass


def entered(tournament: Tournament, entries: Sequence[Entry]) -> None:
    pass


def games_finished(attempts: Sequence[Attempt]) -> None:
    """Attempts of any tournaments, with `tournament` and `game` loaded."""


def closed(tournament: Tournament) -> None:
    pass


def revised(tournament: Tournament) -> None:
    pass
