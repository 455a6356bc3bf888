"""Judging the lines of a competition's archive, by pairing and placing it again. No Django."""

from collections import deque
from functools import cached_property
from typing import Any

from games.klondike.errors import quote
from tournaments.archive.format import Line
from tournaments.archive.referee import Referee, Roll, agree, require
from tournaments.pairing import matches, stages, swiss
from tournaments.pairing.facts import FORMATS, LARGEST_GROUP, SMALLEST_GROUP, Match, Place, Progress, Stage

_LEAVING = ("withdraw", "disqualify", "remove")
_SHARED_TERMS = ("rules", "ranking", "tiebreak", "deal_count", "attempts")


class CompetitionReferee(Roll):
    """A round is checked once all its lines have come. Players go by their place among the entrants, from 1."""

    def __init__(self, heading: Line) -> None:
        super().__init__(heading)
        require(bool(heading["stages"]) and all(map(_is_stage, heading["stages"])), "Its stages cannot be read.")
        self.stages = [Stage.read(stage) for stage in heading["stages"]]
        self.so_far: dict[int, Progress] = {}
        #: An earlier round has had a ruling, which may have come too late to change a pairing.
        self._was_ruled_on = False
        self._round: Line | None = None
        self._played: Referee | None = None
        self._begin()

    def round(self, line: Line) -> None:
        self._check_round()
        self._round = line
        require(1 <= line["stage"] <= len(self.stages), f"There is no stage {quote(line['stage'])}.")

    def seed(self, line: Line) -> None:
        self._seeds.append(self._number_of(line["player"]))

    def out(self, line: Line) -> None:
        require(self._has_left(line["player"]), "No ruling takes this player out.")
        self._out.add(self._number_of(line["player"]))

    def played(self, referee: Referee) -> None:
        """The round's own archive, which has been verified."""
        require(self._round is not None and self._played is None, "A round has one tournament, after its round line.")
        self._played = referee

    def match(self, line: Line) -> None:
        require(len(line["players"]) == len(line["cards"]) == 2, "A match has two players, and cards for each.")
        first, second, winner = (player and self._number_of(player) for player in (*line["players"], line["winner"]))
        require(bool(first), "A match needs a first player.")
        if line["awarded"]:
            require(("award", line["winner"], None) in self.rulings, "No ruling awards this match.")
            require(winner in (first, second), "A match can be awarded only to one of its players.")
            self._awards[line["slot"]] = winner
        self._matches.append(Match(line["slot"], first, second, winner, line["decided_by"], *line["cards"]))

    def standing(self, line: Line) -> None:
        require(bool(self._places_to_come), "The rounds give fewer places than this.")
        place = self._places_to_come.popleft()
        due = {"player": self._players[place.player - 1], "rank": place.rank}
        for name, value in (due | {"points": stages.points_for(place.rank, len(self._field))}).items():
            agree(line, name, value, "the rounds give")
        self.count_for_team(line)

    def end(self, line: Line) -> None:
        require(not self._places_to_come, f"The standings lack {len(self._places_to_come)} place(s).")
        self.check_teams(line, 0)

    def _begin(self) -> None:
        self._seeds: list[int] = []
        self._out: set[int] = set()
        self._played = None
        self._matches: list[Match] = []
        self._awards: dict[int, int] = {}

    def _check_round(self) -> None:
        if (line := self._round) is None:
            return
        stage, name = self.stages[line["stage"] - 1], f"round {line['number']} of stage {line['stage']}"
        is_new_stage = line["stage"] > max(self.so_far, default=0)
        progress = Progress(stage, self._seeds) if is_new_stage else self.so_far[max(self.so_far)]
        in_order = line["stage"] >= max(self.so_far, default=1) and line["number"] == len(progress.rounds) + 1
        require(in_order and (bool(self.so_far) or line["stage"] == 1), f"The rounds are out of order at {name}.")
        require(len(set(self._seeds)) == len(self._seeds), f"A player is seeded twice in {name}.")
        seated = [side.player for match in self._matches for side in match.sides()]
        require(
            len(set(seated)) == len(seated) and set(seated) <= set(progress.seeds),
            f"The players of {name} are not its stage's, once each.",
        )
        if line["stands"]:
            require(self._was_ruled_on, f"No earlier round had a ruling, so {name} must be paired by the rules.")
        else:
            self._check_pairings(line, progress, name)
        self._check_outcomes(line, progress, name)
        progress.rounds.append(self._matches)
        self.so_far[line["stage"]], self._round = progress, None
        self._begin()

    def _check_pairings(self, line: Line, progress: Progress, name: str) -> None:
        """The first seeds go by ratings and the organizer's choice, so only their completeness is checked."""
        if not self.so_far:
            require(set(self._field) <= set(self._seeds), "An entrant has no seed.")
        step = stages.next_step(self.stages, self.so_far or {1: progress}, self._out)
        require(step is not None and step[:2] == (line["stage"], line["number"]), f"The rules call for no {name} here.")
        assert step
        require(
            list(step.seeds) == list(progress.seeds), f"The seeds of {name} are not the places of the stage before."
        )
        if progress.stage.format == "swiss":
            # Equally good pairings are all right.
            table = swiss.Table(progress, self._out)
            seated = sorted(side.player for match in self._matches for side in match.sides())
            holds = seated == sorted(table.order) and len(self._matches) == len(step.matches)
            holds = holds and table.faults(self._matches) <= table.faults(step.matches)
        else:
            holds = [match.pairing for match in self._matches] == [match.pairing for match in step.matches]
        require(holds, f"The pairings of {name} are not those that the rules give.")

    def _check_outcomes(self, line: Line, progress: Progress, name: str) -> None:
        played, byes = self._played, [match for match in self._matches if match.second is None]
        fair_byes = all(match == Match(match.slot, match.first, None, match.first, "bye") for match in byes)
        require(fair_byes, f"A bye in {name} is not won by its player.")
        require(
            line["tournament"] == (played and played.heading["id"]), f"The archive of {name} is missing or another's."
        )
        if played is None:
            require(bool(byes) and byes == self._matches, f"The matches of {name} have no games.")
            return
        terms = self.heading["stages"][line["stage"] - 1]
        alike = all(played.heading[term] == terms.get(term) for term in _SHARED_TERMS)
        require(alike, f"The terms of {name} are not those of its stage.")
        self._was_ruled_on |= played.heading["revision"] > 1 or bool(self._awards)
        numbers = [self._number_of(player) for player in played.entrants]
        if progress.stage.format == "field":
            progress.ranks = {numbers[row.player]: row.rank for row in played.ranked.rows}
            require(progress.ranks.keys() <= set(progress.seeds), f"Someone played in {name} without a seed.")
        decided = matches.decide(
            self._matches,
            played.format,
            (result._replace(player=numbers[result.player]) for result in played.results),
            knockout=progress.stage.format == "knockout",
            awards=self._awards,
            ruled_out={numbers[entrant.number] for entrant in played.entrants.values() if not entrant.in_field},
        )
        for said, due in zip(self._matches, decided, strict=True):
            require(said == due, f"Match {said.slot + 1} of {name} did not end as its games say.")

    @cached_property
    def _places_to_come(self) -> deque[Place]:
        self._check_round()
        if self.so_far and not self._was_ruled_on:
            out = {number for number, player in enumerate(self._players, 1) if self._has_left(player)}
            require(stages.next_step(self.stages, self.so_far, out) is None, "The rules call for another round.")
        return deque(stages.overall(self.so_far, self._field))

    @cached_property
    def _players(self) -> list[str]:
        return list(self.entrants)

    @cached_property
    def _field(self) -> list[int]:
        return [entrant.number + 1 for entrant in self.entrants.values() if entrant.in_field]

    def _has_left(self, player: str) -> bool:
        return any((action, player, None) in self.rulings for action in _LEAVING)

    def _number_of(self, player: Any) -> int:
        require(type(player) is str and player in self.entrants, f"The player {quote(player)} is not an entrant.")
        return self.entrants[player].number + 1


def _is_stage(stage: Any) -> bool:
    if type(stage) is not dict or stage.get("format") not in FORMATS:
        return False
    counts = (stage.get(name) for name in ("advance", "rounds"))
    sizes = (None, *range(SMALLEST_GROUP, LARGEST_GROUP + 1))
    return (
        all(count is None or (type(count) is int and count > 0) for count in counts)
        and stage.get("group_size") in sizes
    )
