"""Results in, ranked rows out. No Django, clock or I/O.

A ranking says what each number of cards is worth on each deal. Worths are integers over one denominator,
so totals compare exactly.
"""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from itertools import accumulate
from math import lcm
from typing import NamedTuple

from games.klondike.rules import vegas_score

_CARDS = range(53)

#: For each deal that counts, by its number: how many players ended with 0, 1, … 52 cards.
Spreads = dict[int, list[int]]


@dataclass(frozen=True)
class Format:
    ranking: str
    deal_count: int
    tiebreak: str | None = None
    void: Collection[int] = ()
    #: By deal number. Only the `par` ranking needs them.
    pars: Mapping[int, int] = field(default_factory=dict)
    #: False keeps the ranks of a tournament that was played without that step.
    tiebreak_counts_cards: bool = True
    #: In a race, every game's time runs from the same start.
    race: bool = False

    @property
    def last_finish_counts(self) -> bool:
        """Adding up times on one clock would count the first deal again with each later one."""
        return self.race and self.tiebreak == "time"

    @property
    def cards_break_ties(self) -> bool:
        """Wins say nothing of a lost game, so moves or time alone would reward giving up."""
        return self.ranking == "wins" and self.tiebreak is not None and self.tiebreak_counts_cards


class Result(NamedTuple):
    """One attempt. Players with equal ranks are listed by `player`."""

    player: int
    deal: int
    #: None while it is being played, which only puts its player in the field.
    cards: int | None
    moves: int = 0
    microseconds: int = 0
    game: str = ""


class Row(NamedTuple):
    rank: int
    player: int
    points: float
    #: The attempt that counts on each deal.
    counted: list[Result | None]


class Ranked(NamedTuple):
    rows: list[Row]
    #: Of the attempts that count. A deal not played is left out.
    spreads: Spreads
    #: What no cards on any deal is worth, for a season table.
    absent_points: float


class Scale(NamedTuple):
    worths: dict[int, list[int]]
    #: The total that is 100%, or None if the total is itself the points.
    out_of: int | None = None

    @property
    def no_cards(self) -> int:
        """The total of someone who played no deal."""
        return sum(worth[0] for worth in self.worths.values())

    def points(self, total: int) -> float:
        if self.out_of is None:
            return total
        return (20_000 * total + self.out_of) // (2 * self.out_of) / 100  # half up, to two decimals


def _total(spreads: Spreads, format: Format) -> Scale:
    return Scale({deal: [vegas_score(cards) for cards in _CARDS] for deal in spreads})


def _wins(spreads: Spreads, format: Format) -> Scale:
    return Scale({deal: [int(cards == 52) for cards in _CARDS] for deal in spreads})


def _matchpoints(spreads: Spreads, format: Format) -> Scale:
    rivals = sum(next(iter(spreads.values()))) - 1
    if rivals < 1:
        return Scale(spreads, out_of=2 * len(spreads))  # a field of one has half
    worths = {
        deal: [2 * fewer + max(same - 1, 0) for fewer, same in zip(accumulate(spread, initial=0), spread, strict=False)]
        for deal, spread in spreads.items()
    }
    return Scale(worths, out_of=2 * rivals * len(spreads))


def _par(spreads: Spreads, format: Format) -> Scale:
    pars = {deal: format.pars[deal] for deal in spreads}
    whole = lcm(*filter(None, pars.values()))
    worths = {deal: [cards * whole // par if par else whole for cards in _CARDS] for deal, par in pars.items()}
    return Scale(worths, out_of=whole * len(spreads))


class Ranking(NamedTuple):
    sentence: str
    scale: Callable[[Spreads, Format], Scale]


RANKINGS = {
    "total": Ranking("The running Vegas total: each deal costs $52 and each card played home earns $5.", _total),
    "wins": Ranking("The number of deals won.", _wins),
    "matchpoints": Ranking(
        "On each deal, 2 for every rival with fewer cards and 1 for every tie, as a percentage of the most possible.",
        _matchpoints,
    ),
    "par": Ranking("Cards played home as a percentage of the most each deal allows, averaged over the deals.", _par),
}

TIEBREAKS: dict[str | None, Callable[[Result], int]] = {
    None: lambda result: 0,
    "moves": lambda result: result.moves,
    "time": lambda result: result.microseconds,
}


def rank(format: Format, results: Iterable[Result]) -> Ranked:
    """Everyone with a result is in the field. Of a player's equal attempts, the first given counts."""
    cost = TIEBREAKS[format.tiebreak]
    counted = _best_attempts(format, results, cost)
    spreads = empty_spreads(format)
    for attempts in counted.values():
        for attempt in filter(None, attempts):
            spreads[attempt.deal][attempt.cards or 0] += 1
    scale = scale_of(format, spreads, len(counted))
    worths, no_cards, by_cards = scale.worths, scale.no_cards, format.cards_break_ties
    by_last_finish = format.last_finish_counts

    def merit(attempts: list[Result | None]) -> tuple[int, ...]:
        """Lowest is best."""
        played = list(filter(None, attempts))
        total = no_cards + sum([worths[a.deal][a.cards or 0] - worths[a.deal][0] for a in played])
        if not format.tiebreak:
            return (-total,)
        cards = sum([a.cards or 0 for a in played]) if by_cards else 0
        costs = map(cost, played)
        return -total, -len(played), -cards, max(costs, default=0) if by_last_finish else sum(costs)

    rows: list[Row] = []
    previous, place, points = None, 0, 0.0
    for position, (key, player) in enumerate(sorted((merit(a), player) for player, a in counted.items()), 1):
        if key != previous:
            previous, place, points = key, position, scale.points(-key[0])
        rows.append(Row(place, player, points, counted[player]))
    return Ranked(rows, spreads, scale.points(no_cards))


def plain_points(points: float) -> float:
    """A whole number as an integer, so that it is written without a decimal point."""
    return int(points) if points == int(points) else points


def empty_spreads(format: Format) -> Spreads:
    return {deal: [0] * len(_CARDS) for deal in range(1, format.deal_count + 1) if deal not in format.void}


def scale_of(format: Format, spreads: Spreads, field_size: int) -> Scale:
    """Whoever is in the field and not in a deal's spread has no cards on it."""
    with_unplayed = {deal: [field_size - sum(spread[1:]), *spread[1:]] for deal, spread in spreads.items()}
    return RANKINGS[format.ranking].scale(with_unplayed, format)


def _best_attempts(
    format: Format, results: Iterable[Result], cost: Callable[[Result], int]
) -> dict[int, list[Result | None]]:
    counted: dict[int, list[Result | None]] = {}
    for result in results:
        if result.player not in counted:
            counted[result.player] = [None] * format.deal_count
        attempts = counted[result.player]
        if result.cards is None or result.deal in format.void:
            continue
        best = attempts[result.deal - 1]
        if best is None or (result.cards, -cost(result)) > (best.cards, -cost(best)):
            attempts[result.deal - 1] = result
    return counted
