from django.contrib import admin
from django.urls import include, path

API_ROUTES = [
    "games.api.urls",  # first, since most requests are moves
    "vegas.api.urls",
    "vegas.accounts.api.urls",
    "vegas.partners.urls",
    "tournaments.api.urls",
    "tournaments.archive.urls",
    "tournaments.calendars.urls",
    "tournaments.competitions.urls",
    "tournaments.desk.api.urls",
    "tournaments.duels.urls",
    "tournaments.moderation.urls",
    "tournaments.people.urls",
    "tournaments.privacy.urls",
    "tournaments.series.urls",
    "tournaments.stream.urls",
    "tournaments.webhooks.urls",
]

urlpatterns = [
    *(path("api/v1/", include(routes)) for routes in API_ROUTES),
    path("api/docs/", include("vegas.api.docs")),
    path("admin/", admin.site.urls),
    path("", include("vegas.monitoring.health")),
    path("", include("vegas.accounts.unsubscribing")),
    path("", include("tournaments.previews.urls")),
    path("", include("vegas.web.urls")),
]

handler400 = "vegas.http.errors.bad_request"
handler404 = "vegas.http.errors.not_found"
handler500 = "vegas.http.errors.server_error"
