from django.urls import include, path

from tournaments.api import announcements, deals, entries, races, standings, tournaments

_of_a_tournament = [
    path("", tournaments.OneTournament.as_view()),
    path("start/", races.Start.as_view()),
    path("progress/", races.Progress.as_view()),
    path("still-playing/", races.StillPlaying.as_view()),
    path("close/", tournaments.Close.as_view()),
    path("cancel/", tournaments.Cancel.as_view()),
    path("rematch/", tournaments.Rematch.as_view()),
    path("entries/", entries.Entries.as_view()),
    path("entries/me/", entries.MyEntry.as_view()),
    path("entries/me/ready/", races.Ready.as_view()),
    path("entries/<uuid:player_id>/", entries.OneEntry.as_view()),
    path("entrants/", entries.Entrants.as_view()),
    path("waiting-list/", entries.WaitingList.as_view()),
    path("announcements/", announcements.Announcements.as_view()),
    path("teams/", standings.Teams.as_view()),
    path("invitations/", entries.Invitations.as_view()),
    path("invite-code/", entries.InviteCode.as_view()),
    path("deals/", deals.Deals.as_view()),
    path("deals/<int:number>/", deals.OneDeal.as_view()),
    path("deals/<int:number>/games/", deals.DealGames.as_view()),
    path("deals/<int:number>/late-games/", deals.LateGames.as_view()),
    path("games/", deals.TournamentGames.as_view()),
    path("late-placing/", deals.LatePlacing.as_view()),
    path("standings/", standings.Standings.as_view()),
    path("standings/unlock/", standings.UnlockStandings.as_view()),
]

urlpatterns = [
    path("tournaments/", tournaments.Tournaments.as_view()),
    path("tournaments/<uuid:tournament_id>/", include(_of_a_tournament)),
    path("challenges/", tournaments.Challenges.as_view()),
    path("invites/<str:code>/", entries.Invite.as_view()),
]
