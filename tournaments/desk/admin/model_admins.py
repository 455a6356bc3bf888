"""Read-only lists across tournaments. A row leads to the page where things are done."""

from typing import TYPE_CHECKING, Any, TypeVar

from django.contrib import admin
from django.db.models import Exists, Model, OuterRef, Q, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.urls import URLPattern

from games.models import Game
from tournaments.competitions.services import UNSET
from tournaments.desk.admin import formatting, namesakes, urls
from tournaments.desk.admin.permissions import series_of, tournaments_of
from tournaments.desk.admin.views import replays, series, setup
from tournaments.models import Entry, Tournament
from tournaments.models.tournament import STATUSES
from tournaments.series.models import Series
from vegas.accounts.authentication import user_of

if TYPE_CHECKING:
    from django.contrib.admin import ModelAdmin
else:
    from unfold.admin import ModelAdmin

M = TypeVar("M", bound=Model)


class GuardedAdmin(ModelAdmin[M]):
    """Django lets a URL filter on any column, which would spell out a secret. Here only the filters shown work."""

    list_per_page = 50
    show_full_result_count = False
    change_list_template = "desk/list.html"
    #: The words on the button that adds one.
    add_label = ""

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        shown = {f"{name}__exact" if isinstance(name, str) else name.parameter_name for name in self.list_filter}  # type: ignore[union-attr]
        return lookup in shown

    def has_delete_permission(self, request: HttpRequest, obj: M | None = None) -> bool:
        return False


class ReadOnlyAdmin(GuardedAdmin[M]):
    """No form of Django's ever shows or saves one of these."""

    def rows(self, request: HttpRequest) -> QuerySet[M]:
        """Those that the user may see, whether by list, URL or autocomplete."""
        raise NotImplementedError

    def page_of(self, request: HttpRequest, row: M) -> HttpResponse:
        raise NotImplementedError

    def get_queryset(self, request: HttpRequest) -> QuerySet[M]:
        return self.rows(request).order_by(*self.get_ordering(request))

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        row = self.get_object(request, object_id) if self.has_view_permission(request) else None
        if row is None:
            raise Http404
        return self.page_of(request, row)

    def history_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        raise Http404

    def has_add_permission(self, request: HttpRequest) -> bool:
        return bool(self.add_label) and super().has_add_permission(request)

    def has_change_permission(self, request: HttpRequest, obj: M | None = None) -> bool:
        return False


def badge(kind: str, label: str = "") -> str:
    return render_to_string("desk/parts/badge.html", {"kind": kind, "label": label})


def _of_own_tournaments(request: HttpRequest) -> Q:
    return Q(tournament__in=tournaments_of(user_of(request)).values("pk"))


class StatusFilter(admin.SimpleListFilter):
    title = parameter_name = "status"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(status, status.capitalize()) for status in STATUSES]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Tournament]) -> QuerySet[Tournament]:
        status = self.value()
        return queryset.filter(Tournament.with_status(status)) if status in STATUSES else queryset


class TournamentAdmin(ReadOnlyAdmin[Tournament]):
    add_label = "New tournament"
    list_display = ["name", "stage", "opens", "closes", "players", "organizer"]
    list_filter = [StatusFilter, "visibility"]
    list_select_related = ["organizer"]
    search_fields = ["name"]
    ordering = ["-created_at"]

    def rows(self, request: HttpRequest) -> QuerySet[Tournament]:
        return tournaments_of(user_of(request))

    def get_urls(self) -> list[URLPattern]:
        return [*urls.of_a_tournament(self.admin_site), *super().get_urls()]

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return setup.create(request)

    def page_of(self, request: HttpRequest, row: Tournament) -> HttpResponse:
        return redirect("admin:desk-tournament", row.pk)

    @admin.display(description="Status")
    def stage(self, row: Tournament) -> str:
        return badge(row.status)

    @admin.display(ordering="opens_at")
    def opens(self, row: Tournament) -> str:
        return (
            "When it is started"
            if row.opens_at >= UNSET or row.awaiting_start
            else formatting.moment(row.opens_at, row.time_zone)
        )

    @admin.display(ordering="closes_at")
    def closes(self, row: Tournament) -> str | None:
        return None if row.closes_at >= UNSET else formatting.moment(row.closes_at, row.time_zone)

    @admin.display(ordering="entrant_count")
    def players(self, row: Tournament) -> str:
        return f"{row.entrant_count:,}"


