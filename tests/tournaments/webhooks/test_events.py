import json

import pytest
from django.db import transaction

from tests.api import FIRST, LINES, later, sweep, url
from tests.tournaments.webhooks.hooks import at, log, queries, send_due, stored
from tournaments.models import Attempt, Tournament
from tournaments.privacy.deletion import delete_account
from tournaments.services import entries, event_log, rulings
from tournaments.services import tournaments as tournament_services
from vegas.accounts.models import User
from vegas.accounts.signup import new_guest


def scores(owner, endpoint):
    games = [row["payload"]["data"]["game"] for row in log(owner, endpoint, "game.finished")]
    return [(game["score"], game["cards"]) for game in games]


def test_a_tournament_is_told_from_its_opening_to_its_revision(ann, bob, cat, hook):
    endpoint = hook(ann)
    event = ann.organize(deals=[FIRST])
    game = bob.play(event, LINES[3])
    sweep()
    cat.play(event, LINES[1])
    sweep()
    ann.close(event)
    rulings.disqualify(ann.user, event["id"], bob.user.pk, "Two accounts")

    told = [row["payload"] for row in log(ann, endpoint)]
    played = ["entry.created", "game.finished"]
    assert [p["type"] for p in told] == ["tournament.opened", *played * 2, "tournament.closed", "tournament.revised"]
    opened, entered, finished, _, _, closed, revised = (payload["data"] for payload in told)
    assert opened["tournament"] == {
        **{name: event[name] for name in ("id", "name", "status", "opens_at", "closes_at", "revision")},
        "url": f"http://127.0.0.1:8000/tournaments/{event['id']}",
    }
    assert entered["player"] == {"id": bob.id, "username": "bob", "name": "bob", "guest": False, "bot": False}
    assert finished["game"] == {"id": game["id"], "deal_number": 1, "attempt": 1, "score": -37, "cards": 3}
    assert [(row["rank"], row["player"]["username"], row["scores"]) for row in closed["leaders"]] == [
        (1, "bob", [-37]),
        (2, "cat", [-47]),
    ]
    [row] = ann.standings(event)["results"]
    assert revised["leaders"] == [{name: row[name] for name in ("rank", "player", "points", "scores")}]
    assert (closed["field"], revised["field"], revised["tournament"]["revision"]) == (2, 1, 2)


def test_a_scheduled_tournament_is_announced_once_when_it_opens(ann, hook, wait):
    endpoint = hook(ann)
    ann.organize(opens_at=later(minutes=5))
    sweep()
    assert log(ann, endpoint) == []
    wait(minutes=5)
    sweep()
    sweep()
    assert [row["event"] for row in log(ann, endpoint)] == ["tournament.opened"]


def test_a_change_that_is_rolled_back_is_not_announced(ann, bob, hook):
    event = ann.organize()
    hook(ann)
    with transaction.atomic():
        entries.join(bob.user, event["id"])
        assert stored().count() == 1
        transaction.set_rollback(True)
    assert stored().count() == 0


def test_an_endpoint_hears_only_its_scope_and_its_events(ann, bob, root, hook):
    first, second, others = ann.organize(), ann.organize(), bob.organize()
    everything, one = hook(ann), hook(ann, tournament=first["id"])
    closes, off = hook(ann, events=["tournament.closed"]), hook(ann)
    server, roots_own = hook(root, whole_server=True), hook(root)
    ann.patch(at(off), {"enabled": False})
    for event in (first, second, others):
        bob.join(event)

    def heard(owner, endpoint):
        return [row["tournament"] for row in log(owner, endpoint)]

    assert heard(ann, everything) == [first["id"], second["id"]]
    assert heard(ann, one) == [first["id"]]
    assert heard(root, server) == [first["id"], second["id"], others["id"]]
    assert heard(ann, closes) == heard(ann, off) == heard(root, roots_own) == []


def test_one_batch_of_games_goes_to_each_games_own_organizer(ann, bob, cat, hook):
    anns, bobs = hook(ann), hook(bob)
    cat.play(ann.organize(deals=[FIRST]), LINES[1])
    cat.play(bob.organize(deals=[FIRST]), LINES[2])
    sweep()
    assert (scores(ann, anns), scores(bob, bobs)) == ([(-47, 1)], [(-42, 2)])
    assert stored().filter(event="game.finished").count() == 2


@pytest.mark.parametrize("standings", ["after_play", "after_close"])
def test_hidden_standings_hide_scores_even_from_a_superuser(ann, bob, root, hook, standings):
    mine, server = hook(ann), hook(root, whole_server=True)
    bob.play(ann.organize(deals=[FIRST], standings=standings), LINES[3])
    sweep()
    assert scores(ann, mine) == scores(root, server) == [(None, None)]


