"""Sharing a test's cases between `make test` and `make test-all`."""

import pytest


def mostly_slow(cases):
    """The cases for `parametrize`, of which `make test` runs only the first and every seventh after it."""
    return [pytest.param(case, marks=pytest.mark.slow if index % 7 else ()) for index, case in enumerate(cases)]
