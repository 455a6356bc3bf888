from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import Count, QuerySet
from django.http import HttpRequest, HttpResponse
from unfold.admin import ModelAdmin

from vegas.accounts.authentication import user_of
from vegas.forms import ChangesForm
from vegas.partners import keys
from vegas.partners.models import App
from vegas.partners.shown_once import shown_once

_ADVICE = "Keep it on the app's backend, which sends it as the bearer token of POST /api/v1/auth/app/."


class AppForm(ChangesForm, forms.ModelForm[App]):
    pass


@admin.register(App)
class AppAdmin(ModelAdmin):  # type: ignore[misc]
    form = AppForm
    list_display = ["name", "key", "key_issued_at", "player_count", "may_organize"]
    search_fields = ["name"]
    ordering = ["name"]
    actions = ["issue_key", "revoke_key"]

    def has_module_permission(self, request: HttpRequest) -> bool:
        return bool(request.user.is_superuser)

    def has_change_permission(self, request: HttpRequest, obj: App | None = None) -> bool:
        return self.has_module_permission(request)

    has_view_permission = has_add_permission = has_change_permission

    def has_delete_permission(self, request: HttpRequest, obj: App | None = None) -> bool:
        # Its players would have no way back in.
        return False

    def get_queryset(self, request: HttpRequest) -> QuerySet[App]:
        return App.objects.annotate(player_count=Count("players"))

    def get_readonly_fields(self, request: HttpRequest, obj: App | None = None) -> list[str]:
        return self.list_display[1:-1] if obj else []

    def save_model(self, request: HttpRequest, obj: App, form: AppForm, change: bool) -> None:
        obj.save(update_fields=form.changed_data if change else None)
        keys.allow_organizing(user_of(request), obj.pk, App.objects.get(pk=obj.pk).may_organize)

    def response_add(self, request: HttpRequest, obj: App, post_url_continue: str | None = None) -> HttpResponse:
        return shown_once(request, _ADVICE, [(obj, keys.issue_key(user_of(request), obj.pk))])

    @admin.display(description="Key")
    def key(self, app: App) -> str:
        return f"Ends in {app.key_ending}" if app.key_digest else "Revoked"

    @admin.display(description="Players", ordering="player_count")
    def player_count(self, app: Any) -> int:
        return int(app.player_count)

    @admin.action(description="Issue a new key, and stop the old one")
    def issue_key(self, request: HttpRequest, apps: QuerySet[App]) -> HttpResponse | None:
        issued = [(app, keys.issue_key(user_of(request), app.pk)) for app in apps]
        for app, _ in issued:
            self.log_change(request, app, "Issued a new key.")
        return shown_once(request, _ADVICE, issued) if issued else None

    @admin.action(description="Revoke the key, and sign its players out")
    def revoke_key(self, request: HttpRequest, apps: QuerySet[App]) -> None:
        for app in apps:
            keys.revoke_key(user_of(request), app.pk)
            self.log_change(request, app, "Revoked the key.")
            self.message_user(request, f"The key of {app} is revoked. A new one brings back the same players.")
