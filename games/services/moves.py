"""Sending moves: one read, the rules, and one conditional write.

This is the server's hot path, and most of its time goes on trips to the database. So the read finds the caller too,
and both statements are plain SQL: through the ORM they cost as much again.
"""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from typing import Any
from uuid import UUID

from django.db import connection
from django.utils import timezone

from games import klondike
from games.fields import rules_from_json
from games.models import Deal, Game
from games.representation import game_json
from games.services.games import out_of_step, own_game
from vegas.accounts.authentication import read_with_owner
from vegas.accounts.models import User
from vegas.db.raw_sql import instance_from_row, prepared_cursor
from vegas.exceptions import Problem

_MILLISECOND = timedelta(milliseconds=1)
_GAME_COLUMNS = (
    *("rules", "kind", "open_cards", "event", "deal_number", "snapshot", "move_count", "hints"),
    *("started_at", "deadline", "finished_at"),
)
_DEAL_COLUMNS = ("cards", "seed", "pysol", "salt", "commitment", "revealed")
# Neither statement has a condition that fits any index of games but that of the id. `games.if_playing` says why.
_COLUMNS = ", ".join(["g.player_id = u.id", *(f"g.{c}" for c in _GAME_COLUMNS), *(f"d.{c}" for c in _DEAL_COLUMNS)])
_JOINS = "LEFT JOIN games_game g ON g.id = %s LEFT JOIN games_deal d ON d.id = g.deal_id"
_WRITE = (
    "UPDATE games_game SET log = log || %s, log_times = log_times || %s, snapshot = %s, move_count = %s, cards = %s, "
    "moved_at = %s{finish} WHERE id = %s AND move_count = %s "
    "AND CASE WHEN finished_at IS NULL THEN deadline IS NULL OR deadline > %s END"
)


def player_and_game(digest: str, game_id: UUID) -> tuple[User, Game | None] | None:
    """Whose token has this digest, and the game if it is theirs. Its log is left unread."""
    if (found := read_with_owner(digest, _COLUMNS, _JOINS, [game_id.hex])) is None:
        return None
    player, (is_theirs, *row) = found
    return player, _game_from(game_id, row) if is_theirs else None


def send_moves(
    player: User, game_id: UUID, at: int, moves: list[klondike.Move], game: Game | None = None
) -> dict[str, Any]:
    """Play what the log does not hold yet, and return the game as its player sees it.

    Whatever the reply shows is committed first, the legal moves before an illegal one included.
    A `game` from `player_and_game` saves reading it again.
    """
    # A retry needs the log, and a request that is ahead may only have been read too early.
    if game is None or game.move_count != at:
        game = own_game(player, game_id)
    while (reply := _try_moves(player, game, at, moves)) is None:
        game = own_game(player, game_id)
    return reply


def _try_moves(player: User, game: Game, at: int, moves: list[klondike.Move]) -> dict[str, Any] | None:
    """None if the game has changed since it was read."""
    repeated = _repeated(game, at, moves)
    if repeated is None:
        raise out_of_step(own_game(player, game.pk), at)
    now = timezone.now()
    if game.finished_at or game.is_overdue(now):
        ended = game_json(own_game(player, game.pk))
        if ended["status"] == "playing" or ended["move_count"] != game.move_count:
            return None  # its deadline has just been moved, or another request got in before it
        if repeated == len(moves):
            return ended
        raise Problem("game_finished", "This game has ended and takes no more moves.", game=ended)

    position, log, refusal = klondike.play_moves(game.position(), moves[repeated:])
    if log and not _write(game, position, log, now):
        return None  # another request, or the close, came first
    reply = game_json(game, position)
    if refusal:
        raise illegal_move(refusal._replace(move_index=repeated + refusal.move_index), game=reply)
    return reply


def illegal_move(refusal: klondike.Refusal, **extra: Any) -> Problem:
    return Problem("illegal_move", str(refusal), **refusal._asdict(), **extra)


def _repeated(game: Game, at: int, moves: list[klondike.Move]) -> int | None:
    """How many of the moves the log already holds from `at` on, or None if they disagree."""
    if at >= game.move_count:
        return 0 if at == game.move_count else None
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


def _game_from(game_id: UUID, row: Sequence[Any]) -> Game:
    fields: dict[str, Any] = dict(zip(_GAME_COLUMNS, row, strict=False), id=game_id)
    fields["rules"] = rules_from_json(fields["rules"])
    if connection.vendor == "sqlite":
        fields["event"] = fields["event"] and UUID(fields["event"])
        for name in ("started_at", "deadline", "finished_at"):
            fields[name] = fields[name] and fields[name].replace(tzinfo=UTC)
    deal = instance_from_row(Deal, dict(zip(_DEAL_COLUMNS, row[len(_GAME_COLUMNS) :], strict=True)))
    return instance_from_row(Game, fields, deal=deal)


def _write(game: Game, position: klondike.Position, log: list[str], now: datetime) -> bool:
    stamp = connection.ops.adapt_datetimefield_value(now)
    elapsed = max((now - game.started_at) // _MILLISECOND, 0)
    appended = [" ".join(log) + " ", " ".join([str(elapsed)] * len(log)) + " "]
    new: list[Any] = [*appended, klondike.snapshot(position), position.move_count, position.cards, stamp]
    # SQLite rewrites every index of a column that is set, even to the value that it had.
    statement = _WRITE.format(finish=", finished_at = %s" if position.won else "")
    if position.won:
        new.append(stamp)
    with prepared_cursor() as cursor:
        cursor.execute(statement, [*new, game.pk.hex, game.move_count, stamp])
        written = bool(cursor.rowcount)
    if position.won:
        game.finished_at = now
    return written
