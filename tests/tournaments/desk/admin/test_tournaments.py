import pytest
from django.utils import timezone

from games.analysis.models import Par
from tests.api import FIRST, LINES, Player, later
from tests.tournaments.desk.admin.panel import LISTS, TABS, at
from tournaments.services import rulings
from vegas.monitoring import heartbeats


def test_the_home_page_sorts_tournaments_by_when_they_run(olga):
    assert "Run your first tournament" in olga.read("")
    olga.organize(name="Tonight")
    olga.organize(name="Tomorrow", opens_at=later(days=1), closes_at=later(days=2))
    olga.close(olga.organize(name="Earlier"))
    shelves = {title: [event.name for event in events] for title, events, _ in olga.open("").context["shelves"]}
    assert shelves == {"Running now": ["Tonight"], "Coming up": ["Tomorrow"], "Recently closed": ["Earlier"]}


def test_a_quiet_worker_is_warned_of(wait, olga, event):
    heartbeats.main_pulse()
    assert "solver's worker has gone quiet" in olga.read("")
    heartbeats.solver_pulse()
    assert "gone quiet" not in olga.read("")
    wait(minutes=1)
    assert "no tournament will close" in olga.read("")
    assert "no tournament will close" in olga.read(at(event))


@pytest.mark.slow
def test_counts_filters_and_rows_agree_on_who_is_waiting_playing_and_done(wait, olga, event):
    def check(**expected):
        counts = {stage: count for stage, _, count in olga.open(at(event)).context["stages"]}
        for stage, names in expected.items():
            steps = olga.open(at(event, f"players/?stage={stage}")).context["steps"]
            assert [(step.entry.player.username, step.stage) for step in steps] == [(n, stage) for n in names.split()]
            assert counts.get(stage, len(steps)) == len(steps)

    idle, half, last, done, granted, out = map(Player, ["idle", "half", "last", "done", "granted", "out"])
    idle.join(event)
    for player in (half, last, done, granted, out):
        player.play(event)
    last.start(event, 2)
    done.play(event, deal=2)
    granted.play(event, deal=2)
    rulings.grant_attempt(olga.user, event["id"], granted.user.pk, 2, "Flat battery")
    rulings.disqualify(olga.user, event["id"], out.user.pk, "Coached")
    check(waiting="idle", playing="half last granted", done="done", disqualified="out")
    wait(minutes=11)
    check(waiting="idle", playing="half granted", done="last done")
    rulings.void_deal(olga.user, event["id"], 2, "Leaked")
    check(waiting="idle", playing="", done="half last done granted")


def test_players_are_found_by_name_or_username(olga, ann, event):
    ann.join(event)
    Player("z99", name="Zoë Martin").join(event)
    for search, found in {"martin": "z99", "Z99": "z99", " ann\0": "ann"}.items():
        steps = olga.open(at(event, f"players/?q={search}")).context["steps"]
        assert [step.entry.player.username for step in steps] == [found]


def test_standings_leave_a_skipped_deal_empty_and_page_without_gaps(olga, ann, bob, cat, event, monkeypatch):
    monkeypatch.setattr("tournaments.desk.admin.views.tournaments.PAGE_SIZE", 2)
    ann.play(event, LINES[1], deal=2)
    bob.play(event, LINES[3])
    cat.play(event, LINES[2])
    assert "1 bob −$89 −$37 2 cat −$94 −$42 1 to 2 of 3" in olga.read(at(event, "standings/?page=x"))
    [row] = olga.open(at(event, "standings/?page=2")).context["rows"]
    assert (row["rank"], row["scores"]) == (3, [(None, None), ("−$47", None)])


def test_a_refresh_sends_only_the_live_part_or_reloads_a_page_that_is_out_of_date(olga, ann, event):
    refresh = {"HX-Request": "true", "Shown-Status": "open"}
    ann.play(event)
    part = olga.open(at(event, "standings/"), **refresh).content
    assert b"ann" in part
    assert b"<html" not in part
    olga.close(event)
    assert olga.open(at(event, "standings/"), **refresh)["HX-Refresh"] == "true"


def test_each_deal_has_a_chart_of_scores_and_after_the_close_its_par(olga, ann, bob, cat, event):
    for player, cards in ((ann, 1), (bob, 1), (cat, 3)):
        player.play(event, LINES[cards])
    first, second = olga.open(at(event, "deals/")).context["deals"]
    bars = {bar["title"]: bar["height"] for bar in first["chart"]["bars"] if bar["height"]}
    assert (bars, second["chart"]) == ({"−$47: 2 players": 100, "−$37: 1 player": 50}, None)
    olga.close(event)
    assert "Still being worked out" in olga.read(at(event, "deals/"))
    Par.objects.update(cards=12, exact=True, done_at=timezone.now())
    assert "Par 12 cards (+$8)" in olga.read(at(event, "deals/"))
    Par.objects.update(exact=False)
    assert "Par at least 12 cards" in olga.read(at(event, "deals/"))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("move", "shown"),
    [
        ("", "Move 0 of 5 · As dealt −$52"),
        ("2", "Move 2 of 5 · A♥ to its foundation −$42"),
        ("3", "Move 3 of 5 · Drew from the stock −$42"),
        ("99", "Move 5 of 5 · A♣ to its foundation −$37"),
        ("-1", "Move 0 of 5"),
    ],
)
def test_a_game_is_stepped_through_after_the_close(olga, ann, event, move, shown):
    game = ann.play(event, LINES[3])
    olga.close(event)
    assert shown in olga.read(f"games/game/{game['id']}/change/?move={move}")


@pytest.mark.slow
def test_names_stay_text_on_every_page(olga):
    markup = "<i>{x}</i>"
    event, player = olga.organize(name=markup, deals=[FIRST]), Player("eve", name=markup)
    game = player.play(event)
    olga.close(event)
    assert f"{markup} is disqualified" in olga.submit(at(event, f"players/{player.id}/disqualify/"), reason=markup)
    own = [*TABS, "poster/", "clone/", f"players/{player.id}/reinstate/"]
    for path in ["", *LISTS, *(at(event, rest) for rest in own), f"games/game/{game['id']}/change/"]:
        assert markup not in olga.open(path).content.decode(), path
