from django.urls import path

from tournaments.people.api import accuracy, inbox, profiles, ratings

urlpatterns = [
    path("inbox/", inbox.Inbox.as_view()),
    path("inbox/read/", inbox.ReadNotices.as_view()),
    path("me/total-reset/", profiles.TotalReset.as_view()),
    path("players/<uuid:player_id>/", profiles.Profile.as_view()),
    path("players/<uuid:player_id>/history/", profiles.History.as_view()),
    path("players/<uuid:player_id>/accuracy/", accuracy.Accuracy.as_view()),
    path("players/<uuid:player_id>/results/", profiles.Results.as_view()),
    path("players/<uuid:player_id>/head-to-head/", profiles.HeadToHead.as_view()),
    path("ratings/", ratings.Ratings.as_view()),
]
