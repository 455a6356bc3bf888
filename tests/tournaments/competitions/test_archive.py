"""A competition's archive is forged in one place, with digests to match, and `vegas verify` must object."""

import json
from copy import deepcopy
from io import BytesIO

import pytest
from openpyxl import load_workbook

from tests.api import url
from tests.tournaments.competitions.helpers import Cup
from tournaments.archive.format import digest_of, seal_of
from tournaments.archive.verifying import Difference, verify_archive


@pytest.fixture
def cup(db):
    stages = {"format": "swiss", "rounds": 2, "advance": 2}, {"format": "knockout"}
    cup = Cup(*stages, players=0, start=False, teams=["Red", "Blue"], divisions=["Junior"], team_size=2)
    for number, team in enumerate(["Red", "Blue", "Blue", "Red"], 1):
        cup.enter(f"p{number}", team=team, division="Junior" if number > 2 else None)
    cup.host.post(f"{cup.path}start/", status=202)
    for _ in range(3):
        cup.favourites_win()
    return cup


def sealed(lines):
    digest, inside = "", False
    for line in lines:
        if inside := inside or line["type"] == "tournament":
            if line["type"] == "end":
                digest, inside = seal_of(line["digest"], digest), False
        else:
            line["digest"] = digest = digest_of(line, digest)
    return BytesIO("\n".join(map(json.dumps, lines)).encode())


def test_a_forged_pairing_match_seed_place_or_team_is_found(cup):
    honest = [json.loads(line) for line in cup.archive().splitlines()]
    assert verify_archive(sealed(deepcopy(honest))).digest == honest[-1]["digest"]

    def of(lines, kind):
        return [line for line in lines if line["type"] == kind]

    def swap(one, other, name, index=None):
        if index is None:
            one[name], other[name] = other[name], one[name]
        else:
            one[name][index], other[name][index] = other[name][index], one[name][index]

    forgeries = {
        "pairings of round 2": lambda lines: swap(*of(lines, "match")[2:4], "players", 1),
        "did not end as": lambda lines: of(lines, "match")[0].update(winner=of(lines, "match")[0]["players"][1]),
        "No ruling awards": lambda lines: of(lines, "match")[0].update(awarded=True),
        "seeds of round 1 of stage 2": lambda lines: swap(*of(lines, "seed")[-2:], "player"),
        "No earlier round had a ruling": lambda lines: of(lines, "round")[1].update(stands=True),
        "the rounds give": lambda lines: swap(*of(lines, "standing")[-4:-2], "player"),
        "the standings give": lambda lines: lines[-1]["teams"].reverse(),
        "terms of round 1": lambda lines: lines[0]["stages"][0].update(deal_count=2),
        "stages cannot be read": lambda lines: lines[0].update(stages=[{"format": "swiss", "rounds": "2"}]),
        "not an entrant": lambda lines: of(lines, "match")[0].update(players=[["p1"], {}]),
    }
    for complaint, forge in forgeries.items():
        forge(lines := deepcopy(honest))
        with pytest.raises(Difference, match=complaint):
            verify_archive(sealed(lines))


def test_teams_divisions_and_downloads_cover_the_whole(cup):
    assert cup.places("?division=junior") == [(1, "p3"), (2, "p4")]
    teams = cup.host.get(url(cup.made, "teams/"))["results"]
    assert [(team["rank"], team["team"], team["points"]) for team in teams] == [(1, "Red", 5), (1, "Blue", 5)]
    workbook = load_workbook(BytesIO(cup.host.send("GET", url(cup.made, "standings.xlsx")).getvalue()))
    places, matches, teams = (list(sheet.values) for sheet in workbook)
    assert places[:2] == [
        ("Rank", "Name", "Username", "Stage 1 (swiss)", "Stage 2 (knockout)", "Team", "Division"),
        (1, "p1", "p1", 1, 1, "Red", None),
    ]
    assert (matches[-1][:7], len(teams)) == ((2, 1, 1, "p1", "p2", "p1", "tiebreak"), 3)
