from django.urls import path

from tournaments.moderation import api

urlpatterns = [
    path("reports/", api.Reports.as_view()),
    path("reports/<uuid:report_id>/dismiss/", api.Dismiss.as_view()),
    path("players/<uuid:player_id>/rename/", api.Rename.as_view()),
    path("players/<uuid:player_id>/suspension/", api.Suspension.as_view()),
    path("tournaments/<uuid:tournament_id>/listing/", api.TournamentListing.as_view()),
    path("series/<uuid:series_id>/listing/", api.SeriesListing.as_view()),
]
