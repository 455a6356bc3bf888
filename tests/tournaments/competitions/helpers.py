"""A competition as its organizer and players meet it, without a server."""

from io import BytesIO

from tests.api import Player, sweep
from tournaments.archive.verifying import verify_archive
from tournaments.competitions.tasks import advance_competitions

#: Nobody gets a card home, so whoever draws least wins.
BY_MOVES = {"deal_count": 1, "tiebreak": "moves", "pause": 0, "open_for": 3600}


def settle():
    """What the workers would do now."""
    for _ in range(2):
        sweep()
        advance_competitions()


class Cup:
    def __init__(self, *stages, players=4, start=True, host=None, **terms):
        self.host = host or Player("host")
        stages = [BY_MOVES | stage for stage in stages or [{"format": "knockout"}]]
        self.made = self.host.post("/competitions/", {"name": "Cup", "stages": stages, **terms}, 201)
        self.path, self.players = f"/competitions/{self.made['id']}/", {}
        for number in range(1, players + 1):
            self.enter(f"p{number}")
        if start:
            self.host.post(f"{self.path}start/", status=202)

    def enter(self, name, status=201, **labels):
        self.players[name] = player = self.players.get(name) or Player(name)
        return player.post(f"{self.path}entries/", {"invite_code": self.made["invite_code"], **labels}, status)

    def read(self, rest=""):
        return self.host.get(self.path + rest)

    @property
    def rounds(self):
        return self.read("rounds/")["results"]

    def pairs(self, index=-1):
        return [[p and p["username"] for p in match["players"]] for match in self.rounds[index]["matches"]]

    def play(self, **draws):
        """Each named player draws that often in the latest round, and finishes."""
        event = {"id": self.rounds[-1]["tournament"]}
        for name, count in draws.items():
            player = self.players[name]
            player.finish(player.move(player.start(event), "D " * count))
        settle()

    def favourites_win(self):
        names = [name for two in self.pairs() if two[1] for name in two] or list(self.players)
        self.play(**{name: int(name[1:]) for name in names})

    def award(self, name, stage=1, number=1, status=204):
        body = {"winner": self.players[name].id, "reason": "Their rival had help."}
        self.host.post(f"{self.path}stages/{stage}/rounds/{number}/awards/", body, status)

    def places(self, query=""):
        return [(row["rank"], row["player"]["username"]) for row in self.read(f"standings/{query}")["results"]]

    def archive(self):
        return self.host.send("GET", f"{self.path}archive/").getvalue()

    def verify(self):
        return verify_archive(BytesIO(self.archive()))
