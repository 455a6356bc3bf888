"""The audit log of one tournament."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse

from tournaments.access import SeenTournament
from tournaments.desk.admin import wording
from tournaments.desk.admin.pages import PAGE_SIZE, event_page, show_event


@event_page()
def log(request: HttpRequest, event: SeenTournament) -> HttpResponse:
    rulings = event.rulings.select_related("actor", "player").order_by("-pk")
    page = Paginator(rulings, PAGE_SIZE).get_page(request.GET.get("page"))
    lines = [(ruling, wording.act(ruling), wording.particulars(ruling, event.time_zone)) for ruling in page]
    return show_event(request, "log", event, "log", page=page, lines=lines)
