import json
from typing import Any

from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.dateparse import parse_datetime
from django.utils.html import format_html
from unfold.admin import ModelAdmin
from unfold.decorators import display

from tournaments import selectors
from tournaments.models import Tournament
from tournaments.webhooks import deliveries, endpoints
from tournaments.webhooks.forms import EndpointForm
from tournaments.webhooks.models import Delivery, Endpoint
from vegas.accounts.authentication import user_of
from vegas.partners.shown_once import shown_once

_ADVICE = "The receiver verifies signatures with it, using any Standard Webhooks library."
_TOURNAMENTS_OFFERED = 200


class _OwnRowsAdmin(ModelAdmin):  # type: ignore[misc]
    """Open to all staff, since `get_queryset` decides which rows are theirs."""

    ordering = ["-created_at"]

    def has_module_permission(self, request: HttpRequest) -> bool:
        return bool(request.user.is_staff)

    def has_view_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return self.has_module_permission(request)

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        # Django filters by any field named in the query, which would spell out a secret or a score.
        return lookup.removesuffix("__exact") in ("enabled", "endpoint", "event", "status")


@admin.register(Endpoint)
class EndpointAdmin(_OwnRowsAdmin):
    form = EndpointForm
    list_display = ["receiver", "owner", "covers", "enabled", "log", "created_at"]
    list_filter = ["enabled"]
    actions = ["rotate_secret"]

    has_add_permission = has_change_permission = has_delete_permission = _OwnRowsAdmin.has_view_permission

    def get_queryset(self, request: HttpRequest) -> QuerySet[Endpoint]:
        return endpoints.managed_by(user_of(request)).select_related("owner", "tournament")

    def get_fields(self, request: HttpRequest, obj: Endpoint | None = None) -> list[str]:
        if obj is None:
            scopes = ["tournament", "whole_server"] if user_of(request).is_superuser else ["tournament"]
            return ["url", "format", "events", *scopes]
        first = ["url", "events"] if obj.owner == request.user else ["receiver", "owner"]
        state = ["enabled"] if obj.enabled else ["enabled", "disabled_reason"]
        return [*first, "covers", *state, "log"]

    def get_readonly_fields(self, request: HttpRequest, obj: Endpoint | None = None) -> list[str]:
        return ["receiver", "owner", "covers", "disabled_reason", "log"]

    def get_form(self, request: HttpRequest, obj: Endpoint | None = None, **options: Any) -> Any:
        form = super().get_form(request, obj, **options)
        form.actor = user_of(request)
        if obj is None:
            newest = Tournament.objects.filter(selectors.organized_by(form.actor)).order_by("-created_at")
            field = form.base_fields["tournament"]
            field.queryset, field.empty_label = newest.filter(pk__in=newest[:_TOURNAMENTS_OFFERED]), "All I organize"
            field.widget, field.help_text = field.widget.widget, ""
            form.base_fields["format"].required = False
        elif obj.owner != request.user:
            del form.base_fields["events"]
        return form

    def save_model(self, request: HttpRequest, obj: Endpoint, form: EndpointForm, change: bool) -> None:
        if change:
            endpoints.change(form.actor, obj.pk, **form.changes())
        else:
            scope = obj.tournament_id, obj.whole_server
            obj.pk = endpoints.create(form.actor, obj.url, obj.events, *scope, format=obj.format).pk
            obj.refresh_from_db()

    def response_add(self, request: HttpRequest, obj: Endpoint, post_url_continue: str | None = None) -> HttpResponse:
        return shown_once(request, _ADVICE, [(obj, obj.secret)])

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> tuple[Any, ...]:
        # Django would load and list every delivery.
        return [f"{obj}, with its deliveries" for obj in objs], {"webhooks": len(objs)}, set(), []

    def delete_model(self, request: HttpRequest, obj: Endpoint) -> None:
        endpoints.delete(user_of(request), obj.pk)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Endpoint]) -> None:
        for endpoint in queryset:
            self.delete_model(request, endpoint)

    @admin.display(description="Receiver")
    def receiver(self, endpoint: Endpoint) -> str:
        return str(endpoint)

    @admin.display(description="Covers")
    def covers(self, endpoint: Endpoint) -> str:
        usual = "The whole server" if endpoint.whole_server else "All its owner organizes"
        return str(endpoint.tournament or endpoint.series or usual)

    @admin.display(description="Log")
    def log(self, endpoint: Endpoint) -> str:
        link = f"{reverse('admin:webhooks_delivery_changelist')}?endpoint={endpoint.pk}"
        return format_html('<a class="text-link" href="{}">Deliveries</a>', link)

    @admin.action(description="Rotate the secret")
    def rotate_secret(self, request: HttpRequest, chosen: QuerySet[Endpoint]) -> HttpResponse | None:
        owner = user_of(request)
        if not chosen or chosen.exclude(owner=owner).exists():
            self.message_user(request, "Only its owner rotates an endpoint's secret.", messages.ERROR)
            return None
        rotated = [endpoints.rotate_secret(owner, endpoint.pk) for endpoint in chosen]
        return shown_once(request, f"{_ADVICE} The old one signs too for 24 hours.", [(e, e.secret) for e in rotated])


@admin.register(Delivery)
class DeliveryAdmin(_OwnRowsAdmin):
    list_display = ["event", "tournament", "endpoint", "state", "last_attempt", "next_attempt_at", "created_at"]
    list_filter = ["status", "event"]
    show_full_result_count = False
    actions = ["resend"]

    def has_change_permission(self, request: HttpRequest, obj: Delivery | None = None) -> bool:
        return False

    has_add_permission = has_delete_permission = has_change_permission

    def get_queryset(self, request: HttpRequest) -> QuerySet[Delivery]:
        return deliveries.managed_by(user_of(request)).select_related("endpoint", "tournament")

    def get_fields(self, request: HttpRequest, obj: Delivery) -> list[str]:
        # A payload was written for its owner's eyes, and a reply may echo it. A superuser may be a rival.
        private = ["payload", "attempt_log"] if obj.endpoint.owner_id == request.user.pk else ["last_attempt"]
        return ["id", "event", "tournament", "endpoint", "state", "created_at", "next_attempt_at", *private]

    @display(description="Status", label={"Delivered": "success", "Pending": "info", "Failed": "danger"})  # type: ignore[untyped-decorator]
    def state(self, delivery: Delivery) -> str:
        return delivery.get_status_display()

    @admin.display(description="Last attempt")
    def last_attempt(self, delivery: Delivery) -> str | None:
        last = delivery.attempts[-1] if delivery.attempts else None
        return last and (last["error"] or f"HTTP {last['status']}")

    @admin.display(description="Payload")
    def payload(self, delivery: Delivery) -> str:
        text = json.dumps(json.loads(delivery.body), indent=2, ensure_ascii=False)
        return format_html('<pre class="font-mono overflow-x-auto text-xs">{}</pre>', text)

    @admin.display(description="Attempts")
    def attempt_log(self, delivery: Delivery) -> str:
        attempts = [{**attempt, "at": parse_datetime(attempt["at"])} for attempt in delivery.attempts]
        return render_to_string("admin/webhooks/attempts.html", {"attempts": attempts})

    @admin.action(description="Resend", permissions=["view"])
    def resend(self, request: HttpRequest, chosen: QuerySet[Delivery]) -> None:
        asked, resent = chosen.count(), deliveries.resend(user_of(request), chosen)
        if resent == asked:
            self.message_user(request, f"Sending {resent} again.")
        else:
            self.message_user(
                request, f"Sending {resent} of {asked} again. Enable the others' endpoints first.", messages.WARNING
            )
