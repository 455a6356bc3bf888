"""The queue of reports, for all staff."""

from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path

from tournaments.desk.admin.model_admins import ReadOnlyAdmin
from tournaments.desk.admin.views import moderation
from tournaments.moderation.models import Report
from tournaments.moderation.permissions import reports_for
from vegas.accounts.authentication import user_of


class ReportAdmin(ReadOnlyAdmin[Report]):
    add_label = "Find a player or event"
    list_display = ["about", "reason", "reporter", "status", "created_at"]
    list_filter = ["status"]
    # The open ones first, and of those the oldest.
    ordering = ["-status", "created_at"]

    def has_module_permission(self, request: HttpRequest) -> bool:
        return request.user.is_staff

    def has_view_permission(self, request: HttpRequest, obj: Report | None = None) -> bool:
        return request.user.is_staff

    has_add_permission = has_module_permission

    def rows(self, request: HttpRequest) -> QuerySet[Report]:
        return reports_for(user_of(request))

    def get_urls(self) -> list[URLPattern]:
        guarded = self.admin_site.admin_view
        return [
            path("player/<uuid:player_id>/", guarded(moderation.player), name="desk-moderate-player"),
            path("event/<uuid:event_id>/", guarded(moderation.event), name="desk-moderate-event"),
            *super().get_urls(),
        ]

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return moderation.find(request)

    def page_of(self, request: HttpRequest, row: Report) -> HttpResponse:
        if row.player_id:
            return redirect("admin:desk-moderate-player", row.player_id)
        return redirect("admin:desk-moderate-event", row.tournament_id)

    def about(self, row: Report) -> str:
        return f"{'Player' if row.player_id else 'Event'}: {row}"
