from games.models import Game
from games.services import games as game_services
from vegas.celery import periodic


@periodic(seconds=1, when=lambda now: [Game.objects.filter(finished_at=None, deadline__lte=now)])
def finish_overdue_games() -> None:
    game_services.finish_overdue_without_waiting(Game.objects.all())


@periodic(seconds=600)
def finish_idle_games() -> None:
    game_services.sweep_idle_practice()
