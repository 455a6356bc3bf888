import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("desk", "0002_recovery"),
    ]

    operations = [
        migrations.RemoveField(
            model_name="chunk",
            name="sent_at",
        ),
        migrations.AddField(
            model_name="chunk",
            name="due_at",
            field=models.DateTimeField(default=django.utils.timezone.now, verbose_name="next try"),
        ),
        migrations.AlterField(
            model_name="chunk",
            name="tries",
            field=models.PositiveIntegerField(default=0),
        ),
    ]
