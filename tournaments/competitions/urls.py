from django.urls import include, path

from tournaments.competitions.api import competitions, rounds

_of_a_competition = [
    path("", competitions.OneCompetition.as_view()),
    path("entries/", competitions.Entries.as_view()),
    path("entries/me/", competitions.MyEntry.as_view()),
    path("entries/<uuid:player_id>/", competitions.OneEntry.as_view()),
    path("start/", competitions.Start.as_view()),
    path("hold/", competitions.Hold.as_view()),
    path("cancel/", competitions.Cancel.as_view()),
    path("seeds/", competitions.Seeds.as_view()),
    path("rounds/", rounds.Rounds.as_view()),
    path("standings/", rounds.Standings.as_view()),
    path("stages/<int:stage>/table/", rounds.StageTable.as_view()),
    path("stages/<int:stage>/rounds/<int:number>/matches/", rounds.Matches.as_view()),
    path("stages/<int:stage>/rounds/<int:number>/awards/", rounds.Award.as_view()),
]

urlpatterns = [
    path("competitions/", competitions.Competitions.as_view()),
    path("competitions/<uuid:competition_id>/", include(_of_a_competition)),
]
