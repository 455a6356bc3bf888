"""Games small enough to search with no cleverness at all, and that search."""

import itertools

from games.klondike import DECK, Position, Rules, play_moves, read_moves
from games.klondike.cards import RANK
from games.klondike.moves import COLUMNS, STOCK, WASTE

VARIANTS = [Rules(*fields, undo="none") for fields in itertools.product((1, 3), (1, 2, None), ("kings", "any"))]


def name(rules):
    return f"draw {rules.draw}, passes {rules.passes}, {rules.spaces}"


def small_game(rules, rng, size):
    """About `size` cards that could go home in turn, dealt onto cards that only take up columns, a few moves in."""
    level = rng.choice([0, 0, 1, 4, 9])
    suits = rng.sample("CDHS", rng.choice([2, 3, 3, 4]))
    heights = {suit: max(0, level + rng.randint(-1, 1)) for suit in suits}
    foundations = [[card for card in DECK if card[1] == suit][: heights.get(suit, 0)] for suit in "CDHS"]
    cards = [card for card in DECK if RANK[card] > heights.get(card[1], 13)][:size]
    rng.shuffle(cards)
    talon = [cards.pop() for _ in range(rng.randint(0, len(cards) * 2 // 3))]
    if rng.random() < 0.7:
        cards.sort(key=lambda card: RANK[card] + rng.gauss(0, 1))  # Low cards lie deep.

    used = {*cards, *talon, *itertools.chain(*foundations)}
    clog = [card for card in reversed(DECK) if card not in used and card[0] in "KJ9753"][: rng.choice([5, 6, 7, 7, 7])]
    columns = [clog[n : n + 1] for n in COLUMNS]
    in_use = rng.randint(1, 4)
    for card in cards:
        columns[-rng.randint(1, in_use)].append(card)
    piles = [*(column[-1:] for column in columns), *foundations, [], talon]
    position = Position.from_piles(rules, piles, [column[:-1] for column in columns])
    for _ in range(rng.randint(0, 4)):
        if legal := position.legal_moves():
            position.play(rng.choice(legal))
    return position


def most_conceivable(position):
    """How many of the cards in the game have all the lower cards of their suit in it too."""
    present = set(itertools.chain(*position.piles, *position.face_down))
    suits = ([card for card in DECK if card[1] == suit] for suit in "CDHS")
    return sum(len(list(itertools.takewhile(present.__contains__, suit))) for suit in suits)


def naive_par(start, limit):
    """By playing every legal move of the rules engine. None if there are more than `limit` positions."""
    best, most, seen, stack = start.cards, most_conceivable(start), set(), [start]
    while stack and best < most:
        position = stack.pop()
        for move in position.legal_moves():
            moved = position.copy()
            moved.play(move)
            columns = frozenset((*moved.face_down[n], "|", *moved.piles[n]) for n in COLUMNS)
            key = columns, tuple(moved.piles[WASTE]), tuple(moved.piles[STOCK]), moved.redeals_left
            if key not in seen:
                seen.add(key)
                stack.append(moved)
                best = max(best, moved.cards)
        if len(seen) > limit:
            return None
    return best


def played(position, moves):
    end, log, refusal = play_moves(position.copy(), read_moves(moves))
    assert refusal is None
    assert log == moves.split()
    return end
