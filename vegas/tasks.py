import time

from django.utils import timezone

from vegas.celery import periodic
from vegas.db.batches import delete_in_batches
from vegas.events.readers import delete_old_events
from vegas.models import RateCounter, StoredReply


@periodic(seconds=600)
def forget_expired() -> None:
    delete_in_batches(RateCounter.objects.filter(expires__lt=time.time()))
    delete_in_batches(StoredReply.objects.filter(expires_at__lt=timezone.now()))
    delete_old_events()
