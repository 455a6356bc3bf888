"""The pages of one tournament, and of one series."""

from django.contrib.admin import AdminSite
from django.urls import URLPattern, path

from tournaments.desk.admin.views import (
    actions,
    audit_log,
    competitions,
    events,
    fair_play,
    players,
    series,
    setup,
    spreadsheets,
)
from tournaments.desk.admin.views import tournaments as tournament_views
from tournaments.desk.admin.views.base import View

_TOURNAMENT: list[tuple[str, str, View]] = [
    ("", "tournament", tournament_views.overview),
    ("settings/", "edit", setup.edit),
    ("clone/", "clone", setup.clone),
    ("poster/", "poster", tournament_views.poster),
    ("standings/", "standings", tournament_views.standings),
    ("deals/", "deals", tournament_views.deals),
    ("log/", "log", audit_log.log),
    ("events/", "events", events.events),
    ("players/", "players", players.players),
    ("players/<uuid:player_id>/", "player", players.player),
    ("players/<uuid:player_id>/<slug:name>/", "player-act", actions.on_player),
    ("import/", "import", spreadsheets.import_players),
    ("slips/", "slips", spreadsheets.slips),
    ("<slug:what>.<slug:format>", "export", spreadsheets.export),
    ("fair-play/", "fair-play", fair_play.fair_play),
    ("fair-play/<uuid:flag_id>/", "flag", fair_play.review),
    ("award/<int:stage>/<int:number>/<uuid:player_id>/", "award", competitions.award),
    ("do/co-organizers/", "co-organizers", setup.co_organizers),
    ("do/<slug:name>/", "act", actions.on_tournament),
]
_SERIES = [
    ("", "series", series.overview),
    ("settings/", "series-edit", series.edit),
    ("table/", "series-table", series.table),
    ("log/", "series-log", series.log),
    ("members/", "series-members", series.members),
    ("members/<uuid:player_id>/remove/", "series-remove", series.remove),
    ("do/<slug:name>/", "series-act", series.do),
]


def of_a_tournament(site: AdminSite) -> list[URLPattern]:
    pages = [(f"<uuid:tournament_id>/{at}", name, view) for at, name, view in _TOURNAMENT]
    pages.append(("new-competition/", "new-competition", competitions.create))
    return [path(at, site.admin_view(view), name=f"desk-{name}") for at, name, view in pages]


def of_a_series(site: AdminSite) -> list[URLPattern]:
    return [path(f"<uuid:series_id>/{at}", site.admin_view(view), name=f"desk-{name}") for at, name, view in _SERIES]
