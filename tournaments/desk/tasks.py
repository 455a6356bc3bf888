from datetime import timedelta

from django.utils import timezone

from tournaments.desk import reverify
from tournaments.desk.models import Chunk
from vegas.batches import delete_in_batches
from vegas.celery import periodic


@periodic(seconds=5)
def resume_verifications() -> None:
    """Send again the chunks that a crash or a lost message left undone."""
    reverify.send_chunks()


@periodic(seconds=600)
def delete_old_chunks() -> None:
    delete_in_batches(Chunk.objects.filter(done_at__lt=timezone.now() - timedelta(hours=1)))
