import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0003_recovered_tokens"),
    ]

    operations = [
        migrations.AddField(
            model_name="owedmail",
            name="done_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AlterField(
            model_name="owedmail",
            name="due_at",
            field=models.DateTimeField(default=django.utils.timezone.now, verbose_name="next try"),
        ),
        migrations.AlterField(
            model_name="owedmail",
            name="tries",
            field=models.PositiveIntegerField(default=0),
        ),
    ]
