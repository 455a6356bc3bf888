from django.urls import URLPattern, URLResolver, include, path

from tournaments.desk.api import (
    exports,
    imports,
    personal_links,
    records,
    recovery,
    rulings,
    screen,
    screen_events,
    verifications,
)

_of_an_entry = [
    path("grant-attempt/", rulings.GrantAttempt.as_view()),
    path("grant-time/", rulings.GrantTime.as_view()),
    path("disqualify/", rulings.Disqualify.as_view()),
    path("reinstate/", rulings.Reinstate.as_view()),
    path("team/", rulings.SetTeam.as_view()),
    path("link/", personal_links.ReissueLink.as_view()),
    path("recovery-link/", recovery.IssueRecovery.as_view()),
]

_of_a_tournament: list[URLPattern | URLResolver] = [
    path("extend/", rulings.Extend.as_view()),
    path("deals/<int:number>/void/", rulings.VoidDeal.as_view()),
    path("entries/<uuid:player_id>/", include(_of_an_entry)),
    path("co-organizers/", records.CoOrganizers.as_view()),
    path("rulings/", records.Rulings.as_view()),
    path("flags/", records.Flags.as_view()),
    path("flags/<uuid:flag_id>/review/", records.ReviewFlag.as_view()),
    path("verifications/", verifications.Verifications.as_view()),
    path("verifications/<uuid:verification_id>/", verifications.OneVerification.as_view()),
    path("verifications/<uuid:verification_id>/differences/", verifications.Differences.as_view()),
    path("import/", imports.Import.as_view()),
    path("import/preview/", imports.PreviewImport.as_view()),
    path("links/", personal_links.Links.as_view()),
    path("links/mail/", personal_links.MailLinks.as_view()),
    path("screen/", screen.Screen.as_view()),
    path("screen/events/", screen_events.ScreenEvents.as_view()),
    path("standings.csv", exports.StandingsCsv.as_view()),
    path("standings.xlsx", exports.StandingsXlsx.as_view()),
    path("entrants.csv", exports.EntrantsCsv.as_view()),
    path("entrants.xlsx", exports.EntrantsXlsx.as_view()),
]

urlpatterns = [
    path("tournaments/<uuid:tournament_id>/", include(_of_a_tournament)),
    path("auth/link/", personal_links.SpendLink.as_view()),
    path("auth/link/preview/", personal_links.PreviewLink.as_view()),
    path("me/recoveries/", recovery.Recoveries.as_view()),
]
