import django.db.models.deletion
import django.utils.timezone
from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def carry_over(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    deliveries = apps.get_model("webhooks", "Delivery").objects
    deliveries.exclude(endpoint__in=apps.get_model("webhooks", "Endpoint").objects.all()).delete()
    deliveries.filter(status="pending").update(tries=models.F("failures"), due_at=models.F("next_attempt_at"))
    deliveries.exclude(status="pending").update(done_at=models.F("created_at"))
    schema_editor.connection.check_constraints()  # PostgreSQL alters no table while checks on it are pending


class Migration(migrations.Migration):
    dependencies = [
        ("tournaments", "0002_wider_audit_log"),
        ("webhooks", "0001_initial"),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="delivery",
            name="scheduled_while_pending",
        ),
        migrations.RemoveIndex(
            model_name="delivery",
            name="deliveries_due",
        ),
        migrations.RemoveIndex(
            model_name="delivery",
            name="deliveries_due_at_endpoint",
        ),
        migrations.AddField(
            model_name="delivery",
            name="done_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="delivery",
            name="due_at",
            field=models.DateTimeField(default=django.utils.timezone.now, verbose_name="next try"),
        ),
        migrations.AddField(
            model_name="delivery",
            name="tries",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="endpoint",
            name="rests_until",
            field=models.DateTimeField(editable=False, help_text="As the receiver's Retry-After asked.", null=True),
        ),
        migrations.RunPython(carry_over),
        migrations.RemoveField(model_name="delivery", name="failures"),
        migrations.RemoveField(model_name="delivery", name="next_attempt_at"),
        migrations.AlterField(
            model_name="delivery",
            name="endpoint",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="deliveries",
                to="webhooks.endpoint",
            ),
        ),
        migrations.AddIndex(
            model_name="delivery",
            index=models.Index(
                condition=models.Q(("done_at", None)), fields=["due_at", "endpoint"], name="deliveries_due"
            ),
        ),
        migrations.AddIndex(
            model_name="delivery",
            index=models.Index(
                condition=models.Q(("done_at", None)), fields=["endpoint", "due_at"], name="deliveries_due_at_endpoint"
            ),
        ),
        migrations.AddConstraint(
            model_name="delivery",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("done_at", None), ("status", "pending")),
                    models.Q(models.Q(("status", "pending"), _negated=True), ("done_at__isnull", False)),
                    _connector="OR",
                ),
                name="owed_while_pending",
            ),
        ),
    ]
