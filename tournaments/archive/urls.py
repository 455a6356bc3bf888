from django.urls import path

from tournaments.archive.api import Archive

urlpatterns = [path("tournaments/<uuid:tournament_id>/archive/", Archive.as_view())]
