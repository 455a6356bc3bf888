"""Who won a match."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping

from tournaments.pairing.facts import Match
from tournaments.standings.ranking import Format, Result, rank


def decide(
    matches: Iterable[Match],
    format: Format,
    results: Iterable[Result],
    *,
    knockout: bool,
    awards: Mapping[int, int],
    ruled_out: Collection[int] = (),
) -> list[Match]:
    """The matches of a round that has closed. `awards` are winners by slot, and `ruled_out` have no `results`."""
    by_player = defaultdict(list)
    for result in results:
        by_player[result.player].append(result)

    def decided(match: Match) -> Match:
        if match.second is None:
            return match
        rows = rank(format, by_player[match.first] + by_player[match.second]).rows
        cards = {row.player: sum(game.cards or 0 for game in row.counted if game) for row in rows}
        winner: int | None
        if match.slot in awards:
            winner, how = awards[match.slot], "ruling"
        elif len(rows) == 1:
            winner, how = rows[0].player, "ruling" if {match.first, match.second} & {*ruled_out} else "forfeit"
        elif rows and rows[0].rank != rows[1].rank:
            winner, how = rows[0].player, "points" if rows[0].points != rows[1].points else "tiebreak"
        elif knockout:
            winner, how = match.first, "seed"
        else:
            winner, how = None, "points" if rows else "forfeit"
        return Match(*match.pairing, winner, how, cards.get(match.first), cards.get(match.second))

    return list(map(decided, matches))
