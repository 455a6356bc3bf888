"""What pairing and placing go by, and what they give."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self

FORMATS = ("field", "knockout", "swiss", "round_robin")
DECISIONS = ("points", "tiebreak", "seed", "forfeit", "bye", "ruling")
SMALLEST_GROUP, LARGEST_GROUP = 3, 12


@dataclass(frozen=True)
class Stage:
    format: str
    advance: int | None = None
    rounds: int | None = None
    group_size: int | None = None
    third_place: bool = False

    @classmethod
    def read(cls, stored: Mapping[str, Any]) -> Self:
        return cls(**{name: stored[name] for name in cls.__dataclass_fields__ if name in stored})


class Match(NamedTuple):
    #: Its place in the round, from 0. In a knockout, the winners of 0 and 1 meet in slot 0 of the next.
    slot: int
    #: The better seed.
    first: int
    #: None for a bye.
    second: int | None
    winner: int | None = None
    #: Empty while it runs. With no winner, `forfeit` means that both lose, and `points` is a draw.
    decided_by: str = ""
    #: Over all its deals, or None for a player who started no game.
    first_cards: int | None = None
    second_cards: int | None = None

    @property
    def pairing(self) -> tuple[int, int, int | None]:
        return self.slot, self.first, self.second

    def sides(self) -> Iterator["Side"]:
        for player, rival, cards in (
            (self.first, self.second, self.first_cards),
            (self.second, self.first, self.second_cards),
        ):
            if player is not None:
                drawn = self.winner is None and self.decided_by == "points"
                yield Side(player, rival, 2 if self.winner == player else int(drawn), cards)


class Side(NamedTuple):
    """A match as one of its players had it."""

    player: int
    rival: int | None
    #: Match points are kept in halves, so that they compare exactly.
    halves: int
    cards: int | None


def pair(slot: int, one: int, other: int | None, seed_of: Mapping[int, int]) -> Match:
    if other is None:
        return Match(slot, one, None, one, "bye")
    return Match(slot, *sorted((one, other), key=seed_of.__getitem__))  # type: ignore[arg-type]


@dataclass
class Progress:
    """A stage so far."""

    stage: Stage
    #: Its players, best seed first.
    seeds: Sequence[int]
    #: The matches of each round that has been paired. A field has one round, with none.
    rounds: list[list[Match]] = field(default_factory=list)
    #: Only of a field that has closed: the rank of each player who played.
    ranks: Mapping[int, int] = field(default_factory=dict)

    @property
    def seed_of(self) -> dict[int, int]:
        return {player: seed for seed, player in enumerate(self.seeds)}

    def sides(self) -> dict[int, list[Side]]:
        """Each player's matches, in the rounds that have been decided."""
        sides: dict[int, list[Side]] = {player: [] for player in self.seeds}
        for matches in self.rounds:
            if all(match.decided_by for match in matches):
                for side in (side for match in matches for side in match.sides()):
                    sides[side.player].append(side)
        return sides


class Place(NamedTuple):
    player: int
    #: In their group, if there are groups.
    rank: int
    group: int | None = None
    #: Match points, where the format has them.
    points: float | None = None
    #: In Swiss, the sum of the rivals' match points. In a round robin, cards.
    tiebreak: float | None = None
