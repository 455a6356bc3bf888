import pytest

from tests.api import Player
from tests.vegas.accounts.people import guest
from vegas.accounts.models import Token, User
from vegas.accounts.tasks import forget_unused

pytestmark = pytest.mark.django_db


def test_expired_tokens_go_and_their_accounts_stay(wait, ann, bob):
    wait(days=364)
    bob.get("/me/")
    forget_unused()
    assert Token.objects.count() == 2
    wait(days=1)
    forget_unused()
    assert [token.user.username for token in Token.objects.all()] == ["bob"]
    assert User.objects.count() == 2


def test_an_idle_guest_goes_unless_something_needs_them(wait, ann, monkeypatch):
    monkeypatch.setattr("vegas.db.batches._DELETED_AT_ONCE", 2)
    for _ in range(5):
        guest("idle")
    guest("played").practise()
    guest("entered").join(ann.organize())
    guest("organized").organize()
    guest("befriended").post("/friends/", {"username": "ann"}, 201)
    ann.organize(players=[guest("invited").get("/me/")["username"]])
    returning = guest("returned")

    wait(days=29)
    returning.get("/me/")
    Player("new", name="new", is_guest=True).post("/auth/logout/", status=204)
    forget_unused()
    assert User.objects.filter(name="idle").count() == 5

    wait(days=1)
    forget_unused()
    kept = {user.display_name for user in User.objects.all()}
    assert kept == {"ann", "played", "entered", "organized", "befriended", "invited", "returned", "new"}
