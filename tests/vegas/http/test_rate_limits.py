import pytest
from django.test import RequestFactory

from tests.api import FIRST
from tests.races import at_once
from vegas.exceptions import Problem
from vegas.http import rate_limits


def allowed(rate, who="someone"):
    try:
        rate.spend(who)
    except Problem:
        return False
    return True


@pytest.mark.parametrize("durable", [True, False])
def test_a_rate_holds_for_each_caller_until_its_window_ends(db, throttled, wait, durable):
    rate = rate_limits.Rate("tries", 2, 60, durable)
    assert [allowed(rate) for _ in range(3)] == [True, True, False]
    assert allowed(rate, "another")
    wait(seconds=60)
    assert allowed(rate)


@pytest.mark.django_db(transaction=True)
def test_parallel_requests_never_pass_a_durable_limit(throttled):
    assert sum(at_once(*[lambda: allowed(rate_limits.Rate("tries", 4, 60))] * 10)) == 4


def test_a_right_guess_costs_nothing(db, throttled):
    rate = rate_limits.Rate("guesses", 1, 60)
    for _ in range(3):
        with rate.on_failure("someone"):
            pass
    assert [allowed(rate), allowed(rate)] == [True, False]


def test_replies_count_down_to_a_429_that_says_when_to_return(ann, throttled):
    for _ in range(rate_limits.NEW_TOURNAMENTS.limit - 1):
        rate_limits.NEW_TOURNAMENTS.spend(ann.id)
    assert ann.send("POST", "/challenges/")["RateLimit-Remaining"] == "0"
    refused = ann.send("POST", "/challenges/")
    assert (refused.status_code, refused.json()["code"]) == (429, "throttled")
    assert 0 < int(refused["Retry-After"]) == int(refused["RateLimit-Reset"]) <= 3600


def test_play_is_limited_for_each_player_and_not_for_their_address(ann, bob, throttled):
    games = [player.practise(deal=FIRST) for player in (ann, bob)]
    for _ in range(rate_limits.MOVES.limit):
        rate_limits.MOVES.spend(ann.id)
    ann.move(games[0], "D", 429)
    bob.move(games[1], "D")


@pytest.mark.parametrize(
    ("proxies", "peer", "forwarded", "address"),
    [
        (0, "192.0.2.1", "198.51.100.9", "192.0.2.1"),
        (1, "192.0.2.1", "203.0.113.5, 198.51.100.9", "198.51.100.9"),
        (2, "192.0.2.1", "203.0.113.5, 198.51.100.9", "203.0.113.5"),
        (0, "2001:db8::1:2", "", "2001:db8::/64"),
        (1, "192.0.2.1", "198.51.100.9:4711", "198.51.100.9"),
        (1, "192.0.2.1", "[2001:db8::1]:4711", "2001:db8::/64"),
        (1, "192.0.2.1", "[2001:db8::1]", "2001:db8::/64"),
        (1, "192.0.2.1", "2001:db8::1:54321", "2001:db8::/64"),
        (1, "192.0.2.1", "[::ffff:198.51.100.9]:4711", "198.51.100.9"),
        (1, "192.0.2.1", "nobody:4711", "unknown"),
        (0, "::ffff:192.0.2.1", "", "192.0.2.1"),
    ],
)
def test_only_our_own_proxies_are_believed(settings, proxies, peer, forwarded, address):
    settings.TRUSTED_PROXIES = proxies
    assert (
        rate_limits.address_of(RequestFactory().get("/", REMOTE_ADDR=peer, HTTP_X_FORWARDED_FOR=forwarded)) == address
    )


def test_other_origins_may_call_the_api_only_by_setting(anonymous, settings):
    def granted():
        return anonymous.send("GET", "/tournaments/", origin="https://app.example").get("Access-Control-Allow-Origin")

    assert granted() is None
    settings.CORS_ALLOWED_ORIGINS = ["https://app.example"]
    assert granted() == "https://app.example"
