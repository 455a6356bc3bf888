from django.urls import path

from tournaments.archive.api import Archive, CompetitionArchive

urlpatterns = [
    path("tournaments/<uuid:tournament_id>/archive/", Archive.as_view()),
    path("competitions/<uuid:competition_id>/archive/", CompetitionArchive.as_view()),
]
