from vegas.accounts import mail, sweeping
from vegas.celery import periodic
from vegas.locks import exclusive


@periodic(seconds=3)
def send_mail() -> None:
    # One at a time, so that a slow mail server cannot take every worker from the sweeps.
    with exclusive("mail") as ours:
        if ours:
            mail.send_owed(for_seconds=2)


@periodic(seconds=3600)
def forget_unused() -> None:
    sweeping.forget_expired_tokens()
    sweeping.forget_idle_guests()
