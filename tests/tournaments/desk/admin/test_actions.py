from datetime import UTC, datetime

import pytest

from games.models import Game
from tests.api import LINES, ranks, sweep, url
from tests.tournaments.competitions.helpers import Cup
from tests.tournaments.desk.admin.panel import at, local
from tournaments.desk.admin import formatting
from tournaments.desk.admin.views import actions
from tournaments.desk.models import Chunk
from tournaments.desk.verification import jobs
from tournaments.models import Entry, Flag, Ruling, Tournament

pytestmark = pytest.mark.slow


def on(event, player, act):
    return at(event, f"players/{player.id}/{act}/")


def test_looking_at_a_confirmation_does_nothing(olga, ann, event):
    ann.join(event)
    cup = Cup(host=olga, players=0, start=False).made
    for name, act in actions.TOURNAMENT_ACTIONS.items():
        assert act.effects[0] in olga.read(at(cup if name == "seeds" else event, f"do/{name}/"))
    for name, act in actions.PLAYER_ACTIONS.items():
        assert f"{act.button}: ann" in olga.read(on(event, ann, name))
    assert {ruling.action for ruling in Ruling.objects.all()} == {"create"}


def test_extending_moves_running_games_and_is_logged_in_local_time(olga, ann):
    event = olga.organize(time_zone="Asia/Tokyo")
    ann.join(event)
    ann.start(event)
    assert "must be later" in olga.submit(at(event, "do/extend/"), closes_at=local("Asia/Tokyo"), reason="Late")
    olga.submit(at(event, "do/extend/"), closes_at="2099-01-02T09:00", reason="The hall opened late")
    assert Game.objects.get().deadline == datetime(2099, 1, 2, tzinfo=UTC)
    log = olga.read(at(event, "log/"))
    assert "olga Extended the deadline" in log
    assert "JST to Fri 2 Jan 2099, 09:00 JST. The hall opened late" in log


def test_closing_now_leads_to_final_standings(olga, ann, event):
    ann.play(event, LINES[2])
    assert "Working out the final standings" in olga.submit(at(event, "do/close/"))
    sweep()
    assert "Final Rank Player Points 1 ann −$94" in olga.read(at(event))


def test_cancelling_needs_a_reason(olga, event):
    assert "required" in olga.submit(at(event, "do/cancel/"), reason=" ")
    assert "Cancelled: Snow" in olga.submit(at(event, "do/cancel/"), reason="Snow")
    assert "was cancelled" in olga.read(at(event, "settings/"), 409)


def test_an_attempt_and_extra_time_are_granted(olga, ann, event):
    ann.play(event)
    assert "1 at deal 1" in olga.submit(on(event, ann, "grant-attempt"), deal_number=1, reason="Flat battery")
    assert "5 minutes for each game" in olga.submit(on(event, ann, "grant-time"), minutes=5, reason="Poor sight")
    ann.start(event)
    game = Game.objects.get(finished_at=None)
    assert (game.deadline - game.started_at).total_seconds() == 900


def test_rulings_after_the_close_issue_revisions_and_say_so_first(olga, ann, bob, event):
    ann.play(event, LINES[3])
    bob.play(event, LINES[1], deal=2)
    olga.close(event)
    assert "revision 2" in olga.read(on(event, ann, "disqualify"))
    olga.submit(on(event, ann, "disqualify"), reason="Coached")
    assert ranks(bob.standings(event)) == [(1, "bob", -99)]
    olga.submit(on(event, ann, "reinstate"), reason="Appeal")
    olga.submit(at(event, "do/void/"), deal_number=1, reason="Leaked")
    assert ranks(bob.standings(event)) == [(1, "bob", -47), (2, "ann", -52)]
    assert "Final, revision 4" in olga.read(at(event, "standings/"))
    assert "deadline has passed" in olga.submit(on(event, ann, "grant-attempt"), deal_number=2, reason="Please")


def test_players_are_invited_and_removed_and_the_link_is_replaced(olga, ann, event):
    assert "no player named anne" in olga.submit(at(event, "do/invite/"), usernames="ann, anne")
    assert "1 more is invited" in olga.submit(at(event, "do/invite/"), usernames="ann")
    olga.submit(at(event, "do/new-link/"))
    ann.get(f"/invites/{event['invite_code']}/", 404)
    ann.post(url(event, "entries/"), {}, 201)
    olga.submit(on(event, ann, "remove"))
    assert Entry.objects.get().status == "removed"


def test_a_flag_is_reviewed_with_a_reason(olga, ann, event):
    game = ann.play(event)
    olga.close(event)
    flag = Flag.objects.create(
        tournament_id=event["id"], entry=Entry.objects.get(), game_id=game["id"], kind="pace", detail="90 moves in 2 s."
    )
    assert "90 moves in 2 s. Unreviewed" in olga.read(at(event, "fair-play/"))
    assert "Dismissed" in olga.submit(at(event, f"fair-play/{flag.pk}/"), verdict="dismissed", reason="I watched")
    assert Ruling.objects.get(action="review_flag").reason == "I watched"


@pytest.mark.parametrize(("stored_cards", "report"), [(2, ": no differences."), (9, "See the game")])
def test_re_verifying_shows_its_progress_and_then_any_difference(olga, ann, event, stored_cards, report):
    ann.play(event, LINES[2])
    olga.close(event)
    Game.objects.update(cards=stored_cards)
    assert "0 of 1 games checked" in olga.submit(at(event, "do/reverify/"))
    for chunk in Chunk.objects.all():
        jobs.check_chunk(str(chunk.pk))
    assert report in olga.read(at(event, "fair-play/"))


def test_nobody_can_type_in_a_score_or_rewrite_the_log(root, olga, ann, event):
    game = ann.play(event)
    olga.close(event)
    rows = {
        "games/game": Game.objects.filter(pk=game["id"]),
        "tournaments/entry": Entry.objects.all(),
        "tournaments/ruling": Ruling.objects.filter(action="close"),
        "tournaments/tournament": Tournament.objects.all(),
    }
    for path, row in rows.items():
        before, pk = row.values().get(), row.get().pk
        root.submit(f"{path}/{pk}/change/", cards=52, extra_seconds=9, reason="Rewritten", name="Renamed")
        root.submit(f"{path}/{pk}/delete/", 403, post="yes")
        root.submit(f"{path}/", action="delete_selected", _selected_action=pk, post="yes")
        assert row.values().get() == before
    for path in ("games/game", "tournaments/entry", "tournaments/ruling"):
        root.open(f"{path}/add/", 403)


def test_every_kind_of_ruling_has_words():
    assert set(formatting.ACTIONS) == set(Ruling.Action)
