"""Checked replay from text, against OpenSpiel's C++ solitaire applying known-legal actions from Python.

Needs `pip install open-spiel`. Each side plays whole games of its own, setting up each one as it goes.
"""

import random
import time

import pyspiel

from games.klondike import PRESETS, Deal, Position, hint, replay

GAMES = 200
ROUNDS = 15
TARGET = 1.5


def hinted_game(seed, rules):
    deal = Deal.from_seed(seed)
    position, log = Position(deal.layout, rules), []
    while move := hint(position).move:
        log.append(position.play(move).text)
    return deal, " ".join(log), rules


def open_spiel_history(game, rng):
    """A random game's actions, and how many are a player's. The rest are chance, each showing one card."""
    state, moves = game.new_initial_state(), 0
    while not state.is_terminal():
        moves += not state.is_chance_node()
        state.apply_action(rng.choice(state.legal_actions()))
    return state.history(), moves


def replay_all(games):
    return sum(len(replay(*game).log) for game in games)


def apply_all(game, histories):
    for history in histories:
        apply_action = game.new_initial_state().apply_action
        for action in history:
            apply_action(action)
    return sum(map(len, histories))


def rate(play, *arguments):
    began = time.process_time()
    return play(*arguments) / (time.process_time() - began)


def main():
    games = [hinted_game(seed, PRESETS[name]) for seed in range(GAMES) for name in ("vegas", "klondike3")]
    solitaire, rng = pyspiel.load_game("solitaire"), random.Random(1)
    histories, moves = zip(*(open_spiel_history(solitaire, rng) for _ in range(GAMES)), strict=True)
    rounds = [(rate(replay_all, games), rate(apply_all, solitaire, histories)) for _ in range(ROUNDS)]
    ours, theirs = map(max, zip(*rounds, strict=True))
    print(f"replay: {ours:,.0f} moves a CPU second; OpenSpiel: {theirs:,.0f} (best of {ROUNDS} rounds by turns)")
    print(f"replay: {ours / theirs:.2f} times OpenSpiel (target: at least {TARGET})")
    players_share = sum(moves) / sum(map(len, histories))
    print(f"replay: {ours / (theirs * players_share):.2f} times, if its chance actions do not count as moves")


if __name__ == "__main__":
    main()
