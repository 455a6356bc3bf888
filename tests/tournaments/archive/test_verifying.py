from copy import deepcopy

import pytest

from tests.tournaments.archive.events import eventful
from tests.tournaments.archive.helpers import VERSION_1, difference, download, forged, lines_of, of_type, verified
from tournaments.archive.verifying import Difference
from tournaments.standings.ranking import RANKINGS, TIEBREAKS


@pytest.fixture
def lines():
    return lines_of(VERSION_1.read_bytes())


def alterations(line):
    """The line with one thing changed: each move, a card of each pile, the rank, the points."""
    for name in ("moves", "par_moves"):
        moves = (line.get(name) or "").split()
        for index, move in enumerate(moves):
            yield {**line, name: " ".join([*moves[:index], "U" if move == "D" else "D", *moves[index + 1 :]])}
    if "layout" in line:
        for pile, cards in enumerate([*line["layout"]["tableau"], line["layout"]["stock"]]):
            # Swapped rather than replaced, so that it is still a whole deck.
            layout = deepcopy(line["layout"])
            changed, stock = [*layout["tableau"], layout["stock"]][pile], layout["stock"]
            changed[0], stock[-1] = stock[-1], cards[0]
            yield {**line, "layout": layout}
    if "rank" in line:
        yield {**line, "rank": line["rank"] + 1}
        yield {**line, "points": line["points"] + 0.01}


@pytest.mark.slow
@pytest.mark.parametrize("tiebreak", TIEBREAKS)
@pytest.mark.parametrize("ranking", RANKINGS)
def test_any_one_alteration_fails_at_its_line(db, wait, ranking, tiebreak):
    lines = lines_of(download(*eventful(wait, ranking=ranking, tiebreak=tiebreak)))
    assert verified(lines).heading["games"] == 9
    for index, line in enumerate(lines):
        before, after = lines[:index], lines[index + 1 :]
        for altered in alterations(line):
            assert difference([*before, altered, *after]).line == index + 1
            if line["type"] == "standing" or altered.get("layout") != line.get("layout"):
                assert difference(forged([*before, altered, *after])).line == index + 1
        assert difference([*before, *after]).line == index + 1
        assert difference([*before, line, line, *after]).line == index + 2
        assert difference(before).line == index + 1


def test_another_legal_move_with_the_same_result_is_caught_by_the_digest_alone(lines):
    original = verified(lines).digest
    game = of_type(lines, "game")[0]
    game["moves"] = game["moves"].replace("AS>F", "AS>F3")
    assert "This game line does not match its digest" in str(difference(lines))
    assert verified(forged(lines)).digest != original


@pytest.mark.parametrize(
    ("kind", "index", "change", "complaint"),
    [
        ("tournament", 0, {"version": 2}, "Upgrade Vegas"),
        ("tournament", 0, {"games": 8}, "counts 8 game(s), but the file holds 9"),
        ("tournament", 0, {"deal_count": 4}, "Deal 4 is missing"),
        ("tournament", 0, {"tiebreak": None}, "has rank 2, but ranking the games gives 1"),
        ("tournament", 0, {"ranking": "total"}, "has points"),
        ("tournament", 0, {"time_limit": 599}, "more than the time limit"),
        ("tournament", 0, {"opens_at": "2999-01-01T00:00:00Z"}, "started while the tournament was not open"),
        ("tournament", 0, {"closed_at": "2001-01-01T00:00:00Z"}, "after the results were stored"),
        ("ruling", 0, {"deal": 2}, "allow this player 1 attempt(s)"),
        ("ruling", 1, {"action": "edit"}, "No ruling grants"),
        ("ruling", 2, {"action": "edit"}, 'has status "removed", but the rulings give "entered"'),
        ("ruling", 4, {"action": "edit"}, "has void true, but the rulings give false"),
        ("ruling", 6, {"action": "reinstate"}, 'has status "disqualified"'),
        ("deal", 0, {"pysol": "2"}, "not the one that its pysol gives"),
        ("deal", 1, {"seed": "cafe"}, "not the one that its seed gives"),
        ("deal", 2, {"salt": "0" * 32}, "do not give its commitment"),
        ("deal", 0, {"par": 51}, "has par 51, but its par_moves give"),
        ("deal", 0, {"par": 1, "par_moves": "AS>F"}, "beats the par of deal 1"),
        ("game", 0, {"moves": "AS>F KS>F"}, "Move 2 is illegal. KS>F cannot be played"),
        ("game", 0, {"moves": "AS>F AH>F"}, "has cards 1, but its moves give 2"),
        ("game", 0, {"score": 208}, "has score 208, but its moves give -47"),
        ("game", 0, {"move_count": 1}, "has move_count 1"),
        ("game", 0, {"player": "nobody"}, "is not an entrant"),
        ("game", 1, {"attempt": 1}, "the games before it give 2"),
        ("game", 0, {"finished_at": "2001-01-01T00:00:00Z"}, "finished before it started"),
        ("game", 0, {"deadline": "2001-01-01T00:00:00Z"}, "finished after its deadline"),
        ("game", 0, {"deadline": "2999-01-01T00:00:00Z"}, "deadline is after the tournament's"),
        ("game", 0, {"deadline": None}, "deadline must be a time"),
        ("standing", 0, {"games": [None] * 3}, "has games"),
    ],
)
def test_a_forger_who_works_the_digests_out_again_is_still_refereed(lines, kind, index, change, complaint):
    of_type(lines, kind)[index].update(change)
    assert complaint in str(difference(forged(lines)))


def test_a_forger_cannot_drop_or_repeat_a_deal_game_or_standing(lines):
    for index, line in enumerate(lines):
        if line["type"] in ("deal", "game", "standing"):
            assert difference(forged(lines[:index] + lines[index + 1 :])).line > index
            assert difference(forged(lines[: index + 1] + lines[index:])).line == index + 2


@pytest.mark.slow
def test_a_field_of_any_wrong_value_gets_a_message_and_never_a_crash(lines):
    odd = [None, True, -1, 0, 10**400, 1e400, "", "\ud800", "0001-01-01T00:00:00+23:59", [], [[]], {}, {"a": []}]
    refused = 0
    for index in {line["type"]: index for index, line in enumerate(lines)}.values():
        line = lines[index]
        for name in line:
            for value in odd:
                try:
                    verified(forged([*lines[:index], {**line, name: value}, *lines[index + 1 :]]))
                except Difference:
                    refused += 1
    assert refused > 500
