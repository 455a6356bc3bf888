"""Positions for tests: drawn as text, or reached by seeded play."""

import itertools

from games.klondike import DECK, PRESETS, Deal, Position, Rules, play_moves, read_moves, read_rules
from games.klondike.cards import RANK
from games.klondike.moves import DRAW, HOME, REDEAL, STOCK, UNDO

#: Every way that the rules can differ in which moves are legal, undo aside.
VARIANTS = [Rules(*fields) for fields in itertools.product((1, 3), (1, 3, None), ("kings", "any"))]
RULE_SETS = [
    *PRESETS.values(),
    *VARIANTS,
    Rules(3, 2, undo="safe"),
    Rules(passes=None, undo="safe"),
    Rules(undo="none"),
]


def drawn(text, *, redeals=0, **rules):
    """A position from lines like `3: [KD 4S] 9H 8C`, `home: 3H AS`, `waste: 2C 7D` and `stock: 5H 6H`.

    Brackets hold face-down cards, `home` names each foundation's top card, and the stock is first drawn
    first. A pile that is left out is empty, and a card that is left out is not in the game.
    """
    lines = dict(line.strip().split(":") for line in text.replace(";", "\n").strip().splitlines())
    columns = [lines.pop(str(number), "").replace("[", "").rpartition("]") for number in range(1, 8)]
    tops, waste, stock = (lines.pop(name, "").split() for name in ("home", "waste", "stock"))
    assert not lines, f"unknown piles: {lines}"
    home = [[card for card in DECK if card[1] == top[1] and RANK[card] <= RANK[top]] for top in tops]
    piles = [*(up.split() for _, _, up in columns), *home, *([] for _ in range(4 - len(home))), waste, stock[::-1]]
    face_down = [down.split() for down, _, _ in columns]
    cards = list(itertools.chain(*piles, *face_down))
    assert len(cards) == len(set(cards)), "a card is drawn twice"
    return Position.from_piles(read_rules(rules), piles, face_down, redeals)


def refusal(position, moves):
    """Play the moves, and give the reason that one is refused, if any is."""
    refused = play_moves(position, read_moves(moves)).refusal
    return refused and refused.reason


def dealt(rules, rng):
    return Position(Deal.from_seed(rng.getrandbits(64)).layout, rules)


def wander(position, rng, moves, *, undo=True):
    """Play at random, leaning towards the stock and the foundations, and yield before each move."""
    for _ in range(moves):
        yield position
        legal = [move for move in position.legal_moves() if undo or move is not UNDO]
        if not legal:
            return
        weights = [6 if move.target == HOME else 3 if move in (DRAW, REDEAL) else 1 for move in legal]
        position.play(rng.choices(legal, weights)[0])


def with_unseen_cards_shuffled(position, rng):
    """A position that a player who has undone nothing cannot tell from this one."""
    other = position.copy()
    piles = other.face_down + ([] if other.redeals else [other.piles[STOCK]])
    unseen = list(itertools.chain(*piles))
    rng.shuffle(unseen)
    for pile in piles:
        pile[:] = [unseen.pop() for _ in pile]
    return other
