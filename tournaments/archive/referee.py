"""Judging each line of an archive by those before it. No Django. Whatever differs raises `Malformed`."""

import json
from collections import Counter, deque
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property
from operator import itemgetter
from typing import Any

from games import klondike
from games.klondike import Malformed
from games.klondike.errors import quote
from tournaments.archive.format import Line, read_time
from tournaments.standings.ranking import RANKINGS, TIEBREAKS, Format, Ranked, Result, Row, rank
from tournaments.standings.teams import rank_teams

_MAX_DEALS = 100
_STATUS_AFTER = {"disqualify": "disqualified", "remove": "removed", "reinstate": "entered"}
_MICROSECOND = timedelta(microseconds=1)
_CLAIMED = itemgetter("moves", "deal", "cards", "score", "move_count")

#: What a game's line says of its moves, with the deal, the rules and the most cards that it may have.
Claim = tuple[tuple[str, int, int, int, int], klondike.Deal, klondike.Rules, int]


@dataclass(frozen=True, slots=True)
class Entrant:
    number: int
    in_field: bool
    extra_seconds: int
    team: object = None


class Roll:
    """What the referees of a tournament and of a competition both go by: the rulings, the entrants and their teams."""

    def __init__(self, heading: Line) -> None:
        self.heading = heading
        self.void: set[int | None] = set()
        self.statuses: dict[str | None, str] = {}
        #: By action, player and deal.
        self.rulings: Counter[tuple[str, str | None, int | None]] = Counter()
        self.entrants: dict[str, Entrant] = {}
        self._standings: list[tuple[str, Any, float]] = []
        for name in ("teams", "divisions"):
            names = heading.get(name, [])
            require(
                type(names) is list and all(type(each) is str for each in names), f"{name} must be a list of names."
            )
        require(type(heading.get("team_size", 0)) is int, "team_size must be a whole number.")

    def ruling(self, line: Line) -> None:
        action = line["action"]
        self.rulings[action, line["player"], line["deal"]] += 1
        if action == "void_deal":
            self.void.add(line["deal"])
        elif action in _STATUS_AFTER:
            self.statuses[line["player"]] = _STATUS_AFTER[action]

    def entrant(self, line: Line) -> None:
        player = line["player"]
        if player in self.entrants:
            raise Malformed(f"The entrant {quote(player)} is listed twice.")
        agree(line, "status", self.statuses.get(player, "entered"), "the rulings give")
        granted = not line["extra_seconds"] or ("grant_time", player, None) in self.rulings
        require(granted, "No ruling grants this entrant's extra_seconds.")
        require(type(line.get("team", "")) is str, "A team must be a name.")
        in_field = line["status"] == "entered"
        self.entrants[player] = Entrant(len(self.entrants), in_field, line["extra_seconds"], line.get("team"))

    def count_for_team(self, standing: Line) -> None:
        if team := self.entrants[standing["player"]].team:
            self._standings.append((standing["player"], team, standing["points"]))

    def check_teams(self, end: Line, absent_points: float) -> None:
        if names := self.heading.get("teams"):
            teams = rank_teams(names, self.heading.get("team_size", 0), absent_points, self._standings)
            due = [{"rank": team.rank, "team": team.name, "points": team.points} for team in teams]
            agree({"teams": None, **end}, "teams", due, "the standings give")


