from django.utils import timezone

from tournaments.competitions import advancing
from tournaments.competitions.models import Competition
from vegas.celery import log_errors, periodic
from vegas.db.batches import time_limited
from vegas.db.locks import exclusive


@periodic(seconds=1, when=lambda now: [advancing.reader.is_behind(), Competition.objects.filter(due_at__lte=now)])
def advance_competitions() -> None:
    advancing.reader.catch_up()
    due = Competition.objects.filter(due_at__lte=timezone.now()).order_by("roster__entrant_count")
    for id in time_limited(list(due.values_list("pk", flat=True)), seconds=1.5):
        # While a big round holds one worker, the next run passes it by.
        with log_errors(f"Advancing competition {id}"), exclusive(f"advance:{id}") as ours:
            if ours:
                advancing.advance_if_due(id)
