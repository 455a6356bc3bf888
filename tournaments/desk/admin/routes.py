"""The pages of one tournament, and of one series."""

from django.contrib.admin import AdminSite
from django.urls import URLPattern, path

from tournaments.desk.admin import acts, checking, files, log_pages, players, series, setting_up, watching

_TOURNAMENT = [
    ("", "event", watching.overview),
    ("settings/", "edit", setting_up.edit),
    ("clone/", "clone", setting_up.clone),
    ("poster/", "poster", watching.poster),
    ("standings/", "standings", watching.standings),
    ("deals/", "deals", watching.deals),
    ("log/", "log", log_pages.log),
    ("players/", "players", players.players),
    ("players/<uuid:player_id>/", "player", players.player),
    ("players/<uuid:player_id>/<slug:name>/", "player-act", acts.on_player),
    ("import/", "import", files.import_players),
    ("slips/", "slips", files.slips),
    ("<slug:what>.<slug:format>", "export", files.export),
    ("fair-play/", "fair-play", checking.fair_play),
    ("fair-play/<uuid:flag_id>/", "flag", checking.review),
    ("do/co-organizers/", "co-organizers", setting_up.co_organizers),
    ("do/<slug:name>/", "act", acts.on_tournament),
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
    return [
        path(f"<uuid:tournament_id>/{at}", site.admin_view(view), name=f"desk-{name}") for at, name, view in _TOURNAMENT
    ]


def of_a_series(site: AdminSite) -> list[URLPattern]:
    return [path(f"<uuid:series_id>/{at}", site.admin_view(view), name=f"desk-{name}") for at, name, view in _SERIES]
