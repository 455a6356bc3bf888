from games import play
from games.models import Game
from vegas.celery import periodic


@periodic(seconds=1)
def finish_overdue_games() -> None:
    play.settle_all(Game.objects.all())


@periodic(seconds=600)
def finish_idle_games() -> None:
    play.sweep_idle_practice()
