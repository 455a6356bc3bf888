from datetime import UTC, datetime

import pytest
import time_machine

from games import klondike
from tests.api import FIRST
from tests.tournaments.desk.admin.panel import USUAL, at, local
from tournaments.models import Ruling, Tournament
from tournaments.services import deals as deal_services
from tournaments.services.validation import FIXED_ONCE_STARTED, terms_of

NEW = "tournaments/tournament/add/"


def create(organizer, **fields):
    return organizer.submit(NEW, **USUAL | {"closes_at": local(hours=3)} | fields)


@pytest.fixture
def new_year():
    with time_machine.travel(datetime(2030, 1, 1, tzinfo=UTC)):
        yield


def test_a_name_and_a_closing_time_are_enough(olga):
    page = olga.resubmit(NEW, name="Club night", closes_at=local(hours=3))
    made = Tournament.objects.get()
    assert (made.status, made.organizer, made.rules, made.secret_deals) == ("open", olga.user, klondike.VEGAS, True)
    assert made.invite_code in page


def test_every_choice_reaches_the_tournament(olga):
    rules = {"draw": 3, "passes": "any", "spaces": "any", "undo": "safe", "thoughtful": "on"}
    limits = {"attempts": 2, "minutes": "1.5", "max_players": 9, "invited_only": "on", "allow_guests": ""}
    rest = {"ranking": "matchpoints", "tiebreak": "moves", "visibility": "public", "standings": "after_play"}
    create(olga, preset="custom", source="winnable", **rules, **limits, **rest)
    assert terms_of(Tournament.objects.get()) == rest | {
        "description": "",
        "waiting_list": False,
        "teams": [],
        "divisions": [],
        "team_size": 3,
        "metadata": {},
        "name": "Club night",
        "time_zone": "UTC",
        "rules": klondike.Rules(draw=3, passes=None, spaces="any", undo="safe", thoughtful=True),
        "deal_count": 3,
        "difficulty": "winnable",
        "play": "live",
        "attempts": 2,
        "time_limit": 90,
        "max_players": 9,
        "allow_guests": False,
        "invited_only": True,
        "rated": False,
        "watch": "none",
        "start": "anytime",
    }


@pytest.mark.parametrize(
    ("fields", "deals"),
    [
        (
            {"source": "seeds", "seeds": "friday night \r\n\r\nZoë, 2\r\n"},
            [{"seed": "friday night"}, {"seed": "Zoë, 2"}],
        ),
        ({"source": "pysol", "pysol": "1, #22\n333", "seeds": "left over"}, [{"pysol": n} for n in ("1", "22", "333")]),
    ],
)
def test_deals_can_be_named(olga, fields, deals):
    create(olga, **fields)
    assert [deal.as_json() for deal in deal_services.named_deals(Tournament.objects.get())] == deals


def test_ranking_by_par_hides_the_standings(olga):
    create(olga, ranking="par")
    assert Tournament.objects.get().standings == "after_close"


def test_times_are_typed_and_shown_in_the_organizers_zone(new_year, olga):
    page = create(olga, time_zone="America/New_York", opens_at="2030-07-05T19:30", closes_at="2030-07-05T22:00")
    assert Tournament.objects.get().closes_at == datetime(2030, 7, 6, 2, tzinfo=UTC)
    assert "Opens Fri 5 Jul 2030, 19:30 EDT" in page
    assert "22:00 EDT" in olga.read("")
    assert "22:00 EDT" in olga.read("tournaments/tournament/")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"time_zone": "Europe/Paris", "closes_at": "2030-03-31T02:30"}, "02:30 on 31 March does not exist in Europe"),
        ({"time_zone": "Europe/Paris", "closes_at": "2030-10-27T02:30"}, "02:30 on 27 October happens twice"),
        ({"closes_at": "2029-01-01T10:00"}, "It must close in the future"),
        ({"closes_at": "9999-12-31T23:59"}, "Give a date and a time"),
        ({"closes_at": "tonight"}, "Give a date and a time"),
        ({"time_zone": "Mars"}, "Select a valid choice"),
        ({"deal_count": ""}, "Say how many deals"),
        ({"minutes": "nan"}, "Enter a number"),
        ({"source": "seeds"}, "Name from 1 to 100 deals"),
        ({"source": "pysol", "pysol": "12,345"}, "A PySolFC game is a whole number"),
        ({"play": "offline", "minutes": 5}, "cannot have a time limit"),
        ({"rated": "on"}, "A rated tournament needs safe undo"),
    ],
)
def test_a_fault_is_named_and_what_was_typed_is_kept(new_year, olga, fields, message):
    response = olga.browser.post(f"/admin/{NEW}", USUAL | {"closes_at": local(hours=3)} | fields)
    assert message in str(response.context["form"].errors)
    assert not response.context["form"].non_field_errors()
    assert b'value="Club night"' in response.content
    assert not Tournament.objects.exists()


