from django.apps.registry import Apps
from django.db import migrations
from django.db.models import Q

from vegas.accounts.usernames import dotted_key, username_key


def fold(apps: Apps, schema_editor: object) -> None:
    """Of accounts that fold alike, one takes the folded key and the others keep the keys that they have."""
    users = apps.get_model("accounts", "User").objects
    dotted = users.filter(Q(username_key__contains="\u0131") | Q(username_key__contains="i\u0307"))
    for pk, username in dotted.order_by("created_at", "pk").values_list("pk", "username"):
        key = username_key(username)
        if not users.filter(username_key=key).exists():
            users.filter(pk=pk).update(username_key=key)


def unfold(apps: Apps, schema_editor: object) -> None:
    users = apps.get_model("accounts", "User").objects
    for pk, username, key in users.values_list("pk", "username", "username_key"):
        if key != dotted_key(username):
            users.filter(pk=pk).update(username_key=dotted_key(username))


class Migration(migrations.Migration):
    dependencies = [("accounts", "0001_initial")]

    operations = [migrations.RunPython(fold, unfold)]
