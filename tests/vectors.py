"""Results from other programs, kept beside the checkout and not in it."""

import json
from pathlib import Path

import pytest

FOLDER = Path(__file__).resolve().parents[2] / "shared" / "vectors"


def vectors(name):
    """The rows of `<name>.jsonl`. Call it inside a test, which is skipped when the file is absent."""
    path = FOLDER / f"{name}.jsonl"
    if not path.exists():
        pytest.skip(f"{path} is absent")
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
