"""What must not be in a reply, judged from the scene and the logs of games, never from the server's own flags."""

import re
from html import unescape
from io import BytesIO

from django.contrib.messages import get_messages
from openpyxl import load_workbook

from games import klondike
from games.models import Deal, Game
from tests.access.scene import PAR
from tournaments.desk.spreadsheets.exporting import MEDIA_TYPES

#: Standing alone, so neither inside a token nor the Thursday of BYDAY=MO,TH.
_CARD = re.compile(r"(?<![\w+/=%#-])(?<!MO,)([2-9TJQKA]|10)([CDHS♣♦♥♠])(?![\w+/=-])")
_SUITS = str.maketrans("♣♦♥♠", "CDHS")
#: The entrant's two cards, their score, and their total over both deals.
_SCORE = re.compile(r'"cards": ?\[?2\b|(?<![\w-])[-−]\$?(42|94)(?![\w-])')
_PAR = re.compile(rf'"(par|cards)": ?{PAR}\b|\b{PAR} cards|\${5 * PAR - 52}\b')
#: They show the cards of an example, or of the caller's own choosing.
_OTHER_CARDS = ("GET /api/v1/schema/", "POST /api/v1/replays/")


def text_of(response):
    """All that the caller gets: headers, cookies, messages for the next page, and the body or download."""
    body = b"".join(response.streaming_content) if response.streaming else response.content
    if response.get("Content-Type") == MEDIA_TYPES["xlsx"]:
        body = repr([list(sheet.values) for sheet in load_workbook(BytesIO(body))]).encode()
    if response.get("Content-Type") == "image/png":
        body = b""  # it has the words of its page's tags
    parts = [response.serialize_headers().decode(), response.cookies, *get_messages(response.wsgi_request)]
    return unescape("\n".join(map(str, [*parts, body.decode()])))


def leaks(scene, role, text, route=""):
    """The names of the secrets in `text`. Call it while the request's changes still stand."""
    user, event = getattr(scene, role).user, scene.tournament
    may_see = event.visibility == "public" or role not in ("anonymous", "stranger", "backend", "suspended")
    revealed = event.is_closed and may_see
    deals = Deal.objects.filter(picked_by_server=True)
    if revealed:
        deals = deals.exclude(pk__in=event.deals.values("deal"))
    seeds_and_salts = list(deals.values_list("seed", "salt"))
    codes = scene.event["invite_code"], scene.series["invite_code"], scene.cup.made["invite_code"], scene.link_code
    found = {
        "seed": any(seed in text for seed, _ in seeds_and_salts),
        "salt": any(salt in text for _, salt in seeds_and_salts),
        "unseen card": not revealed and route not in _OTHER_CARDS and _has_unseen_card(user, text),
        "moves": not revealed and role != "entrant" and scene.line in text,
        "score": not event.is_closed and role != "entrant" and route not in _OTHER_CARDS and _SCORE.search(text),
        "par": not revealed and route not in _OTHER_CARDS and _PAR.search(text),
        # The page of an invite link names its own address.
        "code": role not in ("organizer", "superuser")
        and not route.endswith("/invite/{code}/")
        and any(code in text for code in codes),
    }
    return {name for name, leaked in found.items() if leaked}


def _has_unseen_card(user, text):
    named = {rank.replace("10", "T") + suit.translate(_SUITS) for rank, suit in _CARD.findall(text)}
    return bool(named and named - _seen_by(user))


def _seen_by(user):
    seen = set()
    for game in Game.objects.filter(player=user).select_related("deal"):
        moves = game.log.split()
        for count in range(len(moves) + 1):
            *face_up, _stock = klondike.replay(game.deal.open(), moves[:count], game.rules).position.piles
            seen.update(*face_up)
    return seen
