"""Playing a sampled deal to its end by the rule of thumb: make the play whose weights add up to the most."""

from functools import cache
from pathlib import Path

import numpy as np

from games.expert.features import FACTS, Scene, describe, scene_of
from games.expert.plays import FINISH, PASS, Spot, list_plays, make
from games.klondike import Rules
from games.solver.compiler import compiled, count
from games.solver.states import Array, Board

WEIGHTS_FILE = Path(__file__).with_name("weights.npz")


def family_of(rules: Rules) -> str:
    """The preset whose weights suit these rules."""
    if rules.passes == 1:
        return "vegas"
    if rules.draw == 1:
        return "klondike"
    return "vegas3" if rules.passes and rules.passes <= 4 else "klondike3"


@cache
def weights_of(family: str) -> Array:
    with np.load(WEIGHTS_FILE) as stored:
        return stored[family].astype(np.float32)


@compiled
def merit(board: Board, spot: Spot, scene: Scene, play: int, weights: Array) -> float:
    total = 0.0
    if play not in (PASS, FINISH):
        kind, facts = describe(board, spot, scene, play)
        for fact in range(FACTS):
            total += weights[kind, fact, facts[fact]]
    return total


@compiled
def play_out(board: Board, spot: Spot, play: int, weights: Array, plays: Array) -> int:
    """The cards that get home after `play`. `plays` is room to work in."""
    while play != FINISH:
        spot = make(board, spot, play)
        if not (spot.state.tops or spot.state.talon):
            return 52  # Nothing is left but runs, which always go home.
        size = list_plays(board, spot, plays)
        play = plays[0]
        if size > 1:
            scene, best = scene_of(board, spot), -np.inf
            for index in range(size):
                score = merit(board, spot, scene, plays[index], weights)
                if score > best:
                    play, best = plays[index], score
    return count(spot.state.home)
