import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from games.solver import compiler

PROGRAM = """
from compiler import entry_point
from helper import answer

@entry_point
def ask():
    return answer()

print(ask(), "cached" if ask.stats.cache_hits else "compiled")
"""
HELPER = "from compiler import compiled\n@compiled\ndef answer(): return {}\n"


@pytest.fixture
def package(tmp_path):
    """A tiny solver in a folder that cannot hold a cache. A file in the way stops even root."""
    shutil.copy(compiler.__file__, tmp_path)
    (tmp_path / "program.py").write_text(PROGRAM)
    (tmp_path / "helper.py").write_text(HELPER.format(1))
    (tmp_path / "__pycache__").touch()
    return tmp_path


def run(package, cache: Path):
    environment = os.environ | dict.fromkeys(("NUMBA_CACHE_DIR", "XDG_CACHE_HOME", "HOME"), str(cache))
    return subprocess.check_output([sys.executable, package / "program.py"], env=environment, text=True).strip()


@pytest.mark.slow
def test_compiled_code_is_kept_until_any_module_changes(package):
    assert [run(package, package / "cache") for _ in range(2)] == ["1 compiled", "1 cached"]
    (package / "helper.py").write_text(HELPER.format(2))
    assert run(package, package / "cache") == "2 compiled"


@pytest.mark.slow
def test_the_solver_works_where_no_cache_can_be_written(package):
    assert run(package, package / "__pycache__" / "cache") == "1 compiled"
