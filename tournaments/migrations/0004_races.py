import django.core.validators
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("tournaments", "0003_records_and_rematches"),
    ]

    operations = [
        migrations.AddField(
            model_name="entry",
            name="ready",
            field=models.BooleanField(default=False, help_text="The player has said so, before a race."),
        ),
        migrations.AddField(
            model_name="tournament",
            name="awaiting_start",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="tournament",
            name="is_duel",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="tournament",
            name="start",
            field=models.CharField(
                choices=[("anytime", "Anytime"), ("together", "Together")],
                default="anytime",
                help_text="`together` makes a race, with one clock for all.",
                max_length=8,
            ),
        ),
        migrations.AddField(
            model_name="tournament",
            name="watch",
            field=models.CharField(
                choices=[("none", "None"), ("progress", "Progress"), ("boards", "Boards")],
                default="none",
                help_text="What others see of a running game.",
                max_length=8,
            ),
        ),
        migrations.AlterField(
            model_name="ruling",
            name="action",
            field=models.CharField(
                choices=[
                    ("edit", "Edit"),
                    ("extend", "Extend"),
                    ("start", "Start"),
                    ("close", "Close"),
                    ("cancel", "Cancel"),
                    ("grant_attempt", "Grant Attempt"),
                    ("grant_time", "Grant Time"),
                    ("void_deal", "Void Deal"),
                    ("disqualify", "Disqualify"),
                    ("reinstate", "Reinstate"),
                    ("remove", "Remove"),
                    ("replace_code", "Replace Code"),
                    ("set_organizers", "Set Organizers"),
                    ("read_standings", "Read Standings"),
                    ("import_entrants", "Import Entrants"),
                    ("issue_links", "Issue Links"),
                    ("reverify", "Reverify"),
                    ("review_flag", "Review Flag"),
                    ("create", "Create"),
                    ("clone", "Clone"),
                    ("invite", "Invite"),
                    ("recover", "Recover"),
                    ("pause", "Pause"),
                    ("resume", "Resume"),
                    ("end", "End"),
                    ("set_password", "Set Password"),
                    ("set_email", "Set Email"),
                    ("set_role", "Set Role"),
                ],
                max_length=20,
            ),
        ),
        migrations.AlterField(
            model_name="tournament",
            name="opens_at",
            field=models.DateTimeField(
                default=django.utils.timezone.now, help_text="By default, now. A race waits for its host."
            ),
        ),
        migrations.AlterField(
            model_name="tournament",
            name="time_limit",
            field=models.PositiveIntegerField(
                blank=True,
                help_text="Seconds for each game, or for a whole race.",
                null=True,
                validators=[
                    django.core.validators.MinValueValidator(1),
                    django.core.validators.MaxValueValidator(2592000),
                ],
            ),
        ),
    ]
