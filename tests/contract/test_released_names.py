"""Python names, task names and idempotency keys of the first release still work."""

import inspect
import subprocess
import sys
import warnings
from importlib import import_module
from pathlib import Path

import pytest
from django.utils.crypto import salted_hmac

from vegas.api import idempotency
from vegas.celery import app
from vegas.moved_names import MOVED

#: Each public function and class, with its arguments. Those ending in = are by keyword only.
RELEASED = [line.split() for line in Path(__file__).with_name("released_names.txt").read_text().splitlines()]
TASKS = """
    games.analysis.tasks.solve_owed games.analysis.tasks.restock_pool games.analysis.tasks.forget_solver_time
    games.tasks.finish_overdue_games games.tasks.finish_idle_games tournaments.desk.reverify.check_chunk
    tournaments.desk.tasks.resume_verifications tournaments.people.tasks.tell_players
    tournaments.people.tasks.rate_events tournaments.people.tasks.catch_up
    tournaments.series.tasks.open_occurrences tournaments.series.tasks.refresh_large_seasons
    tournaments.tasks.sweep tournaments.tasks.close tournaments.tasks.refresh_standings
    tournaments.tasks.forget_old_standings tournaments.tasks.check_fair_play
    tournaments.webhooks.tasks.send_webhooks tournaments.webhooks.tasks.forget_old_deliveries
    vegas.accounts.tasks.send_mail vegas.accounts.tasks.forget_unused vegas.heartbeats.main_pulse
    vegas.heartbeats.solver_pulse vegas.tasks.forget_expired
"""


def test_every_name_imports_takes_its_arguments_and_warns_if_it_moved():
    for path, *arguments in RELEASED:
        module, _, name = path.rpartition(".")
        with warnings.catch_warnings(record=True, action="always") as caught:
            found = getattr(import_module(module), name)
        told = [warning.category for warning in caught if str(warning.message).startswith(f"{path} has moved")]
        assert told == ([DeprecationWarning] if module in MOVED else []), path
        if not inspect.isclass(found):
            signature = inspect.signature(getattr(found, "run", found))
            positional = [argument for argument in arguments if not argument.endswith("=")]
            assert list(signature.parameters)[: len(positional)] == positional, path
            signature.bind(**{argument.rstrip("="): None for argument in arguments})


def test_a_name_that_never_was_is_an_import_error():
    with pytest.raises(ImportError), warnings.catch_warnings(action="ignore"):
        from games.play import nothing  # noqa: F401


def test_an_old_import_warns_where_it_is_written_and_the_pure_ranking_needs_no_django():
    code = "import sys; sys.modules['django'] = None; from tournaments.ranking import *; print(rank.__module__)"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert done.stdout == "tournaments.standings.ranking\n"
    assert "<string>:1: DeprecationWarning: tournaments.ranking has moved" in done.stderr


def test_every_task_keeps_its_name():
    app.loader.import_default_modules()
    assert set(TASKS.split()) - set(app.tasks) == set()


def test_a_key_stored_by_the_release_is_found_again():
    released = salted_hmac("vegas.api.idempotency", '["caller", "key"]', algorithm="sha256").hexdigest()
    assert idempotency._digest("caller", "key") == released
