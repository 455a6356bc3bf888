"""Duels as their players meet them, and what the worker does meanwhile."""

from games import klondike
from games.models import Game
from tests.api import sweep
from tournaments.duels.tasks import play_for_the_house
from tournaments.people.tasks import catch_up


def ask(player, opponent="anyone", status=201, **body):
    return player.post("/duels/", {"opponent": opponent, **body}, status)


def id_of(duel):
    return duel["tournament"]["id"]


def read(player, duel):
    return player.get(f"/duels/{id_of(duel)}/")


def work():
    play_for_the_house()
    sweep()
    catch_up()


def by_the_hints(game_id):
    """The moves that the hints give from the start of that game."""
    game, moves = Game.objects.get(pk=game_id), []
    position = klondike.Position(game.deal.open().layout, game.rules)
    while move := klondike.hint(position).move:
        position.play(move)
        moves.append(move.text)
    return " ".join(moves)


def beat(winner, loser, wait):
    """A whole duel, which `winner` opens and wins on time. Returns it as the winner then reads it."""
    duel = ask(winner)
    wait(seconds=1)
    winner.finish(duel["game"])
    wait(minutes=5)  # by when any rating is within the band
    game = ask(loser)["game"]
    assert game["tournament"] == id_of(duel)
    wait(seconds=2)
    loser.finish(game)
    work()
    return read(winner, duel)
