import pytest


@pytest.fixture
def same_deal(monkeypatch):
    """One on which the hints get some cards home, in a minute or two."""
    monkeypatch.setattr("games.models.secret_seed", lambda: "duel")
