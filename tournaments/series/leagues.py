"""A league is a ladder of groups on the same deals. Its table lists the top group first, and then each one below."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class League(NamedTuple):
    group_size: int
    promote: int

    def group_at(self, position: int) -> int:
        """Both count from 1."""
        return (position - 1) // self.group_size + 1

    def positions_in(self, group: int) -> tuple[int, int]:
        """The first and the last."""
        return (group - 1) * self.group_size + 1, group * self.group_size

    def move_at(self, position: int, field: int) -> str | None:
        """Whether that place goes `up` or `down` at the end of the season."""
        group = self.group_at(position)
        first, last = self.positions_in(group)
        if group > 1 and position < first + self.promote:
            return "up"
        # A short bottom group may have fewer to send up.
        return "down" if position > last - min(self.promote, field - last) else None

    def next_ladder(self, table: Sequence[T]) -> list[T]:
        """The order for the next season, from the order at the end of this one."""
        ladder = list(table)
        for cut in range(self.group_size, len(table), self.group_size):
            rising = table[cut : cut + self.promote]
            ladder[cut - len(rising) : cut + len(rising)] = [*rising, *table[cut - len(rising) : cut]]
        return ladder
