"""Showing and searching the audit log of one tournament or series."""

from typing import Any

from django.core.paginator import Paginator
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse

from tournaments import changes
from tournaments.access import SeenTournament
from tournaments.desk.admin import wording
from tournaments.desk.admin.pages import PAGE_SIZE, event_page, show_event
from tournaments.models import Ruling, Tournament
from tournaments.models.records import THE_SERVER
from tournaments.series.models import Series
from vegas.text import one_line

MAX_SEARCH_WORDS = 30
_COLUMNS = ("changes", "reason", "actor__name", "actor__username", "player__name", "player__username")


@event_page()
def log(request: HttpRequest, event: SeenTournament) -> HttpResponse:
    return show_event(request, "log", event, "log", **context(request, event))


def context(request: HttpRequest, subject: Tournament | Series) -> dict[str, Any]:
    words = request.GET.get("q", "")
    rulings = search(subject.rulings.select_related("actor", "player").order_by("-pk"), words)
    page = Paginator(rulings, PAGE_SIZE).get_page(request.GET.get("page"))
    lines = [(ruling, wording.act(ruling), wording.particulars(ruling, subject.time_zone)) for ruling in page]
    return {"page": page, "lines": lines, "search": words}


def search(rulings: QuerySet[Ruling], words: str, *more_columns: str) -> QuerySet[Ruling]:
    """The lines that show every word."""
    for word in one_line(words).split()[:MAX_SEARCH_WORDS]:
        rulings = rulings.filter(_showing(word.strip('·"(),.'), (*_COLUMNS, *more_columns)))
    return rulings


def _showing(word: str, columns: tuple[str, ...]) -> Q:
    def is_in(text: str) -> bool:
        return word.casefold() in text.casefold()

    found = Q(action__in=[action for action, text in wording.ACTIONS.items() if is_in(text)])
    for column in columns:
        found |= Q(**{f"{column}__icontains": word})
    # The detail shows where there are no changes, with plain words for the API's names.
    for stored in (word, *(name for name, text in changes.NAMES.items() if is_in(text))):
        found |= Q(changes="", detail__icontains=stored)
    if is_in(THE_SERVER):
        found |= Q(actor=None)
    if is_in("Deal"):
        found |= Q(deal_number__isnull=False)
    if word.isdecimal() and len(word) <= 3:
        found |= Q(deal_number=int(word))
    return found
