from tournaments.models.entries import Attempt, Entry, Invitation
from tournaments.models.records import Flag, Notice, Ruling
from tournaments.models.standings import Standing, Table
from tournaments.models.tournament import Tournament, TournamentDeal

__all__ = [
    "Attempt",
    "Entry",
    "Flag",
    "Invitation",
    "Notice",
    "Ruling",
    "Standing",
    "Table",
    "Tournament",
    "TournamentDeal",
]
