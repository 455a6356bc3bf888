from django.urls import path

from games.analysis import api

urlpatterns = [
    path("games/<uuid:game_id>/review/", api.GameReview.as_view()),
    path("games/<uuid:game_id>/hint/", api.GameHint.as_view()),
]
