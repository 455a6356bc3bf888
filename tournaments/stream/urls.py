from django.urls import path

from tournaments.stream import api

urlpatterns = [path("events/", api.Events.as_view())]
