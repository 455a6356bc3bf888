from vegas.accounts import cleanup, mail
from vegas.accounts.models import OwedMail
from vegas.celery import periodic
from vegas.db.jobs import run_due_jobs
from vegas.db.locks import exclusive


@periodic(seconds=3)
def send_mail() -> None:
    # One at a time, so that a slow mail server cannot take every worker from the sweeps.
    with exclusive("mail") as ours:
        if ours:
            run_due_jobs(OwedMail.objects.all(), mail.send_reset, for_seconds=2)


@periodic(seconds=3600)
def forget_unused() -> None:
    cleanup.delete_expired_tokens()
    cleanup.delete_idle_guests()