class Referee(Roll):
    """Made from the first line. It has a method for each other kind of line, and keeps no game's moves."""

    def __init__(self, heading: Line) -> None:
        super().__init__(heading)
        self.rules = klondike.read_rules(heading["rules"])
        require(heading["ranking"] in RANKINGS, f"{quote(heading['ranking'])} is not a ranking.")
        require(heading["tiebreak"] in TIEBREAKS, f"{quote(heading['tiebreak'])} is not a tiebreak.")
        self.by_cards = heading.get("cards_break_ties", False)
        require(type(self.by_cards) is bool, f"cards_break_ties cannot be {quote(self.by_cards)}.")
        start = heading.get("start", "anytime")
        require(start in ("anytime", "together"), f"start cannot be {quote(start)}.")
        self.race = start == "together"
        require(not self.race or heading["time_limit"] is not None, "A race has a time limit.")
        require(1 <= heading["deal_count"] <= _MAX_DEALS, f"A tournament has 1 to {_MAX_DEALS} deals.")
        self.opens_at, self.closes_at = read_time(heading, "opens_at"), read_time(heading, "closes_at")
        self.closed_at = read_time(heading, "closed_at")
        self.last_deadline = read_time(heading, "planned_close") if heading["planned_close"] else self.closes_at
        self.deals: dict[int, klondike.Deal] = {}
        self.pars: dict[int, int] = {}
        self.attempts: Counter[tuple[int, int]] = Counter()
        self.game_ids: set[str] = set()
        self.results: list[Result] = []

    def deal(self, line: Line) -> None:
        number = len(self.deals) + 1
        require(number <= self.heading["deal_count"], f"The tournament has only {number - 1} deal(s).")
        agree(line, "number", number, "its place in the file gives")
        self.deals[number] = deal = klondike.read_deal({"layout": line["layout"]})
        for name in ("seed", "pysol"):
            if name in line and klondike.read_deal({name: line[name]}).layout != deal.layout:
                raise Malformed(f"The layout of deal {number} is not the one that its {name} gives.")
        committed = line["salt"].isascii() and deal.layout.commitment(line["salt"]) == line["commitment"]
        require(committed, f"The layout and salt of deal {number} do not give its commitment.")
        agree(line, "void", number in self.void, "the rulings give")
        if self.heading["ranking"] == "par":
            self.pars[number] = _replay(deal, line["par_moves"] or "", self.rules).cards
            agree(line, "par", self.pars[number], "its par_moves give")

    def entrant(self, line: Line) -> None:
        self._require_every_deal()
        super().entrant(line)

    def game(self, line: Line) -> Claim:
        """Checks all but the moves. The caller must pass what it returns to `check_claim` before any standing."""
        id, player, deal = line["id"], line["player"], line["deal"]
        # Not with `require`, whose message would be written for every game.
        if id in self.game_ids:
            raise Malformed(f"The game {quote(id)} is listed twice.")
        if player not in self.entrants:
            raise Malformed(f"Its player {quote(player)} is not an entrant.")
        if deal not in self.deals:
            raise Malformed(f"There is no deal {quote(deal)}.")
        self.game_ids.add(id)
        entrant = self.entrants[player]
        self._count_attempt(line, entrant)
        microseconds = self._time_taken(line, entrant) // _MICROSECOND
        if entrant.in_field:
            self.results.append(Result(entrant.number, deal, line["cards"], line["move_count"], microseconds, id))
        return _CLAIMED(line), self.deals[deal], self.rules, self.pars.get(deal, 52)

    def standing(self, line: Line) -> None:
        require(bool(self._rows_to_come), "The games give fewer rows of standings than this.")
        row = self._rows_to_come.popleft()
        due = {
            "player": self._players[row.player],
            "rank": row.rank,
            "points": row.points,
            "cards": [result and result.cards for result in row.counted],
            "games": [result and result.game for result in row.counted],
        }
        for name, value in due.items():
            agree(line, name, value, "ranking the games gives")
        self.count_for_team(line)

    def end(self, line: Line) -> None:
        require(not self._rows_to_come, f"The standings lack {len(self._rows_to_come)} row(s) that the games give.")
        self.check_teams(line, self.ranked.absent_points)

    @cached_property
    def _rows_to_come(self) -> deque[Row]:
        return deque(self.ranked.rows)

    @cached_property
    def ranked(self) -> Ranked:
        return rank(self.format, self.results)

    @cached_property
    def format(self) -> Format:
        self._require_every_deal()
        promised, found = self.heading["games"], len(self.game_ids)
        require(found == promised, f"The first line counts {quote(promised)} game(s), but the file holds {found}.")
        void = [number for number in self.deals if number in self.void]
        require(len(void) < len(self.deals), "Every deal is void, so nothing can be ranked.")
        ranking, tiebreak = self.heading["ranking"], self.heading["tiebreak"]
        return Format(ranking, len(self.deals), tiebreak, void, self.pars, self.by_cards, race=self.race)

    @cached_property
    def _players(self) -> list[str]:
        return list(self.entrants)

    def _require_every_deal(self) -> None:
        require(len(self.deals) == self.heading["deal_count"], f"Deal {len(self.deals) + 1} is missing.")

    def _count_attempt(self, line: Line, entrant: Entrant) -> None:
        key = entrant.number, line["deal"]
        self.attempts[key] = count = self.attempts.get(key, 0) + 1
        agree(line, "attempt", count, "the games before it give")
        allowed = self.heading["attempts"] + self.rulings.get(("grant_attempt", line["player"], line["deal"]), 0)
        if line["attempt"] > allowed:
            raise Malformed(f"The terms and rulings allow this player {quote(allowed)} attempt(s).")

    def _time_taken(self, line: Line, entrant: Entrant) -> timedelta:
        start, finish = read_time(line, "started_at"), read_time(line, "finished_at")
        require(start <= finish, "The game finished before it started.")
        require(finish <= self.closed_at, "The game finished after the results were stored.")
        # The game that a challenge was made from was played before there was a tournament.
        if line["id"] != self.heading["source_game"]:
            self._check_deadline(start, finish, read_time(line, "deadline"), entrant)
        return finish - start

    def _check_deadline(self, start: datetime, finish: datetime, deadline: datetime, entrant: Entrant) -> None:
        require(self.opens_at <= start <= self.closes_at, "The game started while the tournament was not open.")
        require(not self.race or start == self.opens_at, "In a race, every game's clock starts when it opens.")
        require(finish <= deadline, "The game finished after its deadline.")
        require(deadline <= self.last_deadline, "The game's deadline is after the tournament's.")
        if (limit := self.heading["time_limit"]) is not None:
            in_time = (deadline - start).total_seconds() <= limit + entrant.extra_seconds
            require(in_time, "The game's deadline gives it more than the time limit.")


def check_claim(claim: Claim) -> None:
    (moves, number, cards, score, move_count), deal, rules, par = claim
    position = _replay(deal, moves, rules)
    if (cards, score, move_count) != (position.cards, position.score, position.move_count):
        for name, said in (("cards", cards), ("score", score), ("move_count", move_count)):
            agree({"type": "game", name: said}, name, getattr(position, name), "its moves give")
    if cards > par:
        raise Malformed(f"It beats the par of deal {number}, so that par is wrong.")


def _replay(deal: klondike.Deal, moves: str, rules: klondike.Rules) -> klondike.Position:
    position, _, refusal = klondike.replay(deal, moves, rules)
    if refusal:
        raise Malformed(f"Move {refusal.move_index + 1} is illegal. {refusal}")
    return position


def require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise Malformed(otherwise)


def agree(line: Line, name: str, due: object, source: str) -> None:
    if line[name] != due:
        said, given = (json.dumps(value)[:400] for value in (line[name], due))
        raise Malformed(f"This {line['type']} has {name} {said}, but {source} {given}.")
