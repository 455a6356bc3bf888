"""The one place where a game becomes a reply, and so the one that decides what of it shows."""

from datetime import UTC, datetime
from typing import Any

from games import klondike
from games.models import Game


def game_json(game: Game, position: klondike.Position | None = None, *, with_log: bool = False) -> dict[str, Any]:
    """Pass `position` if it is at hand, or newer than the game's snapshot."""
    reply = {
        "id": str(game.pk),
        "status": game.status,
        "kind": game.kind,
        "tournament": game.event and str(game.event),
        "deal_number": game.deal_number,
        "started_at": _iso(game.started_at),
        "deadline": _iso(game.deadline),
        "finished_at": _iso(game.finished_at),
        "hints": game.hints,
        "deal": game.deal.as_json(known=game.deal_known),
        **klondike.view(position or game.position(), reveal=game.open_cards),
    }
    if game.finished_at:
        reply["legal_moves"] = []
    if with_log:
        reply["moves"] = game.moves
        reply["move_times"] = game.move_times
    return reply


def _iso(moment: datetime | None) -> str | None:
    return moment.astimezone(UTC).isoformat().replace("+00:00", "Z") if moment else None
