"""The groups of operations. Generated clients make a module of each."""

#: In reading order: the first segments of its paths, and what it is for.
TAGS = {
    "auth": (["auth"], "Getting a token."),
    "games": (["games", "replays"], "Playing, in practice and in tournaments alike."),
    "tournaments": (["tournaments", "challenges", "invites", "daily"], "Making, joining and following a tournament."),
    "competitions": (["competitions"], "Qualifiers, Swiss rounds, groups and knockouts, up to a champion."),
    "duels": (["duels"], "One deal against a stranger or the house, right now."),
    "organizing": ([], "An organizer's repairs, records and spreadsheets."),
    "series": (["series"], "Tournaments on a schedule, with a season table."),
    "account": (["me", "inbox"], "My account, tokens and inbox."),
    "people": (["friends", "blocks", "players", "ratings"], "Friends, profiles and ratings."),
    "moderation": (["reports"], "Reporting, renaming, suspending and listing."),
    "apps": (["app"], "An app's own server, with its key as the bearer token."),
    "events": (["events"], "Changes pushed to your app."),
    "webhooks": (["webhooks"], "Events pushed to your server."),
    "schema": (["schema"], "This description."),
}


def tag_of(path: str) -> str:
    """For a view that has no `schema_tag`."""
    segment = path.split("/")[3]
    return next((tag for tag, (segments, _) in TAGS.items() if segment in segments), segment)
