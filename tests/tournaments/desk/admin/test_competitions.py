from tests.tournaments.competitions.helpers import Cup
from tests.tournaments.desk.admin.panel import USUAL, Organizer, at
from tournaments.competitions.models import Competition

NEW = "tournaments/tournament/new-competition/"
SHAPED = USUAL | {"shape": "round_robin knockout", "group_size": 4, "of_a_group": 2, "open": 20, "pause": 1}


def test_the_form_says_how_long_a_shape_takes_and_sets_it_up(db):
    olga = Organizer("olga")
    estimate = olga.browser.post(f"/admin/{NEW}", SHAPED | {"name": "", "expected": 16}, headers={"HX-Request": "true"})
    assert "<b>6 rounds</b>, in <b>2.1 hours</b>" in estimate.content.decode()
    assert "Say how many go on" in olga.submit(NEW, **SHAPED | {"of_a_group": ""})
    assert "Opens when you start it" in olga.submit(NEW, **SHAPED, teams="Red\r\nBlue")
    made = Competition.objects.get()
    olga.resubmit(at({"id": made.pk}, "settings/"), shape="swiss", rounds=5, description="Welcome.")
    made = Competition.objects.get()
    assert [(stage["format"], stage["rounds"], stage["open_for"]) for stage in made.stages] == [("swiss", 5, 1200)]
    assert (made.roster.teams, made.roster.description) == (["Red", "Blue"], "Welcome.")


def test_an_organizer_seeds_starts_holds_awards_and_withdraws_and_all_is_logged(db):
    olga = Organizer("olga")
    cup = Cup(host=olga, start=False)
    ids, page = {name: player.id for name, player in cup.players.items()}, at(cup.made)
    olga.submit(f"{page}do/seeds/", **{ids["p1"]: 1, ids["p2"]: 2, ids["p3"]: 3, ids["p4"]: 1.5})
    assert "Semi-finals" in olga.submit(f"{page}do/start-round/")
    assert cup.pairs() == [["p1", "p3"], ["p4", "p2"]]
    olga.submit(f"{page}do/hold/")
    olga.resubmit(f"{page}settings/", name="Club cup")
    cup.favourites_win()
    assert "On hold" in olga.submit(f"{page}award/1/1/{ids['p3']}/", reason="A mix-up.")
    assert cup.pairs() == [["p2", "p3"]]
    assert "Withdrawn" in olga.submit(f"{page}players/{ids['p2']}/withdraw/")
    assert "Won by p3" in olga.read(page)
    assert "p3" in olga.read(f"{page}standings/")
    log = olga.read(f"{page}log/")
    assert all(
        act in log for act in ("Changed the seeds", "Held the next round", "Awarded a match", "Withdrew a player")
    )
