import django.db.models.deletion
from django.apps.registry import Apps
from django.conf import settings
from django.db import migrations, models


def keep_ranks(apps: Apps, schema_editor: object) -> None:
    """An event in which someone has played keeps the tiebreak that they played under."""
    played = apps.get_model("tournaments", "Attempt").objects.filter(tournament=models.OuterRef("pk"))
    affected = apps.get_model("tournaments", "Tournament").objects.filter(ranking="wins", tiebreak__isnull=False)
    affected.filter(models.Exists(played)).update(tiebreak_counts_cards=False)


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0001_initial"),
        ("tournaments", "0002_wider_audit_log"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="tournament",
            name="former_entrants",
            field=models.ManyToManyField(blank=True, related_name="+", to=settings.AUTH_USER_MODEL),
        ),
        migrations.AddField(
            model_name="tournament",
            name="tiebreak_counts_cards",
            field=models.BooleanField(default=True),
        ),
        migrations.AlterField(
            model_name="table",
            name="final",
            field=models.BooleanField(null=True),
        ),
        migrations.AlterField(
            model_name="tournament",
            name="rematch_of",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="rematches",
                to="tournaments.tournament",
            ),
        ),
        migrations.AddConstraint(
            model_name="tournament",
            constraint=models.UniqueConstraint(
                condition=models.Q(("state", "cancelled"), _negated=True), fields=("rematch_of",), name="one_rematch"
            ),
        ),
        migrations.RunPython(keep_ranks, migrations.RunPython.noop),
    ]
