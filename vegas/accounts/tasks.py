from vegas.accounts import cleanup, mail, suspensions
from vegas.accounts.models import OwedMail
from vegas.celery import periodic


@periodic(seconds=3)
def send_mail() -> None:
    mail.send_owed(OwedMail.objects.all(), mail.compose)


@periodic(seconds=3600)
def forget_unused() -> None:
    cleanup.delete_expired_tokens()
    cleanup.delete_idle_guests()


@periodic(seconds=15)
def lift_suspensions() -> None:
    suspensions.lift_expired()
