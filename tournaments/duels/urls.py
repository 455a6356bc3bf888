from django.urls import path

from tournaments.duels import api

urlpatterns = [
    path("duels/", api.Duels.as_view()),
    path("duels/<uuid:duel_id>/", api.OneDuel.as_view()),
]
