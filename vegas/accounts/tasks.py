from vegas.accounts import cleanup, mail, suspensions
from vegas.accounts.models import OwedMail, Suspension
from vegas.celery import periodic


@periodic(seconds=3, when=lambda now: [OwedMail.objects.due(now)])
def send_mail() -> None:
    mail.send_owed(OwedMail.objects.all(), mail.compose)


@periodic(seconds=3600)
def forget_unused() -> None:
    cleanup.delete_expired_tokens()
    cleanup.delete_idle_guests()


@periodic(seconds=15, when=lambda now: [Suspension.objects.filter(until__lte=now)])
def lift_suspensions() -> None:
    suspensions.lift_expired()
