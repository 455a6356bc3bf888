from django.urls import path

from vegas.partners import api

urlpatterns = [path("auth/app/", api.AppSignIn.as_view()), path("app/players/", api.AppPlayers.as_view())]
