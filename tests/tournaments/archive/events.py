"""A closed tournament with one of everything that an archive can hold."""

from datetime import datetime

from django.utils import timezone

from games import klondike
from games.analysis.models import Par
from tests.api import FIRST, LINES, Player, later, sweep
from tournaments.services import rulings


def eventful(wait, **terms):
    """Three deals, the last void. Ann and Bob tie on cards, Cat is disqualified, Dan removed, and Eve never plays."""
    host, ann, bob, cat, dan, eve = (Player(name) for name in ("host", "ann", "bob", "cat", "dan", "eve"))
    zoe = Player("zoe", name="Zoë 山田 \ufffd")
    deals = [FIRST, {"seed": "café"}, {"layout": klondike.read_deal(FIRST).layout.as_json()}]
    event = host.organize(deals=deals, time_limit=600, visibility="public", **terms)
    _solve_pars()
    for player in (ann, bob, cat, dan, eve, zoe):
        player.join(event)
    judge = host.user, event["id"]
    rulings.grant_attempt(*judge, ann.user.pk, 1, "Her phone died.")
    rulings.grant_time(*judge, zoe.user.pk, 60, "A slow line.")
    plays = [(ann, 1, 1), (ann, 1, 2), (bob, 1, 2), (cat, 1, 3), (dan, 1, 1), (ann, 2, 0), (bob, 2, 0), (bob, 3, 3)]
    for seconds, (player, deal, cards) in enumerate(plays, 1):
        game = player.move(player.start(event, deal), LINES[cards] + " D" * (player is ann))
        wait(seconds=seconds)
        player.finish(game)
    zoe.move(zoe.start(event), LINES[1])
    wait(seconds=700)
    rulings.remove(*judge, dan.user.pk, "Not in the club.")
    rulings.extend(*judge, datetime.fromisoformat(later(hours=2)), "A late start.")
    rulings.void_deal(*judge, 3, "It repeats deal 1.")
    host.close(event)
    rulings.disqualify(*judge, cat.user.pk, "Two accounts.")
    return host, event


def _solve_pars():
    """Stands in for the worker with lines that no game here beats: an archive's par is checked only from below."""
    for par in Par.objects.filter(done_at=None):
        first = par.layout == klondike.read_deal(FIRST).layout.text
        par.cards, par.moves = (3, LINES[3]) if first else (0, "")
        par.exact, par.done_at = True, timezone.now()
        par.save()
    sweep()
