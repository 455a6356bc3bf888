from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("series", "0001_initial"),
    ]

    operations = [
        migrations.AlterField(
            model_name="seasontable",
            name="fingerprint",
            field=models.CharField(blank=True, help_text="Of the results it was built from.", max_length=120),
        ),
    ]
