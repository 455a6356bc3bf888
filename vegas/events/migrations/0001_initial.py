import django.utils.timezone
import rest_framework.utils.encoders
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Cursor",
            fields=[
                ("reader", models.CharField(max_length=40, primary_key=True, serialize=False)),
                ("position", models.BigIntegerField(default=0)),
            ],
        ),
        migrations.CreateModel(
            name="Event",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("type", models.CharField(max_length=40)),
                ("topic", models.UUIDField(help_text="What it happened in, such as a tournament.", null=True)),
                ("player", models.UUIDField(help_text="Whom it happened to.", null=True)),
                ("data", models.JSONField(default=dict, encoder=rest_framework.utils.encoders.JSONEncoder)),
                ("created_at", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
                (
                    "position",
                    models.BigIntegerField(
                        help_text="Its place in the log, given after its commit.", null=True, unique=True
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(condition=models.Q(("position", None)), fields=["id"], name="events_to_number")
                ],
            },
        ),
    ]
