"""The source of the first release, for the benchmarks that compare this checkout with it in one run."""

import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

COMMIT = "f018ef22bcc1f37af135458a283930b573762165"
CHECKOUT = Path(__file__).resolve().parents[2]


@contextmanager
def released_tree():
    """A temporary folder that holds the released commit. Python started there imports it, and not this checkout."""
    try:
        packed = subprocess.run(["git", "archive", COMMIT], cwd=CHECKOUT, capture_output=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError):
        sys.exit(f"This benchmark compares with the release, so it needs git and a clone that has commit {COMMIT}.")
    with tempfile.TemporaryDirectory(prefix="vegas-released-") as folder:
        subprocess.run(["tar", "-x", "-C", folder], input=packed, check=True)
        yield Path(folder)
