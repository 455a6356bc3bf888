import pytest

from tests.crowds import statements
from tests.vegas.accounts.people import log_in, register
from vegas.accounts.tokens import issue_token

pytestmark = pytest.mark.django_db


def test_logging_out_revokes_only_that_token():
    phone, laptop = register("ann"), log_in("ann")
    game = phone.practise()
    phone.post("/auth/logout/", status=204)
    phone.get("/me/", 401)
    phone.move(game, "D", 401)
    laptop.move(game, "D")


@pytest.mark.parametrize(
    "header", ["Bearer", "Bearer nonsense", "Basic YTpi", "Bearer \xff\xfe", "Bearer " + "x" * 9999]
)
def test_a_bad_token_is_401_even_where_none_is_needed(anonymous, header):
    assert anonymous.get("/tournaments/", 401, authorization=header)["code"] == "unauthenticated"


def test_a_token_lasts_until_it_is_left_unused_for_a_year(wait):
    phone, laptop = register("ann"), log_in("ann")
    wait(days=364)
    phone.get("/me/")
    wait(days=1)
    laptop.get("/me/", 401)
    assert [token["current"] for token in phone.pages("/me/tokens/")] == [True]


def test_i_can_list_my_tokens_and_revoke_one(bob):
    phone, laptop = register("ann"), log_in("ann")
    theirs, mine = phone.pages("/me/tokens/")
    assert (theirs["current"], mine["current"]) == (False, True)
    assert set(mine) == {"id", "created_at", "used_at", "current"}
    bob.delete(f"/me/tokens/{theirs['id']}/", status=404)
    laptop.get("/me/")
    phone.delete(f"/me/tokens/{theirs['id']}/")
    laptop.get("/me/", 401)


def test_i_can_revoke_all_my_other_tokens(bob):
    phone, laptop = register("ann"), log_in("ann")
    phone.delete("/me/tokens/")
    assert [player.send("GET", "/me/").status_code for player in (phone, laptop, bob)] == [200, 401, 200]


@pytest.mark.slow
def test_the_list_costs_the_same_at_3_tokens_and_300(ann):
    def cost_with(more):
        for _ in range(more):
            issue_token(ann.user)
        return statements(lambda: ann.get("/me/tokens/?limit=200"))

    assert cost_with(2) == cost_with(297)
