"""Players who duel beside the crowd, and the check of what became of their duels."""

import random
from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import dataclass
from itertools import cycle

from tests.system.client import PATIENCE, wait_until

PLAYERS = 6
FIRST_RATING, RATED_A_DAY = 1000, 3
#: The house may use all of a duel's five minutes.
LONGEST_DUEL = 300
_END_THE_WAITS = "from django.utils import timezone; FreeSeat.objects.update(due_at=timezone.now())"


@dataclass
class DuelEvidence:
    """Each by player."""

    #: The ids of the duels that they were given.
    acknowledged: dict
    #: The rows of their GET /duels/.
    listed: dict
    ratings: dict

    @property
    def rows(self):
        return [duel for duels in self.listed.values() for duel in duels]


class Duellists:
    """One watches the house play through the faults. The others meet in pairs, one duel after another."""

    def __init__(self, crowd):
        self.crowd = crowd
        self.watcher, *self.paired = self.players = [crowd.stage.server.player() for _ in range(PLAYERS)]
        self.acknowledged = defaultdict(set)

    def play(self, last_call):
        chance, opponents = random.Random(f"{self.crowd.seed} duels"), cycle(["anyone", "live", "live", "bot"])
        watched = self._ask(self.watcher, {"opponent": "live"}, chance)
        while not last_call.is_set():
            terms = {"opponent": next(opponents), "rules": "vegas3"}
            duels = [(player, self._ask(player, terms, chance)) for player in chance.sample(self.paired, 2)]
            for player, duel in duels:
                self._finish(player, duel, chance)
            self.crowd.pause(2)
        self._finish(self.watcher, watched, chance)

    def gather(self):
        """Once they have finished. A free seat is not left to wait out its ten minutes."""
        self.crowd.stage.server.manage("shell", "-v0", "-c", _END_THE_WAITS)
        evidence = DuelEvidence(dict(self.acknowledged), {}, {})

        def all_is_settled():
            self.crowd.pause(1)
            for player in self.players:
                id = player.user["id"]
                evidence.listed[id] = self.crowd.read(player, "/duels/?limit=200")["results"]
                evidence.ratings[id] = self.crowd.read(player, f"/players/{id}/")["duel_rating"]
            return not any(findings(evidence))

        with suppress(AssertionError):  # the check says what is missing
            wait_until(all_is_settled, LONGEST_DUEL + PATIENCE)
        return evidence

    def _ask(self, player, terms, chance):
        duel = self.crowd.insist(player, "/duels/", terms, [201], chance)["tournament"]["id"]
        self.acknowledged[player.user["id"]].add(duel)
        return duel

    def _finish(self, player, duel, chance):
        while not (game := self.crowd.read(player, f"/duels/{duel}/")["game"]):
            self.crowd.pause(0.5)
        path = f"/games/{game['id']}"
        self.crowd.insist(player, f"{path}/moves/", {"at": 0, "moves": "D"}, [200, "game_finished"], chance)
        self.crowd.insist(player, f"{path}/finish/", {}, [200], chance)


def findings(evidence):
    for player, duels in evidence.listed.items():
        if sorted(duel["tournament"]["id"] for duel in duels) != sorted(evidence.acknowledged.get(player, ())):
            yield f"Player {player} has other duels than those acknowledged"
        for duel in duels:
            if not duel["outcome"] or duel["tournament"]["revision"] != 1:
                yield f"Duel {duel['tournament']['id']} has not ended once for player {player}"
        yield from _rating_findings(player, duels, evidence.ratings[player])


def _rating_findings(player, duels, rating):
    changes = [duel["rating_change"] for duel in duels if duel["rating_change"] is not None]
    met = Counter(duel["rival"]["id"] for duel in duels if duel["rival"] and not duel["rival"]["bot"])
    due = sum(min(times, RATED_A_DAY) for times in met.values())
    found = (len(changes), rating["duels"], rating["rating"]) if rating else (len(changes), 0, FIRST_RATING)
    if found != (due, due, FIRST_RATING + sum(changes)):
        yield f"Player {player} is due {due} ratings, and has the changes {changes} and the rating {rating}"
