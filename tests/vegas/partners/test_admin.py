import re

import pytest
from django.contrib.auth.models import Permission

from vegas.accounts.models import User
from vegas.exceptions import Problem
from vegas.partners import keys
from vegas.partners.models import App

APPS = "/admin/partners/app/"


def keys_on(page):
    return re.findall(r"vegasapp_[\w-]+", page.text)


def test_a_key_is_shown_once_stored_hashed_replaced_and_revoked(client, db):
    client.force_login(User.objects.create_superuser("root"))
    made = client.post(f"{APPS}add/", {"name": "Arcade"})
    [key] = keys_on(made)
    app = keys.app_with_key(key)
    assert "no-store" in made["Cache-Control"]
    assert key not in str(App.objects.values().get())
    assert keys_on(client.get(APPS)) == keys_on(client.get(f"{APPS}{app.pk}/change/")) == []

    [new] = keys_on(client.post(APPS, {"action": "issue_key", "_selected_action": app.pk}))
    assert (keys.app_with_key(new), new != key) == (app, True)
    client.post(APPS, {"action": "revoke_key", "_selected_action": app.pk})
    assert "Revoked" in client.get(APPS).text
    with pytest.raises(Problem):
        keys.app_with_key(new)


def test_no_permission_short_of_superuser_reaches_app_keys(client, db):
    staff, app = User.objects.create_user("sam", is_staff=True), App.objects.create(name="Arcade")
    staff.user_permissions.set(Permission.objects.all())
    client.force_login(staff)
    assert {client.get(APPS + rest).status_code for rest in ("", "add/", f"{app.pk}/change/")} == {403}
    assert client.post(APPS, {"action": "issue_key", "_selected_action": app.pk}).status_code == 403
    with pytest.raises(Problem, match="superuser"):
        keys.issue_key(staff, app.pk)
