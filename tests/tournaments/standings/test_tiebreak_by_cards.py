"""Under `wins`, cards come before moves, except in an event that was played without that step."""

from importlib import import_module

from django.apps import apps

from tests.api import FIRST, LINES, ranks, url
from tests.tournaments.archive.helpers import difference, download, forged, lines_of, verified
from tests.tournaments.people.events import disqualify, reinstate
from tournaments.desk.verification.checks import check_standings
from tournaments.models import Tournament

TERMS = {"deals": [FIRST], "rules": "klondike", "tiebreak": "moves", "visibility": "public"}
QUITTER_FIRST = [(1, "ann", 0), (2, "bob", 0)]
QUITTER_LAST = [(1, "bob", 0), (2, "ann", 0)]


def upgrade():
    import_module("tournaments.migrations.0003_records_and_rematches").keep_ranks(apps, None)


def late_rank(player, event, moves):
    player.finish(player.move(player.post(url(event, "deals/1/late-games/"), status=201), moves))
    return player.get(url(event, "late-placing/"))["rank"]


def test_giving_up_early_gains_nothing_and_the_archive_says_so(ann, bob, cat):
    event = cat.organize(**TERMS)
    upgrade()  # nobody has played yet
    ann.play(event, LINES[2]), bob.play(event, LINES[3])
    assert ranks(cat.standings(event)) == QUITTER_LAST
    cat.close(event)
    assert (ranks(cat.standings(event)), late_rank(cat, event, LINES[1])) == (QUITTER_LAST, 3)

    heading, *rest = lines_of(download(cat, event))
    assert verified([heading, *rest]).heading["cards_break_ties"] is True
    assert "cards_break_ties" in str(difference(forged([heading | {"cards_break_ties": "yes"}, *rest])))
    del heading["cards_break_ties"]
    assert "ranking the games" in str(difference(forged([heading, *rest])))


def test_an_event_played_without_the_step_keeps_its_ranks_and_its_rematch_has_it(ann, bob, cat):
    event = cat.organize(**TERMS)
    ann.play(event, LINES[2]), bob.play(event, LINES[3])
    upgrade()
    cat.close(event)
    disqualify(cat, event, bob), reinstate(cat, event, bob)
    assert (ranks(cat.standings(event)), late_rank(cat, event, LINES[1])) == (QUITTER_FIRST, 1)
    assert list(check_standings(Tournament.objects.get())) == []
    assert "cards_break_ties" not in verified(lines_of(download(cat, event))).heading
    assert Tournament.objects.get(pk=cat.post(url(event, "rematch/"), status=201)["id"]).tiebreak_counts_cards
