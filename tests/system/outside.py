"""Programs beyond Python that some tests need."""

import os
import shutil

import pytest


def program(name):
    """Its path. Without it the test is skipped, or in CI fails."""
    if not (found := shutil.which(name)):
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"This test needs `{name}` on PATH.")
    return found
