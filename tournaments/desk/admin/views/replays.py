"""A game stepped through as cards, once nothing about it is secret."""

from itertools import takewhile
from typing import Any

from django.http import HttpRequest, HttpResponse

from games import klondike
from games.klondike.cards import IS_RED
from games.klondike.moves import MOVES
from games.models import Game
from tournaments.desk.admin import formatting
from tournaments.desk.admin.views.base import render_page

_SUITS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
_PLAIN_MOVES = {"D": "Drew from the stock", "R": "Turned the waste over", "U": "Took a move back"}


def is_open(game: Game) -> bool:
    """A practice game can be an entry in a challenge, and then it waits for that close too."""
    return game.finished_at is not None and all(attempt.tournament.is_closed for attempt in game.attempts.all())


def game_page(request: HttpRequest, game: Game, tournament: Any) -> HttpResponse:
    """`tournament` is its tournament, if the user may visit that."""
    frame = "desk/live.html" if "HX-Request" in request.headers else "desk/page.html"
    facts = {"frame": frame, "tournament": tournament, "player": game.player, "deal_number": game.deal_number}
    replay = _replay(game, request.GET.get("move", "")) if is_open(game) else {}
    return render_page(request, "game", f"{game.player}'s game", rules=formatting.rules(game.rules), **facts, **replay)


def _replay(game: Game, asked: str) -> dict[str, Any]:
    try:
        deal = game.deal.open()
    except klondike.Malformed:
        return {"damage": "The stored deal is damaged, so this game cannot be shown."}
    moves, damage = _sound_moves(deal, game)
    shown = min(int(asked), len(moves)) if asked.isdecimal() and len(asked) < 10 else 0
    position = klondike.replay(deal, moves[:shown], game.rules).position
    board, last = klondike.view(position, reveal=True)["board"], moves[shown - 1] if shown else ""

    def cards(codes: list[str], *, hidden: bool = False) -> list[dict[str, Any]]:
        return [{"face": _face(c), "red": IS_RED[c], "hidden": hidden, "moved": c == last[:2]} for c in codes]

    return {
        "damage": damage,
        "shown": shown,
        "total": len(moves),
        "last": _in_words(last) if last else "As dealt",
        "score": formatting.score(game.rules, position.cards),
        "final_score": formatting.score(game.rules, game.cards),
        "columns": [cards(column["down"], hidden=True) + cards(column["up"]) for column in board["tableau"]],
        "foundations": [cards(pile[-1:]) for pile in board["foundations"]],
        "waste": cards(board["waste"][-3:]),
        "stock": cards(board["stock"], hidden=True),
        "moves": game.moves,
    }


def _sound_moves(deal: klondike.Deal, game: Game) -> tuple[list[str], str]:
    """The log up to the first word that cannot be played, and a warning if there is one."""
    words = game.log.split()
    moves = klondike.replay(deal, list(takewhile(MOVES.__contains__, words)), game.rules).log
    if len(moves) == len(words):
        return moves, ""
    return moves, f"Move {len(moves) + 1} of the {len(words)} stored is damaged, so the replay stops before it."


def _face(card: str) -> str:
    return card[0].replace("T", "10") + _SUITS[card[1]]


def _in_words(move: str) -> str:
    card, _, target = move.partition(">")
    return _PLAIN_MOVES.get(move) or f"{_face(card)} to {'its foundation' if 'F' in target else f'column {target}'}"
