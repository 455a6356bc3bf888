from typing import Any

import django.db.models.deletion
import django.utils.timezone
from django.apps.registry import Apps
from django.conf import settings
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def queue_what_is_owed(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """These endings came before the event log, so no reader will find them."""
    tournaments = apps.get_model("tournaments", "Tournament").objects
    _queue_notices(apps, tournaments.filter(state__in=["closed", "cancelled"]))
    _queue_ratings(apps, tournaments.filter(state="closed", rated=True))
    schema_editor.connection.check_constraints()  # PostgreSQL alters no table while checks on it are pending


def _queue_notices(apps: Any, ended: models.QuerySet[Any]) -> None:
    bulletins, jobs = apps.get_model("people", "Bulletin").objects, apps.get_model("people", "NoticeJob").objects
    told = bulletins.filter(tournament=models.OuterRef("pk"), revision=models.OuterRef("revision"), owed=False)
    for tournament in ended.exclude(models.Exists(told)):
        sender = tournament.rulings.filter(action="cancel").values_list("actor", flat=True).first()
        bulletin = bulletins.filter(tournament=tournament).first()
        owed: dict[str, object]
        if bulletin is None:
            owed = {"result" if tournament.state == "closed" else "cancelled": None}
        else:
            owed = {bulletin.kind: bulletin.told_up_to} if bulletin.owed else {}
            if bulletin.revision != tournament.revision:
                owed["revision"] = None
        for kind, told_up_to in owed.items():
            jobs.create(tournament=tournament, kind=kind, told_up_to=told_up_to, sender_id=sender)


def _queue_ratings(apps: Any, rated: models.QuerySet[Any]) -> None:
    events = apps.get_model("people", "RatedEvent").objects
    events.filter(owed=False).update(done_at=models.F("closed_at"))
    noted = events.filter(tournament=models.OuterRef("pk"), revision=models.OuterRef("revision"))
    for tournament in rated.exclude(models.Exists(noted)).order_by("closed_at", "pk"):
        guests = list(tournament.entries.filter(player__is_guest=True).values_list("pk", flat=True))
        first_time = {"closed_at": tournament.closed_at, "revision": tournament.revision, "guest_entries": guests}
        events.get_or_create(first_time, tournament=tournament)
        events.filter(closed_at__gte=tournament.closed_at).update(done_at=None)


class Migration(migrations.Migration):
    dependencies = [
        ("people", "0001_initial"),
        ("tournaments", "0002_wider_audit_log"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="NoticeJob",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("due_at", models.DateTimeField(default=django.utils.timezone.now, verbose_name="next try")),
                ("tries", models.PositiveIntegerField(default=0)),
                ("done_at", models.DateTimeField(null=True)),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("invitation", "Invitation"),
                            ("entered", "Entered"),
                            ("result", "Result"),
                            ("revision", "Revision"),
                            ("cancelled", "Cancelled"),
                        ],
                        max_length=12,
                    ),
                ),
                ("told_up_to", models.UUIDField(help_text="Players are told in the order of their ids.", null=True)),
            ],
        ),
        migrations.RemoveIndex(
            model_name="ratedevent",
            name="ratings_owed",
        ),
        migrations.AddField(
            model_name="ratedevent",
            name="done_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="ratedevent",
            name="due_at",
            field=models.DateTimeField(default=django.utils.timezone.now, verbose_name="next try"),
        ),
        migrations.AddField(
            model_name="ratedevent",
            name="tries",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddIndex(
            model_name="ratedevent",
            index=models.Index(condition=models.Q(("done_at", None)), fields=["closed_at", "id"], name="ratings_owed"),
        ),
        migrations.AddField(
            model_name="noticejob",
            name="sender",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to=settings.AUTH_USER_MODEL
            ),
        ),
        migrations.AddField(
            model_name="noticejob",
            name="tournament",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="tournaments.tournament",
            ),
        ),
        migrations.AddConstraint(
            model_name="noticejob",
            constraint=models.UniqueConstraint(fields=("tournament", "kind"), name="one_notice_job_of_a_kind"),
        ),
        migrations.RunPython(queue_what_is_owed),
        migrations.RemoveField(
            model_name="ratedevent",
            name="owed",
        ),
        migrations.RemoveField(
            model_name="ratedevent",
            name="revision",
        ),
        migrations.DeleteModel(
            name="Bulletin",
        ),
        migrations.RenameModel(old_name="RatedEvent", new_name="RatedTournament"),
        migrations.RemoveConstraint(model_name="rating", name="rated_once_by_an_event"),
        migrations.RenameField(model_name="rating", old_name="event", new_name="rated_tournament"),
        migrations.AddConstraint(
            model_name="rating",
            constraint=models.UniqueConstraint(
                fields=("player", "closed_at", "rated_tournament"), name="rated_once_by_a_tournament"
            ),
        ),
        migrations.AlterField(
            model_name="rating",
            name="closed_at",
            field=models.DateTimeField(help_text="The tournament's, so that one index finds the rating before it."),
        ),
    ]
