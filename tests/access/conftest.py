import pytest

from tests.access.scene import seeds_with_two_aces_up


@pytest.fixture(autouse=True)
def _stage(settings, monkeypatch):
    settings.MAIL_ENABLED = settings.WEBHOOKS_ALLOW_PRIVATE = True
    monkeypatch.setattr("games.models.secret_seed", seeds_with_two_aces_up().__next__)
    # The test client would keep a copy of the context of every template, which nothing here reads.
    monkeypatch.setattr("django.test.client.store_rendered_templates", lambda *args, **kwargs: None)
