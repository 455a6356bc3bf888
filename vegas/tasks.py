import time

from django.utils import timezone

from vegas.celery import periodic
from vegas.models import RateCounter, StoredReply


@periodic(seconds=600)
def forget_expired() -> None:
    RateCounter.objects.filter(expires__lt=time.time()).delete()
    StoredReply.objects.filter(expires_at__lt=timezone.now()).delete()
