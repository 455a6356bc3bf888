"""How the rule of thumb sees a play: by its kind, and by a few facts that use no unseen card.

Each fact is a number below 64 that picks a weight from a table. Change one, and the weights must be fitted again.
"""

from typing import NamedTuple

from games.expert.plays import TAKE_BACK, Spot, at_hand
from games.expert.sampling import PLACE_BITS
from games.solver.cardsets import DECK, KINGS, bare, next_home, orphans
from games.solver.compiler import compiled, count, highest, lowest
from games.solver.states import HOMEWARD, Board, within_reach

KINDS, FACTS, VALUES = 9, 14, 64
# Room below the aces, so that their children can be asked about like any other's.
_MARGIN = 8
_EVERY_OTHER_RANK = 0x01010101010101


class Scene(NamedTuple):
    """What all the plays of one spot have in common."""

    #: Three bits for each card: it is unseen, home, built, a top, at hand, lightly buried or deeply buried.
    ones: int
    twos: int
    fours: int
    hand: int
    buried: int
    #: The cards that have a parent to lie on, and those that can go home.
    fitting: int
    ready: int
    #: Whether a king waits for a column, one is unseen, and a column is empty.
    kings: int
    face_down: int


@compiled
def scene_of(board: Board, spot: Spot) -> Scene:
    state = spot.state
    face_up = state.tops | state.built
    hand = at_hand(board, state, spot.unturned)
    buried = spot.turned & ~(face_up | state.home | hand)
    shallow, waste = 0, state.waste
    for _ in range(3):
        if waste:
            shallow |= board.talon[highest(waste)] & buried
            waste ^= 1 << highest(waste)
    unseen = DECK & ~(face_up | state.home | spot.turned)
    uncovered = bare(face_up, state.built)
    has_space = count(state.tops) + orphans(face_up, state.built) < 7
    return Scene(
        (state.home | state.tops | shallow) << _MARGIN,
        (face_up | buried & ~shallow) << _MARGIN,
        (hand | buried) << _MARGIN,
        hand,
        buried,
        uncovered >> 4,
        next_home(state.home) & (uncovered | ~face_up),
        _any(KINGS & (state.tops | hand)) + 2 * _any(KINGS & unseen) + 4 * has_space,
        count(unseen) - count(spot.unturned),
    )


@compiled
def _any(cards: int) -> int:
    return 1 if cards else 0


@compiled
def _where(scene: Scene, number: int) -> int:
    at = number + _MARGIN
    return scene.ones >> at & 1 | (scene.twos >> at & 1) << 1 | (scene.fours >> at & 1) << 2


@compiled
def _where_twins(scene: Scene, number: int) -> int:
    one, other = _where(scene, number), _where(scene, number ^ 1)
    return 8 * min(one, other) + max(one, other)


@compiled
def _way_home(scene: Scene, home: int, number: int) -> int:
    """How many cards must go home before this one, and how many of those are buried. Below 32."""
    suit = (1 << (number & 7) | 1 << (number & 7 ^ 6)) * _EVERY_OTHER_RANK
    lower = suit & (1 << number) - 1 & ~home
    return 4 * min(count(lower), 7) + min(count(lower & scene.buried), 3)


@compiled
def _depth(board: Board, number: int) -> int:
    return max(int(board.weight[number] >> PLACE_BITS) - 1, 0)


@compiled
def _changes(board: Board, spot: Spot, scene: Scene, play: int, exposed: int) -> int:
    """Which other plays it opens and closes, leaving out any card that it turns."""
    state, card = spot.state, 1 << play % HOMEWARD
    tops, built, home = state.tops & ~card, state.built | card, state.home
    if play & HOMEWARD:
        built, home = built ^ card, home | card
    elif play >= TAKE_BACK:
        built, home = built | 1 << play // TAKE_BACK, home ^ 1 << play // TAKE_BACK
    face_up, hand = tops | built, exposed & ~card
    uncovered = bare(face_up, built)
    fitting, ready = uncovered >> 4, next_home(home) & (uncovered | ~face_up)
    return (
        _any(tops & fitting & ~scene.fitting)
        | _any(tops & scene.fitting & ~fitting) << 1
        | _any(face_up & ready & ~scene.ready) << 2
        | _any(face_up & scene.ready & ~ready) << 3
        | _any(hand & fitting) << 4
        | _any(hand & ready) << 5
    )


@compiled
def describe(board: Board, spot: Spot, scene: Scene, play: int) -> tuple[int, tuple[int, ...]]:
    """The kind and the facts of a play that moves a card."""
    state, number = spot.state, play % HOMEWARD
    card, twin, face_up = 1 << number, number ^ 1, state.tops | state.built
    from_talon, unturned = _any(card & scene.hand), count(spot.unturned)
    if play & HOMEWARD:
        kind = _any(card & state.built) + 2 * from_talon
    else:
        kind = 3 + from_talon + (4 if play >= TAKE_BACK else 0 if card & scene.fitting else 2)

    depth, exposed, drawing = _depth(board, number), scene.hand, 0
    if from_talon:
        place = board.weight[number]
        below = state.talon & place - 1
        depth, exposed = min(count(below), 7), board.talon[highest(below)] if below else 0
        if not spot.unturned:
            now, later = within_reach(board, state)
            skipped = count((later if place & later else now) & place - 1)
            drawing = 1 + min(skipped, 6) + 8 * _any(place & later) + 16 * min(state.redeals, 3)

    parents = (3 << (number & ~1) + 4) & face_up
    parents_way = 32
    if parents:
        parents_way = min(_way_home(scene, state.home, lowest(parents)), _way_home(scene, state.home, highest(parents)))
    twin_at, way = _where(scene, twin), _way_home(scene, state.home, number)
    twins_lot = _depth(board, twin) if state.tops >> twin & 1 else _way_home(scene, state.home, twin) >> 2
    children = 3 << (number & ~1) >> 4
    wanted = count(children & ~(state.home | state.built | scene.buried))
    return kind, (
        4 * (number >> 2) + (unturned + 7 >> 3),
        8 * depth + scene.kings,
        8 * twin_at + twins_lot,
        _where_twins(scene, number - 4),
        _where_twins(scene, number + 4),
        _where_twins(scene, number - 8),
        2 * way + _any(count(parents) - 1),
        8 * _where(scene, number - 4 ^ 2) + _where(scene, number + 4 ^ 2),
        parents_way,
        _changes(board, spot, scene, play, exposed),
        8 * (scene.face_down // 3) + min(unturned + 2, 23) // 3,
        drawing + (0 if spot.unturned or from_talon else 1 + count(state.talon)),
        8 * twin_at + min(unturned + 2, 23) // 3,
        16 * wanted + 2 * twin_at + _any(count(parents) - 1),
    )