def test_each_receiver_gets_scores_from_when_it_may_see_standings(ann, bob, cat, root, hook):
    event = ann.organize(deals=[FIRST], standings="after_play")
    tournament_services.set_co_organizers(ann.user, event["id"], ["bob"])
    anns, bobs, server = hook(ann), hook(bob), hook(root, whole_server=True)
    bob.join(event)
    ann.post(url(event, "standings/unlock/"), status=204)
    cat.play(event, LINES[3])
    sweep()
    stored()
    bob.play(event, LINES[1])
    sweep()
    assert scores(ann, anns) == [(-37, 3), (-47, 1)]
    assert scores(bob, bobs) == [(None, None), (-47, 1)]
    assert scores(root, server) == [(None, None), (None, None)]


def test_no_payload_holds_a_deal_a_move_or_the_invite_code(ann, bob, hook):
    endpoint = hook(ann)
    event = ann.organize()
    bob.play(event, "D D D")
    ann.close(event)
    deal, text = ann.get(url(event, "deals/1/")), json.dumps(log(ann, endpoint))
    assert len(log(ann, endpoint)) == 4
    assert [s for s in (event["invite_code"], deal["seed"], deal["salt"], "layout", "D D") if s in text] == []


@pytest.mark.parametrize("scoped", [True, False])
def test_a_dropped_co_organizer_hears_and_reads_nothing_more(ann, bob, cat, hook, receiver, scoped):
    event = ann.organize()
    tournament_services.set_co_organizers(ann.user, event["id"], ["bob"])
    endpoint = hook(bob, tournament=event["id"] if scoped else None)
    cat.join(event)
    [waiting] = log(bob, endpoint)
    tournament_services.set_co_organizers(ann.user, event["id"], [])
    ann.join(event)
    send_due()
    assert receiver.received == []
    assert [delivery.status for delivery in stored()] == ["failed"]
    assert log(bob, endpoint) == []
    bob.post(at(endpoint, f"deliveries/{waiting['id']}/resend/"), status=404)


@pytest.mark.parametrize("lost", ["is_superuser", "is_active"])
def test_a_former_superuser_hears_nothing_more_of_the_server(ann, root, hook, receiver, lost):
    hook(root, whole_server=True)
    ann.organize()
    assert stored().count() == 1
    User.objects.filter(pk=root.id).update(**{lost: False})
    ann.organize()
    send_due()
    assert receiver.received == []
    assert [delivery.status for delivery in stored()] == ["failed"]


def test_with_nobody_listening_each_announcement_is_one_row_of_the_log(ann, bob, hook):
    hook(bob)
    bob.play(ann.organize())
    tournament, attempts = Tournament.objects.get(), list(Attempt.objects.select_related("tournament", "game"))
    joined = list(tournament.entries.all())
    for announce in (
        lambda: event_log.opened(tournament),
        lambda: event_log.entered(tournament, joined),
        lambda: event_log.games_finished(attempts),
    ):
        assert [sql.split()[0] for sql in queries(announce)] == ["INSERT"]
    assert not stored()


def test_many_entries_are_stored_in_bulk(ann, hook):
    event, _ = ann.organize(), hook(ann)
    ids = [guest.pk for guest in User.objects.bulk_create(new_guest("Guest") for _ in range(63))]
    few = queries(lambda: entries.enter(event["id"], ids[:3], ann.user))
    many = queries(lambda: entries.enter(event["id"], ids[3:], ann.user))
    assert (len(many), stored().count()) == (len(few), 63)


@pytest.mark.slow
def test_a_thousand_entries_and_games_are_announced_at_once(ann, bob, hook):
    event = ann.organize()
    bob.play(event)
    hook(ann)
    guests = User.objects.bulk_create(new_guest("Guest") for _ in range(1000))
    added, played = entries.enter(event["id"], [guest.pk for guest in guests], ann.user), Attempt.objects.get()
    event_log.games_finished([played] * len(added))
    assert stored().count() == 2000


def test_a_deleted_account_leaves_neither_its_endpoints_nor_its_name(ann, bob, cat, hook):
    endpoint, event = hook(ann), ann.organize()
    hook(bob)
    bob.organize()
    bob.play(event)
    cat.play(event)
    ann.close(event)
    delete_account(bob.user)
    text = json.dumps(log(ann, endpoint))
    assert (text.count(bob.id), text.count('"bob"'), text.count('"username": "cat"')) == (3, 0, 3)
    assert not stored().exclude(endpoint=endpoint["id"]).exists()
