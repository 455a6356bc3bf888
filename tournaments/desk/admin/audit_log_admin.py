"""The audit log, across everything that an organizer runs. An admin also reads what was done to accounts."""

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from tournaments.desk.admin import formatting, namesakes
from tournaments.desk.admin.model_admins import ReadOnlyAdmin
from tournaments.desk.admin.permissions import series_of, tournaments_of
from tournaments.desk.admin.views import audit_log
from tournaments.models import Ruling
from vegas.accounts.authentication import user_of


class RulingAdmin(ReadOnlyAdmin[Ruling]):
    list_title = "Audit log"
    list_display = ["when", "where", "who", "what", "particulars", "reason"]
    list_filter = ["action"]
    list_select_related = ["tournament", "series", "actor", "player"]
    # Django shows the search box only if there is a field here.
    search_fields = ["reason"]
    search_help_text = "Search by any words shown"
    ordering = ["-pk"]

    def rows(self, request: HttpRequest) -> QuerySet[Ruling]:
        user = user_of(request)
        own = Q(tournament__in=tournaments_of(user).values("pk")) | Q(series__in=series_of(user).values("pk"))
        rulings = Ruling.objects.exclude(tournament__is_duel=True) if user.is_superuser else Ruling.objects.filter(own)
        return rulings.prefetch_related(namesakes.listing(user))

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Ruling], search_term: str
    ) -> tuple[QuerySet[Ruling], bool]:
        return audit_log.search(queryset, user_of(request), search_term, "tournament__name", "series__name"), False

    def page_of(self, request: HttpRequest, row: Ruling) -> HttpResponse:
        if row.tournament_id:
            return redirect("admin:desk-log", row.tournament_id)
        if row.series_id:
            return redirect("admin:desk-series-log", row.series_id)
        return redirect("admin:accounts_user_change", row.player_id)

    @admin.display(ordering="pk")
    def when(self, row: Ruling) -> str:
        return formatting.moment(row.created_at, _zone(row))

    @admin.display(description="Tournament or series")
    def where(self, row: Ruling) -> str | None:
        subject = row.tournament or row.series
        return subject.name if subject else None

    def who(self, row: Ruling) -> str:
        return namesakes.in_full(row.actor) if row.actor else formatting.THE_SERVER

    def what(self, row: Ruling) -> str:
        return formatting.act(row)

    def particulars(self, row: Ruling) -> str:
        return formatting.particulars(row, _zone(row))


def _zone(ruling: Ruling) -> str:
    subject = ruling.tournament or ruling.series
    return subject.time_zone if subject else "UTC"
