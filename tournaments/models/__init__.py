from tournaments.models.entries import Attempt, Entry, Invitation
from tournaments.models.records import Announcement, Flag, Notice, NoticeMail, Ruling
from tournaments.models.standings import Standing, Table
from tournaments.models.tournament import Tournament, TournamentDeal

__all__ = [
    "Announcement",
    "Attempt",
    "Entry",
    "Flag",
    "Invitation",
    "Notice",
    "NoticeMail",
    "Ruling",
    "Standing",
    "Table",
    "Tournament",
    "TournamentDeal",
]
