import subprocess
import sys
from pathlib import Path

import pytest

from tests.system.servers import VEGAS, bare_environment

MANAGE = [sys.executable, str(Path(__file__).parents[2] / "manage.py")]


@pytest.fixture
def run(tmp_path):
    def run(*command, **variables):
        env = bare_environment() | {"VEGAS_DATA_DIR": str(tmp_path / "data"), **variables}
        return subprocess.run(command, env=env, capture_output=True, text=True, input="")

    return run


@pytest.mark.parametrize("arguments", [["--help"], ["--version"], ["replay"], ["par", "--help"], ["verify", "--help"]])
def test_a_command_without_a_server_loads_no_django_and_makes_no_folder(run, tmp_path, arguments):
    done = run(*VEGAS, *arguments, PYTHONPROFILEIMPORTTIME="1")
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert done.returncode == 0
    assert "click" in imported
    assert not imported & {"django", "celery", "numba"}
    assert not (tmp_path / "data").exists()


@pytest.mark.slow
def test_no_role_starts_with_the_solver_or_a_library_that_few_requests_need(run):
    heavy = "games.solver games.expert numba numpy scipy rustworkx openpyxl python_calamine bs4 chardet PIL icalendar"
    code = (
        "import sys, vegas.wsgi, vegas.urls, vegas.server.serve, vegas.server.gateway, vegas.server.scheduler\n"
        "vegas.celery.app.loader.import_default_modules()\n"
        f"print(set({heavy.split()}) & set(sys.modules))"
    )
    assert run(sys.executable, "-c", code).stdout == "set()\n"


@pytest.mark.slow
@pytest.mark.parametrize("manage", [MANAGE, [*VEGAS, "manage"]], ids=["manage.py", "vegas manage"])
def test_django_commands_take_their_own_options_and_a_bad_setting_gets_one_line(run, manage):
    assert "--deploy" in run(*manage, "check", "--help").stdout
    done = run(*manage, "check", VEGAS_THROTTLE="maybe")
    assert (done.returncode, done.stderr) == (1, "Error: VEGAS_THROTTLE must be on or off, not 'maybe'.\n")


@pytest.mark.slow
def test_a_file_that_is_no_database_gets_one_line(run, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "vegas.sqlite3").write_text("Dear diary, " * 20)
    done = run(*VEGAS, "migrate")
    assert done.stderr == f"Error: Cannot reach the database in {tmp_path / 'data'}: file is not a database\n"
