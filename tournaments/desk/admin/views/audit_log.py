"""Showing and searching the audit log of one tournament or series."""

from typing import Any

from django.core.paginator import Paginator
from django.db.models import Case, Q, QuerySet, TextField, Value, When
from django.db.models.functions import Concat
from django.http import HttpRequest, HttpResponse

from tournaments.desk.admin import formatting, namesakes
from tournaments.desk.admin.views.base import PAGE_SIZE, render_tournament, tournament_page
from tournaments.models import Ruling, Tournament
from tournaments.selectors import SeenTournament
from tournaments.series.models import Series
from tournaments.services import audit_text
from vegas.accounts.authentication import user_of
from vegas.accounts.models import User
from vegas.accounts.search import loose_pattern
from vegas.text import one_line

MAX_SEARCH_WORDS = 30


@tournament_page()
def log(request: HttpRequest, tournament: SeenTournament) -> HttpResponse:
    return render_tournament(request, "log", tournament, "log", **context(request, tournament))


def context(request: HttpRequest, subject: Tournament | Series) -> dict[str, Any]:
    user, words = user_of(request), request.GET.get("q", "")
    rulings = search(subject.rulings.order_by("-pk"), user, words)
    rulings = rulings.select_related("actor", "player").prefetch_related(namesakes.listing(user))
    page = Paginator(rulings, PAGE_SIZE).get_page(request.GET.get("page"))
    lines = [(ruling, formatting.act(ruling), formatting.particulars(ruling, subject.time_zone)) for ruling in page]
    return {"page": page, "lines": lines, "search": words}


def search(rulings: QuerySet[Ruling], viewer: User, words: str, *more_columns: str) -> QuerySet[Ruling]:
    """The lines that show every word, whatever its case and accents."""
    particulars = Case(When(changes="", then="detail"), default="changes")
    columns = [particulars, "reason", "actor__name", "actor__username", *more_columns]
    text = Concat(*(part for column in columns for part in (column, Value(" "))), output_field=TextField())
    found = rulings.alias(text=text)
    for typed in one_line(words).split()[:MAX_SEARCH_WORDS]:
        word = typed.strip('·"(),.')[: namesakes.MAX_SEARCH_LENGTH]
        in_text = Q(text__icontains=word) | Q(text__regex=loose_pattern(word))
        of_player = Q(pk__in=namesakes.search(rulings, viewer, word).values("pk"))
        found = found.filter(in_text | _in_wording(word) | of_player)
    return found


def _in_wording(word: str) -> Q:
    """What a line shows that is not stored in it."""

    def is_in(text: str) -> bool:
        return word.casefold() in text.casefold()

    found = Q(action__in=[action for action, text in formatting.ACTIONS.items() if is_in(text)])
    for name, text in audit_text.NAMES.items():
        if is_in(text):
            found |= Q(changes="", detail__contains=name)
    if is_in(formatting.THE_SERVER):
        found |= Q(actor=None)
    if is_in("Deal"):
        found |= Q(deal_number__isnull=False)
    if word.isdecimal() and len(word) <= 3:
        found |= Q(deal_number=int(word))
    return found
