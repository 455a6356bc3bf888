from tests.tournaments.stream.listening import room  # noqa: F401
