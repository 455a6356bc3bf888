"""Players who go through one championship after another beside the crowd, and the check of how those went."""

import random
from collections import Counter
from dataclasses import dataclass, field
from io import BytesIO

from tournaments.archive.verifying import verify_archive

PLAYERS = 4
_PLAY = {"deal_count": 1, "tiebreak": "moves", "open_for": 3600, "pause": 0}
STAGES = [{"format": "swiss", "rounds": 2, "advance": 2, **_PLAY}, {"format": "knockout", **_PLAY}]
ROUNDS = [(1, 1), (1, 2), (2, 1)]


@dataclass
class Championship:
    id: str
    #: The tournaments in which games were acknowledged.
    played: list = field(default_factory=list)
    rounds: list = field(default_factory=list)
    archive: bytes = b""


class Contenders:
    def __init__(self, crowd):
        self.crowd, self.championships = crowd, []
        self.host = crowd.stage.server.player()
        self.players = {player.user["id"]: player for player in (crowd.stage.server.player() for _ in range(PLAYERS))}

    def play(self, last_call):
        chance = random.Random(f"{self.crowd.seed} championships")
        while not (self.championships and last_call.is_set()):
            body = {"name": "Faults", "visibility": "public", "stages": STAGES}
            self.championships.append(Championship(self.crowd.insist(self.host, "/competitions/", body, [201])["id"]))
            self._run(self.championships[-1], chance)
            last_call.wait(5)

    def _run(self, championship, chance):
        path = f"/competitions/{championship.id}/"
        for player in self.players.values():
            self.crowd.insist(player, f"{path}entries/", {}, [201], chance)
        self.crowd.insist(self.host, f"{path}start/", {}, [202], chance)
        while self.crowd.read(self.host, path)["status"] != "closed":
            for round in self.crowd.read(self.host, f"{path}rounds/")["results"]:
                if round["status"] == "open" and round["tournament"] not in championship.played:
                    championship.played.append(round["tournament"])
                    self._play(round, chance)
            self.crowd.pause(0.5)
        championship.rounds = self.crowd.read(self.host, f"{path}rounds/")["results"]
        championship.archive = self.crowd.read(self.host, f"{path}archive/").body

    def _play(self, round, chance):
        for player in (self.players[each["id"]] for match in round["matches"] for each in match["players"]):
            game = self.crowd.insist(player, f"/tournaments/{round['tournament']}/deals/1/games/", {}, [201], chance)
            moves = {"at": 0, "moves": "D " * chance.randint(1, 3)}
            self.crowd.insist(player, f"/games/{game['id']}/moves/", moves, [200], chance)
            self.crowd.insist(player, f"/games/{game['id']}/finish/", {}, [200], chance)


def findings(championships):
    for each in championships:
        if [(round["stage"], round["number"]) for round in each.rounds] != ROUNDS:
            yield f"Competition {each.id} has other rounds than its stages give"
        elif Counter(round["tournament"] for round in each.rounds) != Counter(each.played):
            yield f"Competition {each.id} opened other tournaments than its rounds"
        try:
            verify_archive(BytesIO(each.archive))
        except Exception as error:
            yield f"The archive of competition {each.id} is refused: {error}"
