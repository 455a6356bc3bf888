from django.urls import include, path

from tournaments.series.api import members, series, table

_of_a_series = [
    path("", series.OneSeries.as_view()),
    path("pause/", series.Pause.as_view()),
    path("resume/", series.Resume.as_view()),
    path("end/", series.End.as_view()),
    path("occurrences/", series.Occurrences.as_view()),
    path("rulings/", series.Rulings.as_view()),
    path("table/", table.Season.as_view()),
    path("seasons/", table.Seasons.as_view()),
    path("invitations/", members.Invitations.as_view()),
    path("members/", members.Members.as_view()),
    path("members/me/", members.MyMembership.as_view()),
    path("members/<uuid:player_id>/", members.OneMember.as_view()),
    path("invite-code/", members.InviteCode.as_view()),
]

urlpatterns = [
    path("daily/", series.Daily.as_view()),
    path("series/", series.AllSeries.as_view()),
    path("series/<uuid:series_id>/", include(_of_a_series)),
    path("series/invites/<str:code>/", members.Invite.as_view()),
]
