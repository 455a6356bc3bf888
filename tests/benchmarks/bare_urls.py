"""The real routes, after a bare DRF view that does one ORM UPDATE: the yardstick for a move."""

from django.db.models import F
from django.urls import path
from rest_framework.response import Response
from rest_framework.views import APIView

from games.models import Game
from vegas import urls


class Bare(APIView):
    authentication_classes = ()

    def post(self, request, game_id):
        return Response({"updated": Game.objects.filter(pk=game_id).update(hints=F("hints") + 1)})


urlpatterns = [path("bare/<uuid:game_id>/", Bare.as_view()), *urls.urlpatterns]
