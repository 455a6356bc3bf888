from django.urls import path

from games.api import analysis, views

urlpatterns = [
    path("replays/", views.Replays.as_view()),
    path("games/", views.Games.as_view()),
    path("games/<uuid:game_id>/", views.OneGame.as_view()),
    path("games/<uuid:game_id>/moves/", views.Moves.as_view()),
    path("games/<uuid:game_id>/finish/", views.Finish.as_view()),
    path("games/<uuid:game_id>/review/", analysis.GameReview.as_view()),
    path("games/<uuid:game_id>/hint/", analysis.GameHint.as_view()),
    path("games/<uuid:game_id>/expert-hint/", analysis.GameExpertHint.as_view()),
]
