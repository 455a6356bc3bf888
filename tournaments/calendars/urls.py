from django.urls import path

from tournaments.calendars import api

urlpatterns = [
    path("tournaments/<uuid:tournament_id>/calendar.ics", api.TournamentCalendar.as_view()),
    path("series/<uuid:series_id>/calendar.ics", api.SeriesCalendar.as_view()),
]
