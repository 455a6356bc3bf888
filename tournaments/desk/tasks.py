from datetime import timedelta

from django.utils import timezone

from tournaments.desk import link_mail
from tournaments.desk.models import Chunk, LinkMail
from tournaments.desk.verification import jobs
from vegas.accounts.mail import send_owed
from vegas.celery import periodic
from vegas.db.batches import delete_in_batches


@periodic(seconds=5, when=lambda now: [Chunk.objects.due(now)])
def resume_verifications() -> None:
    """Send again the chunks that a crash or a lost message left undone."""
    jobs.send_chunks()


@periodic(seconds=3, when=lambda now: [LinkMail.objects.due(now)])
def mail_links() -> None:
    send_owed(LinkMail.objects.all(), link_mail.compose)


@periodic(seconds=600)
def delete_old_chunks() -> None:
    delete_in_batches(Chunk.objects.filter(done_at__lt=timezone.now() - timedelta(hours=1)))
