from django.urls import path

from tournaments.privacy import api

urlpatterns = [
    path("me/export/", api.Export.as_view()),
    path("me/merge/", api.Merging.as_view()),
    path("me/delete/", api.Deletion.as_view()),
]
