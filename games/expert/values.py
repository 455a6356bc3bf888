"""What options are worth: the cards that each gets home, on the same sampled deals."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from games.expert.features import scene_of
from games.expert.playouts import family_of, merit, play_out, weights_of
from games.expert.plays import FINISH, MOST_PLAYS, PASS, TAKE_BACK, Spot, list_plays
from games.expert.sampling import Slots, deal_again, slots_of
from games.expert.sight import Sight
from games.klondike import Move
from games.solver.cardsets import card_set
from games.solver.compiler import entry_point
from games.solver.search import Search
from games.solver.states import Array, Board, State, after, board_of, state_of

#: Positions that the solver may search for one option, once no card is unseen.
_SEARCH_BUDGET = 20_000
# A rare win can hide behind many equal samples, so each sum of squares starts as if it had met a small one.
_UNMET = 10.0**2


class Option(NamedTuple):
    """A play, and the state that it is made in."""

    state: State
    play: int


class Table:
    """One sight, ready to be sampled. The same calls on the same sight give the same numbers."""

    def __init__(self, sight: Sight) -> None:
        self.position, self.unseen = sight.imagined(), sight.unseen()
        self.board = board_of(self.position)
        state = state_of(self.board, self.position)
        unseen, talon = card_set(self.unseen), self.board.talon.tolist()
        unturned = sum(1 << place for place, card in enumerate(talon) if card & unseen)
        self.spot = Spot(state, unturned, sum(talon) & ~unseen)
        self._weights = weights_of(family_of(sight.rules))
        self._sampled, self._slots = board_of(self.position), slots_of(self.position, self.unseen)
        self._chance = state.tops ^ state.built ^ state.talon
        self._plays = np.empty(MOST_PLAYS, np.int64)

    @property
    def is_open(self) -> bool:
        """The unseen cards can lie in only one way."""
        return len(self.unseen) <= 1 and not self.spot.unturned

    def options(self) -> tuple[list[Option], Array]:
        """The sensible ones, with the merit of each by the rule of thumb."""
        merits = np.empty(MOST_PLAYS)
        unshuffled = self._slots._replace(hidden=self._slots.hidden[:0])
        size = _rate(self._sampled, unshuffled, self.spot, self._weights, self._plays, merits)
        return [Option(self.spot.state, play) for play in self._plays[:size].tolist()], merits[:size]

    def option_after(self, preparation: Sequence[Move], play: int) -> Option:
        """A play made after moves that turn up no unseen card and take none from the talon."""
        position = self.position.copy()
        for move in preparation:
            position.play(move)
        return Option(state_of(self.board, position), play)

    def outcome(self, option: Option) -> tuple[int, ...]:
        """It is equal for two options that come to the same thing."""
        state, play = option
        if play in (PASS, FINISH):
            return play, state.tops, state.built, state.home
        return _after(self.board, state, play)[:-1]

    def sample(self, options: Sequence[Option], deals: int) -> Array:
        """The cards that get home, by option and deal. Each call takes new deals."""
        rows = np.array([(*state, play) for state, play in options], np.int64)
        cards = np.empty((len(options), deals))
        self._chance = _sample(
            self._sampled, self._slots, self.spot, rows, self._weights, self._plays, cards, self._chance
        )
        return cards

    def value(self, options: Sequence[Option], deals: int) -> list[tuple[float, float]]:
        """The cards that each is expected to get home, and the standard error of that."""
        if self.is_open:
            return [self._solve(option) for option in options]
        return [_mean_and_error(cards) for cards in self.sample(options, deals)]

    def compare(self, one: Option, other: Option, deals: int) -> tuple[float, float, float]:
        """The cards expected of `one`, how many more that is than of `other`, and the error of that gap."""
        if self.is_open:
            (cards, error), (others, others_error) = self._solve(one), self._solve(other)
            return cards, cards - others, max(error, others_error)
        ones, others = self.sample([one, other], deals)
        return float(ones.mean()), *_mean_and_error(ones - others)

    def _solve(self, option: Option) -> tuple[float, float]:
        """If the search runs out, the truth lies between what it found and a win."""
        if option.play == FINISH:
            return option.state.home.bit_count(), 0
        search = Search(self.board, _SEARCH_BUDGET)
        proved = search.explore(_after(self.board, *option), 52)
        return search.cards, 0 if proved else (52 - search.cards) / 2


def variance_of_mean(cards: Array) -> Array:
    """Of each row of samples."""
    size = cards.shape[-1]
    return (cards.var(axis=-1) + _UNMET / size) / size


def _mean_and_error(cards: Array) -> tuple[float, float]:
    return float(cards.mean()), float(variance_of_mean(cards) ** 0.5)


@entry_point
def _rate(board: Board, slots: Slots, spot: Spot, weights: Array, plays: Array, merits: Array) -> int:
    deal_again(board, slots, 0)  # the facts need a sampled board's weights, which tell how deep a card lies
    size, scene = list_plays(board, spot, plays), scene_of(board, spot)
    for index in range(size):
        merits[index] = merit(board, spot, scene, plays[index], weights)
    return size


@entry_point
def _after(board: Board, state: State, play: int) -> State:
    if play >= TAKE_BACK:
        state = after(board, state, play // TAKE_BACK)
    return after(board, state, play % TAKE_BACK)


@entry_point
def _sample(
    board: Board, slots: Slots, spot: Spot, options: Array, weights: Array, plays: Array, cards: Array, chance: int
) -> int:
    for deal in range(cards.shape[1]):
        chance = deal_again(board, slots, chance)
        for index in range(len(options)):
            row = options[index]
            start = Spot(State(row[0], row[1], row[2], row[3], row[4], row[5], 0), spot.unturned, spot.turned)
            cards[index, deal] = play_out(board, start, row[7], weights, plays)
    return chance
