"""Sending moves: one read, the rules, and one conditional write.

This is the server's hot path, so its two statements are plain SQL: through the ORM they cost as much again.
"""

from datetime import UTC, datetime
from typing import Any
from uuid import UUID

from django.db import connection
from django.utils import timezone

from games import klondike
from games.fields import rules_from_json
from games.models import Deal, Game
from games.play import out_of_step, own_game
from games.presenting import game_json
from vegas.accounts.models import User
from vegas.problems import NotFound, Problem
from vegas.sql import prepared_cursor

_GAME_COLUMNS = (
    *("rules", "kind", "open_cards", "event", "deal_number", "snapshot", "move_count", "hints"),
    *("started_at", "deadline", "finished_at"),
)
_DEAL_COLUMNS = ("cards", "seed", "pysol", "salt", "commitment", "revealed")
_READ = (
    f"SELECT {', '.join([*(f'g.{name}' for name in _GAME_COLUMNS), *(f'd.{name}' for name in _DEAL_COLUMNS)])}, "
    "CASE WHEN g.move_count > %s THEN g.log ELSE '' END "  # only a retry needs the log
    "FROM games_game g JOIN games_deal d ON d.id = g.deal_id WHERE g.id = %s AND g.player_id = %s"
)
_WRITE = (
    "UPDATE games_game SET log = log || %s, snapshot = %s, move_count = %s, cards = %s, moved_at = %s, "
    "finished_at = %s WHERE id = %s AND move_count = %s AND finished_at IS NULL AND (deadline IS NULL OR deadline > %s)"
)


def send_moves(player: User, game_id: UUID, at: int, moves: list[klondike.Move]) -> dict[str, Any]:
    """Play what the log does not hold yet, and return the game as its player sees it.

    Whatever the reply shows is committed first, the legal moves before an illegal one included.
    """
    while True:
        game = _read(player, game_id, at)
        repeated = _repeated(game, at, moves)
        if repeated is None:
            raise out_of_step(own_game(player, game_id), at)
        now = timezone.now()
        if game.finished_at or game.is_overdue(now):
            ended = game_json(own_game(player, game_id))
            if ended["status"] == "playing" or ended["move_count"] != game.move_count:
                continue  # its deadline has just been moved, or another request got in before it
            if repeated == len(moves):
                return ended
            raise Problem("game_finished", "This game has ended and takes no more moves.", game=ended)

        position, log, refusal = klondike.play_moves(game.position(), moves[repeated:])
        if log and not _write(game, position, log, now):
            continue  # another request, or the close, came first
        reply = game_json(game, position)
        if refusal:
            raise illegal_move(refusal._replace(move_index=repeated + refusal.move_index), game=reply)
        return reply


def illegal_move(refusal: klondike.Refusal, **extra: Any) -> Problem:
    return Problem("illegal_move", str(refusal), **refusal._asdict(), **extra)


def _repeated(game: Game, at: int, moves: list[klondike.Move]) -> int | None:
    """How many of the moves the log already holds from `at` on, or None if they disagree."""
    if at > game.move_count:
        return None
    log = game.log.split()
    logged = log[at : at + len(moves)]
    sent = moves[: len(logged)]
    if [move.text for move in sent] == logged:
        return len(logged)
    if any(not move.text.startswith(text) for move, text in zip(sent, logged, strict=True)):
        return None
    # They differ only in naming a foundation, and whether the log would keep the name depends on the position.
    then = klondike.replay(game.deal.open(), log[:at], game.rules).position
    return len(logged) if klondike.play_moves(then, sent).log == logged else None


def _read(player: User, game_id: UUID, at: int) -> Game:
    with prepared_cursor() as cursor:
        cursor.execute(_READ, [at, game_id.hex, player.pk.hex])
        row = cursor.fetchone()
    if row is None:
        raise NotFound("game")
    fields = dict(zip(_GAME_COLUMNS, row, strict=False))
    fields["rules"] = rules_from_json(fields["rules"])
    if connection.vendor == "sqlite":
        fields["event"] = fields["event"] and UUID(fields["event"])
        for name in ("started_at", "deadline", "finished_at"):
            fields[name] = fields[name] and fields[name].replace(tzinfo=UTC)
    deal = Deal(**dict(zip(_DEAL_COLUMNS, row[len(_GAME_COLUMNS) :], strict=False)))
    return Game(id=game_id, deal=deal, log=row[-1], **fields)


def _write(game: Game, position: klondike.Position, log: list[str], now: datetime) -> bool:
    stamp = connection.ops.adapt_datetimefield_value(now)
    new: list[Any] = [" ".join(log) + " ", klondike.snapshot(position), position.move_count, position.cards, stamp]
    with prepared_cursor() as cursor:
        cursor.execute(_WRITE, [*new, stamp if position.won else None, game.pk.hex, game.move_count, stamp])
        written = bool(cursor.rowcount)
    if position.won:
        game.finished_at = now
    return written