class SeriesAdmin(ReadOnlyAdmin[Series]):
    add_label = "New series"
    list_display = ["name", "stage", "repeats", "next_round", "organizer"]
    list_filter = ["state"]
    list_select_related = ["organizer"]
    search_fields = ["name"]
    ordering = ["-created_at"]

    def rows(self, request: HttpRequest) -> QuerySet[Series]:
        return series_of(user_of(request))

    def get_urls(self) -> list[URLPattern]:
        return [*urls.of_a_series(self.admin_site), *super().get_urls()]

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return series.create(request)

    def page_of(self, request: HttpRequest, row: Series) -> HttpResponse:
        return redirect("admin:desk-series", row.pk)

    @admin.display(description="Status")
    def stage(self, row: Series) -> str:
        return badge(row.status)

    def repeats(self, row: Series) -> str:
        return formatting.REPEATS.get(row.schedule, row.schedule)

    @admin.display(ordering="next_at")
    def next_round(self, row: Series) -> str | None:
        return formatting.moment(row.next_at, row.time_zone) if row.next_at else None


class PlayerListing(ReadOnlyAdmin[M]):
    """Rows that each have a `player`, by whom they are searched."""

    # Any value shows the search box.
    search_fields = ["player__name"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[M]:
        return super().get_queryset(request).prefetch_related(namesakes.listing(user_of(request)))

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[M], search_term: str
    ) -> tuple[QuerySet[M], bool]:
        return namesakes.search(queryset, user_of(request), search_term), False

    @admin.display(description="Player")
    def who(self, row: Entry | Game) -> str:
        return namesakes.in_full(row.player)


class EntryAdmin(PlayerListing[Entry]):
    list_display = ["who", "tournament", "standing", "joined"]
    list_filter = ["status"]
    list_select_related = ()
    ordering = ["-pk"]

    def rows(self, request: HttpRequest) -> QuerySet[Entry]:
        return Entry.objects.filter(_of_own_tournaments(request)).prefetch_related("player", "tournament")

    def page_of(self, request: HttpRequest, row: Entry) -> HttpResponse:
        return redirect("admin:desk-player", row.tournament_id, row.player_id)

    @admin.display(description="Status", ordering="status")
    def standing(self, row: Entry) -> str:
        return badge(row.status)

    @admin.display(ordering="pk")
    def joined(self, row: Entry) -> str:
        return formatting.moment(row.created_at, row.tournament.time_zone)


class GameAdmin(PlayerListing[Game]):
    """Only the start can be sorted on: an order by score or length would rank games that are still secret."""

    list_display = ["who", "tournament", "deal_played", "started", "result"]
    list_filter = ["kind"]
    ordering = ["-started_at"]

    def rows(self, request: HttpRequest) -> QuerySet[Game]:
        user, games = user_of(request), Game.objects.defer("log", "log_times", "snapshot")
        if not user.is_superuser:
            mine = tournaments_of(user)
            played = Q(event__in=mine.values("pk"), kind=Game.Kind.TOURNAMENT)
            games = games.filter(played | Q(pk__in=mine.values("source_game")))
        playing_in = user.entries.exclude(tournament__state=Tournament.State.CLOSED).values("tournament")
        rivals = Q(event__in=playing_in, event__isnull=False) & ~Q(player=user)
        in_a_duel = Exists(Tournament.objects.filter(pk=OuterRef("event"), is_duel=True))
        return games.exclude(rivals).exclude(in_a_duel).prefetch_related("player", "attempts__tournament")

    def page_of(self, request: HttpRequest, row: Game) -> HttpResponse:
        tournament = tournaments_of(user_of(request)).filter(pk__in=row.attempts.values("tournament")).first()
        return replays.game_page(request, row, tournament)

    def tournament(self, row: Game) -> str:
        tournament = _tournament_of(row)
        return tournament.name if tournament else f"{row.get_kind_display()} game"

    @admin.display(description="Deal")
    def deal_played(self, row: Game) -> int | None:
        return row.deal_number

    @admin.display(ordering="started_at")
    def started(self, row: Game) -> str:
        tournament = _tournament_of(row)
        return formatting.moment(row.started_at, tournament.time_zone if tournament else "UTC")

    def result(self, row: Game) -> str:
        return formatting.score(row.rules, row.cards) if replays.is_open(row) else badge(row.status)


def _tournament_of(game: Game) -> Tournament | None:
    return next((attempt.tournament for attempt in game.attempts.all() if attempt.tournament_id == game.event), None)
