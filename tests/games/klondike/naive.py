"""The rule book a second time, as literally as it can be written. It shares no code with the engine."""

from typing import NamedTuple

RANKS = "A23456789TJQK"
COLUMN_NAMES = list("1234567")
PILE_NAMES = ["F1", "F2", "F3", "F4"]


class Refused(Exception):
    pass


class Table(NamedTuple):
    down: tuple
    up: tuple
    foundations: tuple
    waste: tuple
    stock: tuple  # first drawn first
    redeals: int

    @classmethod
    def of(cls, position):
        piles, down = tuple(map(tuple, position.piles)), tuple(map(tuple, position.face_down))
        return cls(down, piles[:7], piles[7:11], piles[11], piles[12][::-1], position.redeals)

    @property
    def cards(self):
        return sum(map(len, self.foundations))


class Game(NamedTuple):
    """A table, and the earlier tables that undo may return to."""

    rules: object
    table: Table
    past: tuple = ()

    def play(self, move):
        if self.table.cards == 52:
            raise Refused("game_over")
        if move == "U":
            if not self.past:
                raise Refused("no_undo")
            return Game(self.rules, self.past[-1], self.past[:-1])
        table = after(self.table, move, self.rules)
        reveals = table.down != self.table.down or (move == "D" and table.redeals == 0)
        final = self.rules.undo == "none" or (self.rules.undo == "safe" and reveals)
        return Game(self.rules, table, () if final else (*self.past, self.table))

    def legal_moves(self):
        if self.table.cards == 52:
            return []
        return [move for move, _ in successors(self.table, self.rules)] + ["U"] * bool(self.past)


def after(table, move, rules):
    if move == "D":
        if not table.stock:
            raise Refused("stock_empty")
        return table._replace(waste=table.waste + table.stock[: rules.draw], stock=table.stock[rules.draw :])
    if move == "R":
        if table.stock or not table.waste or table.redeals + 1 == rules.passes:
            raise Refused("no_redeal")
        return table._replace(waste=(), stock=table.waste, redeals=table.redeals + 1)
    card, target = move.split(">")
    run, rest = lift(table, card)
    moved = put(table, run, rest, target, rules)
    if moved is None:
        raise Refused("does_not_fit")
    return moved


def successors(table, rules):
    for move in "DR":
        try:
            yield move, after(table, move, rules)
        except Refused:
            continue
    for card in sum(table.up, ()) + table.waste[-1:] + sum((pile[-1:] for pile in table.foundations), ()):
        run, rest = lift(table, card)
        for target in [*COLUMN_NAMES, "F"]:
            if moved := put(table, run, rest, target, rules):
                yield f"{card}>{target}", moved


def lift(table, card):
    """The cards that leave with `card`, and the table without them."""
    if table.waste[-1:] == (card,):
        return (card,), table._replace(waste=table.waste[:-1])
    for n, pile in enumerate(table.foundations):
        if pile[-1:] == (card,):
            return (card,), table._replace(foundations=changed(table.foundations, n, pile[:-1]))
    for n, column in enumerate(table.up):
        if card in column:
            left, run, down = column[: column.index(card)], column[column.index(card) :], table.down[n]
            if not left:
                left, down = down[-1:], down[:-1]
            return run, table._replace(up=changed(table.up, n, left), down=changed(table.down, n, down))
    raise Refused("not_available")


def put(table, run, rest, target, rules):
    """`rest` with the run on its target, or None if the run does not fit there on `table`."""
    card = run[0]
    if target in COLUMN_NAMES:
        n = COLUMN_NAMES.index(target)
        if table.up[n]:
            top = table.up[n][-1]
            fits = is_one_above(top, card) and (top[1] in "DH") != (card[1] in "DH")
        else:
            fits = card[0] == "K" or rules.spaces == "any"
        return rest._replace(up=changed(rest.up, n, rest.up[n] + run)) if fits else None
    if len(run) > 1 or rest.foundations != table.foundations:
        return None
    for n, pile in enumerate(table.foundations):
        fits = pile[-1][1] == card[1] and is_one_above(card, pile[-1]) if pile else card[0] == "A"
        if fits and target in ("F", PILE_NAMES[n]):
            return rest._replace(foundations=changed(rest.foundations, n, pile + run))
    return None


def is_one_above(card, other):
    return other[0] + card[0] in RANKS


def changed(piles, n, pile):
    return (*piles[:n], pile, *piles[n + 1 :])


def is_dead(start, rules, limit):
    """By visiting every table within reach. None if there are more than `limit`."""
    if start.cards == 52 or (start.stock and start.redeals == 0):
        return False
    seen, queue = set(), [start]
    for table in queue:
        for _, moved in successors(table, rules):
            if moved.down != start.down or moved.cards > start.cards:
                return False
            columns = frozenset(zip(moved.down, moved.up, strict=True))
            key = columns, moved.waste, moved.stock, rules.passes and moved.redeals
            if key not in seen:
                seen.add(key)
                queue.append(moved)
        if len(seen) > limit:
            return None
    return True