@pytest.mark.slow
@pytest.mark.parametrize("started", [False, True])
@pytest.mark.parametrize(
    "terms",
    [{}, {"deals": [FIRST], "time_limit": 100, "tiebreak": "time", "rules": {"passes": None, "thoughtful": True}}],
)
def test_saving_the_settings_untouched_changes_nothing(olga, ann, terms, started):
    event = olga.organize(time_zone="Asia/Kolkata", **terms)
    if started:
        ann.play(event)
    before = Tournament.objects.values().get()
    assert "The settings are saved" in olga.resubmit(at(event, "settings/"))
    assert Tournament.objects.values().get() == before
    assert Ruling.objects.get().action == "create"


@pytest.mark.slow
def test_before_play_anything_can_change(olga, event):
    olga.resubmit(at(event, "settings/"), preset="vegas3", source="pysol", pysol="7", minutes="")
    changed = Tournament.objects.get()
    assert (changed.rules.draw, changed.time_limit, deal_services.named_deals(changed)[0].pysol) == (3, None, "7")
    assert "the time limit" in olga.read(at(event, "log/"))
    olga.resubmit(at(event, "settings/"), source="any")
    assert Tournament.objects.get().secret_deals


@pytest.mark.slow
def test_once_play_starts_what_is_unfair_is_locked_with_its_reason(olga, ann, event):
    ann.play(event)
    page = olga.read(at(event, "settings/"))
    assert all(reason in page for reason in FIXED_ONCE_STARTED.values())
    assert "A game has just started" in olga.resubmit(at(event, "settings/"), attempts=2)
    assert "not quietly shortened" in olga.resubmit(at(event, "settings/"), closes_at=local(minutes=10))
    olga.resubmit(at(event, "settings/"), name="Renamed")
    assert Tournament.objects.values_list("name", "attempts").get() == ("Renamed", 1)


def test_a_clone_has_the_same_terms_on_fresh_deals_and_no_players(olga, ann):
    event = olga.organize(deal_count=2, rules={"undo": "safe"}, time_limit=90, time_zone="Asia/Tokyo", rated=True)
    ann.play(event)
    olga.close(event)
    olga.resubmit(at(event, "clone/"), closes_at=local("Asia/Tokyo", hours=1))
    old, new = Tournament.objects.order_by("created_at")
    assert terms_of(new) == terms_of(old)
    assert (new.status, new.entrant_count) == ("open", 0)
    assert not {deal.deal.commitment for deal in new.deals.all()} & set(event["commitments"])


@pytest.mark.parametrize(
    ("address", "warned"),
    [
        ("http://127.0.0.1:8000", True),
        ("http://localhost:8000", True),
        ("http://[::1]:8000", True),
        ("http://0.0.0.0:8000", True),
        ("http://192.168.1.20:8000", False),
        ("https://cards.example.org", False),
    ],
)
def test_the_invite_warns_of_an_address_that_other_devices_cannot_reach(olga, event, settings, address, warned):
    settings.PUBLIC_URL = address
    for path in (at(event), at(event, "poster/")):
        page = olga.open(path).content.decode()
        assert f"{address}/invite/{event['invite_code']}" in page
        assert 'class="qr"' in page
        assert ("Other devices cannot open" in page) == warned
