from tournaments.duels import house, seats
from tournaments.duels.models import FreeSeat, HouseGame, Opponent
from vegas.celery import periodic
from vegas.db.jobs import run_due_jobs


@periodic(
    seconds=seats.SWEEP_EVERY.total_seconds(), when=lambda now: [FreeSeat.objects.due(now), HouseGame.objects.due(now)]
)
def play_for_the_house() -> None:
    # Live seats first, since someone is looking at an empty table.
    run_due_jobs(FreeSeat.objects.filter(opponent=Opponent.LIVE), seats.give_to_house, for_seconds=1)
    run_due_jobs(HouseGame.objects.all(), house.play_due_moves, for_seconds=1)
    run_due_jobs(FreeSeat.objects.all(), seats.give_to_house, for_seconds=0.5)
