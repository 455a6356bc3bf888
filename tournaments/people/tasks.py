from tournaments.models import Announcement, NoticeMail
from tournaments.people import duel_ratings, letters, notices, ratings, tallies
from tournaments.people.models import NoticeJob, RatedTournament
from tournaments.standings import record_tables
from vegas.accounts.mail import send_owed
from vegas.celery import app, periodic
from vegas.db.jobs import run_due_jobs
from vegas.db.locks import exclusive

_RATING_READERS = (duel_ratings.reader, ratings.reader, tallies.reader)


@periodic(
    seconds=1, when=lambda now: [notices.reader.is_behind(), NoticeJob.objects.due(now), Announcement.objects.due(now)]
)
def tell_players() -> None:
    with exclusive("notices") as ours:
        if ours:
            notices.reader.catch_up()
            run_due_jobs(NoticeJob.objects.all(), notices.tell_next_batch, for_seconds=1)
            run_due_jobs(Announcement.objects.all(), notices.tell_next_batch, for_seconds=1)


@periodic(seconds=3, when=lambda now: [NoticeMail.objects.due(now)])
def mail_notices() -> None:
    send_owed(NoticeMail.objects.all(), letters.compose)


@periodic(
    seconds=3, when=lambda now: [*(reader.is_behind() for reader in _RATING_READERS), RatedTournament.objects.due(now)]
)
def rate_events() -> None:
    with exclusive("ratings") as ours:
        if ours:
            for reader in _RATING_READERS:
                reader.catch_up()
            ratings.rate_owed(for_seconds=1)


@periodic(seconds=300)
def mend_records() -> None:
    with exclusive("records") as ours:
        if ours:
            record_tables.publish_missing()


@app.task
def catch_up() -> None:
    """Beat does not send this, but its name is public."""
    tell_players()
    rate_events()
