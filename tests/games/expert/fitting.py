"""Fit the weights of the expert's rule of thumb, by policy gradient on random deals.

At each choice of a game, every play is played out on the same deal, and the weights move towards those that got more
cards home. The deals come from a generator of their own, so none is a seed that the benchmarks use.
"""

import argparse
import time

import numpy as np
from numba import njit

from games.expert.features import FACTS, KINDS, VALUES, describe, scene_of
from games.expert.playouts import WEIGHTS_FILE, merit, play_out
from games.expert.plays import FINISH, MOST_PLAYS, PASS, Spot, list_plays, make
from games.expert.sampling import deal_again, slots_of
from games.klondike import DECK, PRESETS, Deal, Position
from games.solver.compiler import compiled, count, lowest
from games.solver.states import State, board_of, state_of

#: In cards. It keeps each play's chance above nothing, and makes a unit of merit worth about this much.
SOFTNESS = 0.03
ROUNDS = 10


@compiled
def fresh_start(board, slots, state):
    tops = built = 0
    for column in range(7):
        card = 1 << slots.cards[column * (column + 3) // 2]
        if board.weight[lowest(card)]:
            tops |= card
        else:
            built |= card
    return Spot(State(tops, built, 0, state.talon, 0, state.redeals, 0), state.talon, 0)


@njit(error_model="numpy", _nrt=False)
def learn(board, slots, state, weights, squares, rate, deals, chance, plays, room, work):
    """Returns the mean of the cards that got home."""
    merits, cards, odds = work[0], work[1], work[2]
    home = 0
    for _ in range(deals):
        chance = deal_again(board, slots, chance)
        spot = fresh_start(board, slots, state)
        while True:
            size, best = list_plays(board, spot, plays), 0
            if size > 1:
                scene = scene_of(board, spot)
                for n in range(size):
                    merits[n] = merit(board, spot, scene, plays[n], weights)
                    cards[n] = play_out(board, spot, plays[n], weights, room) - SOFTNESS * merits[n]
                    if merits[n] > merits[best]:
                        best = n
                total = mean = 0.0
                for n in range(size):
                    odds[n] = np.exp(merits[n] - merits[best])
                    total += odds[n]
                    mean += odds[n] * cards[n]
                for n in range(size):
                    if plays[n] not in (PASS, FINISH):
                        slope = odds[n] / total * (cards[n] - mean / total)
                        kind, facts = describe(board, spot, scene, plays[n])
                        for fact in range(FACTS):
                            at = kind, fact, facts[fact]
                            squares[at] += slope * slope
                            weights[at] += rate * slope / np.sqrt(squares[at])
            if plays[best] == FINISH:
                break
            spot = make(board, spot, plays[best])
        home += count(spot.state.home)
    return home / deals


def fit(family, weights, deals, rate):
    position = Position(Deal.from_seed("any").layout, PRESETS[family])
    board, slots = board_of(position), slots_of(position, list(DECK))
    state, squares = state_of(board, position), np.full(weights.shape, 100.0)
    scratch = *np.zeros((2, MOST_PLAYS), np.int64), np.zeros((3, MOST_PLAYS))
    for number in range(ROUNDS):
        slowed = rate * min(1, 2 - 2 * number / ROUNDS)
        chance = deals + number
        cards = learn(board, slots, state, weights, squares, slowed, deals // ROUNDS, chance, *scratch)
        print(f"{family}: {cards:.2f} cards after {time.process_time():.0f} s", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("family", choices=["vegas", "vegas3", "klondike", "klondike3"])
    parser.add_argument("deals", type=int)
    parser.add_argument("--start", help="the family whose stored weights to start from. By default, zeros")
    parser.add_argument("--rate", type=float, default=0.15)
    options = parser.parse_args()
    stored = dict(np.load(WEIGHTS_FILE)) if WEIGHTS_FILE.exists() else {}
    weights = (stored[options.start] if options.start else np.zeros((KINDS, FACTS, VALUES))).astype(np.float32)
    fit(options.family, weights, options.deals, options.rate)
    np.savez_compressed(WEIGHTS_FILE, **stored | {options.family: weights.astype(np.float16)})


if __name__ == "__main__":
    main()
