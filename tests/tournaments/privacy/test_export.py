import json

import pytest

from games.models import Deal
from tests.crowds import statements
from tests.tournaments.people.events import (
    RATED,
    befriend,
    cancel,
    catch_up,
    disqualify,
    held,
    played,
    practised,
    staff,
)
from tests.tournaments.people.stored import stored
from tournaments.privacy import export


def download(player):
    response = player.send("GET", "/me/export/")
    assert (response.status_code, response.streaming) == (200, True)
    return b"".join(response.streaming_content).decode()


def test_my_export_holds_my_account_and_all_that_hangs_on_it(ann, bob, cat, monkeypatch):
    monkeypatch.setattr(export, "BATCH", 2)
    ann.patch("/me/", {"name": 'Zoë "Z"', "email": "ann@example.org"})
    bob.patch("/me/", {"email": "bob@example.org"})
    befriend(ann, bob)
    cat.post("/blocks/", {"username": "ann"}, 201)
    rated = held(staff(), {ann: 20, bob: 3}, **RATED)
    disqualify(bob, played(bob, {ann: 1}), ann)
    for _ in range(3):
        practised(ann, 0)
    catch_up()

    text = download(ann)
    data = json.loads(text)
    assert data["account"] == ann.get("/me/")
    assert data["profile"] == ann.get(f"/players/{ann.id}/")
    assert data["games"] == [ann.get(f"/games/{row['id']}/") for row in ann.pages("/games/")][::-1]
    assert data["inbox"] == ann.get("/inbox/")["results"] != []
    assert data["relations"] == ann.get("/friends/")["results"] != []
    assert [(row["tournament"]["id"], row["rank"]) for row in data["results"]] == [(rated["id"], 1)]
    assert [(row["tournament"], row["rating"]) for row in data["ratings"]] == [(rated["id"], 1116)]
    assert [(row["action"], row["reason"]) for row in data["rulings"]] == [("disqualify", "Used a solver.")]
    assert [len(data[name]) for name in ("games", "entries", "tournaments", "tokens")] == [5, 2, 2, 1]
    for secret in ("bob@example.org", cat.id, ann.user.password, ann.user.tokens.get().digest):
        assert secret not in text


def test_it_holds_no_unseen_card_seed_or_salt(ann, bob):
    ann.practise()
    played(ann, {ann: 0}, deal_count=2)
    cancel(bob, played(bob, {ann: 0}))
    text = download(ann)
    games = json.loads(text)["games"]
    assert len(games) == 3
    for game in games:
        assert list(game["deal"]) == ["commitment"]
        assert {*game["board"]["stock"], *(card for pile in game["board"]["tableau"] for card in pile["down"])} == {
            None
        }
    for deal in Deal.objects.all():
        assert not any(secret in text for secret in (deal.seed, deal.salt, deal.cards))


@pytest.mark.slow
def test_its_queries_do_not_grow_with_each_row(ann, bob):
    def cost_with(more):
        stored([[ann.user, bob.user]] * more, with_games=False)
        for _ in range(more):
            ann.practise()
        catch_up()
        return statements(lambda: download(ann))

    assert cost_with(2) == cost_with(20)


def test_exports_are_limited_and_need_a_token(ann, anonymous, throttled):
    anonymous.get("/me/export/", 401)
    for _ in range(10):
        download(ann)
    ann.get("/me/export/", 429)
