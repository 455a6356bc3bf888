from tests.tournaments.desk.helpers import download, upload
from tournaments.privacy.deletion import delete_account


def test_an_address_beside_an_existing_account_is_kept_until_the_account_is_deleted(ann, bob):
    tournament = ann.organize()
    for _ in range(2):
        upload(ann, tournament, "Name,Username,Email\nBob,bob,bob@example.org\nZoë,,zoe@example.org\n")
    bob.play(tournament)
    exported = download(ann, tournament, "entrants.csv").decode()
    assert "bob,bob,bob@example.org,entered" in exported
    assert "zoe@example.org" in exported
    assert bob.get("/me/")["email"] == ""
    delete_account(bob.user)
    assert b"bob@example.org" not in download(ann, tournament, "entrants.csv")
