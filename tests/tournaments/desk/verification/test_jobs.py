import pytest

from games import klondike
from games.models import Deal, Game
from tests.api import FIRST, LINES, url
from tests.tournaments.desk.helpers import WHY, in_the_queue, queries, rule, work
from tournaments.desk import tasks
from tournaments.desk.models import Chunk
from tournaments.desk.verification import checks, jobs
from tournaments.models import Standing, Table, Tournament


@pytest.fixture
def event(ann, bob, cat, monkeypatch):
    """Three games, one of them still being played, in a chunk each."""
    monkeypatch.setattr(jobs, "CHUNK_MOVES", 1)
    event = ann.organize(deals=[FIRST, FIRST], ranking="matchpoints", tiebreak="time")
    bob.play(event, LINES[3]), cat.play(event, LINES[1])
    cat.move(cat.move(cat.start(event, 2), "D D AC>F"), "U U D")
    return event


def start(ann, event):
    return url(event, f"verifications/{ann.post(url(event, 'verifications/'), WHY, 202)['id']}/")


def verify(ann, event):
    job = start(ann, event)
    work()
    differences = list(ann.pages(f"{job}differences/"))
    done = ann.get(job)
    assert (done["checked"], done["difference_count"]) == (done["total"], len(differences))
    assert done["status"] == ("failed" if differences else "passed")
    return differences


def test_an_honest_event_passes_while_open_once_closed_and_after_a_revision(ann, bob, event):
    assert verify(ann, event) == []
    ann.close(event)
    assert verify(ann, event) == []
    rule(ann, event, bob, "disqualify")
    assert verify(ann, event) == []


def test_an_event_with_no_games_passes(ann):
    assert verify(ann, ann.organize()) == []


def test_a_challenge_made_from_a_practice_game_passes(ann):
    game = ann.finish(ann.move(ann.practise(), "D"))
    assert verify(ann, ann.post("/challenges/", {"game": game["id"]}, 201)) == []


def test_progress_shows_and_a_chunk_delivered_twice_counts_once(ann, event):
    job = start(ann, event)
    first = str(in_the_queue()[0])
    jobs.check_chunk(first), jobs.check_chunk(first)
    progress = ann.get(job)
    assert (progress["status"], progress["checked"], progress["total"]) == ("running", 1, 3)
    assert start(ann, event) == job


def test_the_latest_is_the_newest(ann, event, wait):
    tournament = Tournament.objects.get()
    assert jobs.latest(tournament) is None
    verify(ann, event)
    job = start(ann, event)
    assert str(jobs.latest(tournament).pk) in job


@pytest.mark.slow
@pytest.mark.parametrize(
    ("damage", "detail"),
    [
        ({"cards": 41}, "What is stored does not follow from its log: card count."),
        ({"move_count": 9}, "What is stored does not follow from its log: move count."),
        ({"snapshot": b"junk"}, "What is stored does not follow from its log: position."),
        ({"log": "AS>F KS>F "}, "Its log holds an illegal move."),
        ({"log": "AS>F KS>9 "}, "Its log holds text that is not a move."),
        ({"rules": klondike.PRESETS["vegas3"]}, "It was not played on the tournament's deal and rules."),
    ],
)
def test_a_damaged_game_is_named_without_a_card_or_a_score(ann, bob, event, damage, detail):
    Game.objects.filter(player=bob.user).update(**damage)
    (found,) = verify(ann, event)
    game = str(Game.objects.get(player=bob.user).pk)
    assert found.pop("player")["id"] == bob.id
    assert found == {"kind": "game", "deal_number": 1, "game": game, "detail": detail}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("damage", "detail"),
    [({"salt": "0"}, "commitment"), ({"pysol": "2"}, "do not follow"), ({"cards": "AS AS"}, "not a deck")],
)
def test_a_damaged_deal_is_named(ann, event, damage, detail):
    Deal.objects.filter(pk=Tournament.objects.get().deals.get(number=2).deal_id).update(**damage)
    found = verify(ann, event)[-1]
    assert (found["kind"], found["deal_number"], found["player"], detail in found["detail"]) == ("deal", 2, None, True)


@pytest.mark.slow
@pytest.mark.parametrize(
    "damage",
    [
        lambda rows: rows.update(points=99),
        lambda rows: rows.update(rank=1),
        lambda rows: rows.update(results="- -"),
        lambda rows: rows.delete(),
        lambda rows: Table.objects.update(spreads={}),
    ],
)
def test_damaged_final_standings_are_named(ann, event, damage):
    ann.close(event)
    damage(Standing.objects.final().filter(position=2))
    assert [found["kind"] for found in verify(ann, event)] == ["standings"]


def test_a_revision_in_the_middle_of_the_check_is_no_difference(ann, bob, event, monkeypatch):
    def results_of(*arguments, read=checks.results_of):
        rule(ann, event, bob, "disqualify")
        return read(*arguments)

    ann.close(event)
    monkeypatch.setattr(checks, "results_of", results_of)
    assert verify(ann, event) == []


def test_the_queue_holds_one_chunk_for_each_working_process(ann, event, wait):
    start(ann, event), start(ann, ann.organize()), tasks.resume_verifications()
    for _ in range(2):
        (only,) = in_the_queue()
        jobs.check_chunk(str(only))
    Chunk.objects.filter(pk=only).update(worker="another")
    tasks.resume_verifications(), tasks.resume_verifications()
    assert len(in_the_queue()) == 2


def test_a_lost_chunk_is_sent_again(ann, event, wait, monkeypatch):
    sent = []
    monkeypatch.setattr(jobs, "enqueue_on_commit", lambda task, id: sent.append(id))
    start(ann, event), tasks.resume_verifications()
    assert len(sent) == 1
    wait(seconds=Chunk.RETRY_AFTER[0])
    tasks.resume_verifications()
    assert sent == [sent[0]] * 2


def test_a_chunk_that_keeps_failing_is_reported_and_the_job_ends(ann, event, monkeypatch, wait):
    start(ann, event)
    with monkeypatch.context() as patch:
        patch.setattr(checks, "check_games", lambda *_: 1 / 0)
        for _ in range(Chunk.MAX_TRIES):
            with pytest.raises(ZeroDivisionError):
                work()
            wait(seconds=Chunk.RETRY_AFTER[0])
            tasks.resume_verifications()
    assert [found["kind"] for found in verify(ann, event)] == ["unchecked"]


def test_an_idle_sweep_is_one_read(ann, event):
    verify(ann, event)
    assert queries(tasks.resume_verifications) == 1
