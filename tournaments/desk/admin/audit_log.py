"""The audit log, across everything that an organizer runs."""

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from tournaments.desk.admin import wording
from tournaments.desk.admin.lists import Listing
from tournaments.desk.admin.roles import tournaments_of
from tournaments.models import Ruling
from vegas.accounts.authentication import user_of


class RulingAdmin(Listing[Ruling]):
    list_title = "Audit log"
    list_display = ["when", "tournament", "who", "what", "particulars", "reason"]
    list_filter = ["action"]
    list_select_related = ["tournament", "actor", "player"]
    search_fields = ["tournament__name", "reason", "actor__username", "player__username", "player__name"]
    ordering = ["-pk"]

    def rows(self, request: HttpRequest) -> QuerySet[Ruling]:
        user = user_of(request)
        own = Q() if user.is_superuser else Q(tournament__in=tournaments_of(user).values("pk"))
        return Ruling.objects.filter(own)

    def page_of(self, request: HttpRequest, row: Ruling) -> HttpResponse:
        return redirect("admin:desk-log", row.tournament_id)

    @admin.display(ordering="pk")
    def when(self, row: Ruling) -> str:
        return wording.moment(row.created_at, row.tournament.time_zone)

    def who(self, row: Ruling) -> str:
        return str(row.actor or "The server")

    def what(self, row: Ruling) -> str:
        return wording.act(row)

    def particulars(self, row: Ruling) -> str:
        return wording.particulars(row, row.tournament.time_zone)
