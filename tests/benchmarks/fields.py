"""Tournaments with very large fields, in a real server's PostgreSQL database."""

import os
from datetime import timedelta

import django
from django.db import connection
from django.utils import timezone

from games import klondike

DEALS = 5
#: Each deal's games are copies of this many, which stop at different points.
KINDS_OF_GAME = 12


def use_database_of(server):
    """Call this before importing any model."""
    server.manage("migrate")
    os.environ |= server.env | {"DJANGO_SETTINGS_MODULE": "vegas.settings"}
    django.setup()


def hinted_moves(deal):
    position = klondike.Position(deal.layout)
    while move := klondike.hint(position).move:
        yield position.play(move).text


def big_event(entrants, **terms):
    """An open, public event in which everyone has played every deal, and one in ten is still on the last."""
    from games.services.moves import send_moves
    from tournaments import selectors
    from tournaments.services import attempts, entries
    from tournaments.services import tournaments as tournament_services
    from vegas.accounts.models import User
    from vegas.accounts.signup import new_guest

    organizer, *models = User.objects.bulk_create(new_guest("Model") for _ in range(1 + KINDS_OF_GAME))
    deals = [klondike.Deal.from_pysol(number) for number in range(1, DEALS + 1)]
    usual = {"name": "Benchmark", "closes_at": timezone.now() + timedelta(days=1), "deals": deals}
    event = tournament_services.create_tournament(organizer, {**usual, "visibility": "public", **terms})
    entries.enter(event.pk, [model.pk for model in models], by=None)
    for numbered in selectors.deals_of(event):
        line = klondike.read_moves(list(hinted_moves(numbered.deal.open())))
        for kind, model in enumerate(models, 1):
            game, _ = attempts.start_attempt(model, event.pk, numbered.number)
            send_moves(model, game.pk, 0, line[: len(line) * kind // KINDS_OF_GAME])
    _copy_entrants(event, entrants - KINDS_OF_GAME)
    event.refresh_from_db()
    return event


def _copy_entrants(event, more):
    from games.models import Game
    from tournaments.models import Entry
    from vegas.accounts.models import User

    model = event.entries.first()
    name = "'guest-' || md5(n || %(event)s::text)"
    statements = [
        "CREATE TEMPORARY TABLE people AS SELECT gen_random_uuid() AS person, n FROM generate_series(1, %(more)s) n",
        "CREATE TEMPORARY TABLE models AS SELECT *, "
        "row_number() OVER (PARTITION BY deal_number ORDER BY move_count) - 1 AS nth "
        "FROM games_game WHERE event = %(event)s",
        _insert(User, id="person", username=f"left({name}, 30)", username_key=f"left({name}, 30)")
        + " FROM people, accounts_user m WHERE m.id = %(player)s",
        _insert(Entry, id=None, player_id="person") + " FROM people, tournaments_entry m WHERE m.id = %(entry)s",
        _insert(Game, id="gen_random_uuid()", player_id="person", awaited="false", finished_at=_FINISHED)
        + f" FROM people JOIN models m ON nth = abs(hashint4(n * 8 + deal_number)) %% {KINDS_OF_GAME}",
        "INSERT INTO tournaments_attempt (tournament_id, entry_id, deal_number, number, game_id) "
        "SELECT event, e.id, deal_number, 1, g.id FROM people JOIN games_game g ON g.player_id = person "
        "JOIN tournaments_entry e ON e.player_id = person",
        "UPDATE tournaments_tournament SET entrant_count = entrant_count + %(more)s WHERE id = %(event)s",
        "DROP TABLE people, models",
        "VACUUM ANALYZE",
    ]
    with connection.cursor() as cursor:
        for statement in statements:
            cursor.execute(statement, {"event": event.pk, "more": more, "player": model.player_id, "entry": model.pk})


_FINISHED = f"CASE WHEN deal_number < {DEALS} OR n %% 10 > 0 OR cards = 52 THEN moved_at END"


def _insert(model, **changed):
    """The start of a statement that copies the row `m`. A column changed to None takes its default."""
    values = {field.column: f"m.{field.column}" for field in model._meta.fields} | changed
    values = {column: value for column, value in values.items() if value}
    return f"INSERT INTO {model._meta.db_table} ({', '.join(values)}) SELECT {', '.join(values.values())}"
