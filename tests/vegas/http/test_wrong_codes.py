"""A room behind one address that holds an outdated link, against someone who guesses."""

from contextlib import suppress
from dataclasses import replace

import pytest

from tests.races import at_once
from vegas.exceptions import NotFound, Problem
from vegas.http import rate_limits

KINDS = {
    "invite": lambda caller, code: caller.send("GET", f"/invites/{code}/"),
    "series": lambda caller, code: caller.send("GET", f"/series/invites/{code}/"),
    "slip": lambda caller, code: caller.send("POST", "/auth/link/preview/", {"code": code}),
    "reset": lambda caller, code: caller.send(
        "POST", "/auth/password-reset/confirm/", {"code": code, "password": "a new long password"}
    ),
}


@pytest.mark.parametrize("kind", KINDS)
def test_one_outdated_code_locks_nobody_out_and_different_ones_do(ann, anonymous, throttled, monkeypatch, kind):
    monkeypatch.setattr(rate_limits, "WRONG_CODES", replace(rate_limits.WRONG_CODES, limit=3))
    right = f"/invites/{ann.organize()['invite_code']}/"
    for _ in range(6):
        assert KINDS[kind](anonymous, "AAAAA-AAAAA").status_code in (400, 404)
    anonymous.get(right, 200)
    for guess in ("AAAAA-AAAAB", "AAAAA-AAAAC"):
        KINDS[kind](anonymous, guess)
    anonymous.get(right, 429)


@pytest.mark.django_db(transaction=True)
def test_parallel_guesses_between_repeats_never_pass_the_limit(throttled):
    rate, tried = rate_limits.Rate("guesses", 4, 60), set()

    def guess(code):
        with suppress(Problem), rate.on_failure("someone", code):
            tried.add(code)
            raise NotFound("code")

    at_once(*[lambda code=code: guess(code) for code in "aabbccddeeff"])
    for code in "aghijk":
        guess(code)
    assert 1 <= len(tried) <= 4
