from tournaments.desk import reverify
from vegas.celery import periodic


@periodic(seconds=5)
def resume_verifications() -> None:
    """Send again the chunks that a crash or a lost message left undone."""
    reverify.send_chunks()
