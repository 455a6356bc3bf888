"""One round on each kind of server. Then each check is shown evidence that has been spoiled, and must object."""

import os
import sys
from copy import deepcopy
from datetime import datetime

import pytest

from tests.system.faults import audit, services
from tests.system.faults.crowd import Answer
from tests.system.faults.rounds import play_round
from tests.system.faults.stage import staged
from tests.system.servers import POSTGRES_URL

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the faults need Linux")

needs_own_services = pytest.mark.skipif(
    not (POSTGRES_URL and services.are_installed()),
    reason="starts its own PostgreSQL and Redis: set DATABASE_URL, and install initdb and redis-server",
)
needs_the_default = pytest.mark.skipif(bool(POSTGRES_URL), reason="the embedded round runs without DATABASE_URL")


@pytest.fixture(
    scope="module",
    params=[pytest.param("embedded", marks=needs_the_default), pytest.param("postgres", marks=needs_own_services)],
)
def evidence(request):
    with staged(request.param) as stage:
        return play_round(stage, os.environ.get("FAULT_SEED") or "short")


@pytest.mark.parametrize("check", audit.CHECKS)
def test_after_every_fault(evidence, check):
    assert list(check(evidence)) == []


def test_the_checks_had_something_of_each_kind_to_go_on(evidence):
    by_chance = {"webhooks repeated", "of which to a move"}
    assert {what for what, total in audit.tally(evidence).items() if not total} <= by_chance
    assert {event.rated for event in evidence.events if event.moves} == {True, False}


def a_game(evidence):
    """One that holds moves, and refused one more at its deadline."""
    ended = ((game, sent) for game, sent in evidence.games() if game["moves"] and not sent[-1].acknowledged)
    return next(ended)


def a_webhook(evidence, kind):
    return next((id, payload) for id, payload in evidence.webhooks if payload["type"] == kind)


def a_rating(evidence):
    return next(row for row in evidence.ratings.values() if row)


def create_a_tournament_twice(evidence):
    evidence.archives["twin"] = evidence.archives[evidence.events[0].id]


def lose_an_entry(evidence):
    id = next(event.id for event in evidence.events if event.entrants)
    evidence.archives[id].remove(evidence.lines(id, "entrant")[0])


def lose_a_game(evidence):
    id = next(event.id for event in evidence.events if event.games)
    evidence.archives[id].remove(evidence.lines(id, "game")[0])


def lose_a_move(evidence):
    game, _ = a_game(evidence)
    game["moves"] = " ".join(game["moves"].split()[:-1])


def play_a_move_twice(evidence):
    game, _ = a_game(evidence)
    game["moves"] += f" {game['moves'].split()[-1]}"


def take_a_move_sent_at_the_deadline(evidence):
    game, sent = a_game(evidence)
    sent[-1] = sent[-1]._replace(first_sent=datetime.fromisoformat(game["deadline"]), acknowledged=True)
    game["moves"] += f" {sent[-1].text}"


def publish_results_twice(evidence):
    evidence.archives[evidence.events[0].id][0]["revision"] += 1


def announce_a_close_twice(evidence):
    evidence.webhooks.append(("another id", a_webhook(evidence, "tournament.closed")[1]))


def tell_a_player_twice(evidence):
    inbox = max(evidence.inboxes.values(), key=len)
    inbox.append(inbox[0])


def count_an_event_twice(evidence):
    a_rating(evidence)["events"] += 1


def move_a_skill(evidence):
    a_rating(evidence)["mu"] += 0.001


def seat_a_player_twice(evidence):
    next(iter(evidence.duels.acknowledged.values())).pop()


def leave_a_duel_open(evidence):
    evidence.duels.rows[0]["outcome"] = None


def rate_a_duel_twice(evidence):
    next(rating for rating in evidence.duels.ratings.values() if rating)["duels"] += 1


def leave_a_duel_unrated(evidence):
    next(duel for duel in evidence.duels.rows if duel["rating_change"] is not None)["rating_change"] = None


def pair_a_round_twice(evidence):
    evidence.championships[0].rounds *= 2


def open_a_round_twice(evidence):
    evidence.championships[0].played.append("another")


def crown_without_a_final(evidence):
    evidence.championships[0].archive = evidence.championships[0].archive.replace(b'"knockout"', b'"field"')


def lose_a_webhook(evidence):
    lost, _ = a_webhook(evidence, "game.finished")
    evidence.webhooks = [(id, payload) for id, payload in evidence.webhooks if id != lost]


def a_streamed_close(evidence):
    return next(at for at, event in enumerate(evidence.streams[0]) if event["type"] == "tournament.closed")


def miss_a_stored_event(evidence):
    del evidence.streams[0][a_streamed_close(evidence)]


def repeat_a_stored_event(evidence):
    evidence.streams[0].insert(at := a_streamed_close(evidence), evidence.streams[0][at])


def stream_an_event_out_of_order(evidence):
    evidence.streams[0].insert(1, evidence.streams[0].pop(a_streamed_close(evidence)))


def answer_500(evidence):
    evidence.answers.append(Answer(500))


def answer_503_without_retry_after(evidence):
    evidence.answers.append(Answer(503))


def raise_a_score(evidence):
    a_game(evidence)[0]["score"] += 5


SPOILERS = {
    audit.everything_was_created_once: [create_a_tournament_twice, lose_an_entry, lose_a_game],
    audit.every_acknowledged_move_is_logged_once: [lose_a_move, play_a_move_twice],
    audit.no_late_move_is_logged: [take_a_move_sent_at_the_deadline],
    audit.each_tournament_closed_once: [publish_results_twice, announce_a_close_twice, tell_a_player_twice],
    audit.each_rating_was_applied_once: [count_an_event_twice, move_a_skill],
    audit.every_duel_ended_and_was_rated_once: [
        seat_a_player_twice,
        leave_a_duel_open,
        rate_a_duel_twice,
        leave_a_duel_unrated,
    ],
    audit.each_round_was_paired_and_opened_once: [pair_a_round_twice, open_a_round_twice, crown_without_a_final],
    audit.every_webhook_arrived: [lose_a_webhook],
    audit.streams_miss_and_repeat_nothing: [miss_a_stored_event, repeat_a_stored_event, stream_an_event_out_of_order],
    audit.the_only_server_error_is_503_with_retry_after: [answer_500, answer_503_without_retry_after],
    audit.every_archive_verifies: [raise_a_score],
}


@pytest.mark.parametrize(("check", "spoil"), [(check, spoil) for check in audit.CHECKS for spoil in SPOILERS[check]])
def test_a_check_objects_if_the_server_were_to(evidence, check, spoil):
    spoiled = deepcopy(evidence)
    spoil(spoiled)
    assert len(list(check(spoiled))) == len(list(check(evidence))) + 1
