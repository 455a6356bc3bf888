from games import klondike
from games.analysis.models import Par, variant_of
from games.models import Deal, Game
from tests.tournaments.archive.helpers import VERSION_1, lines_of, of_type
from tournaments.archive.writing import archive_of
from tournaments.models import Tournament
from tournaments.standings import tables
from vegas.accounts.models import User


def some(line, *names):
    return {name: line[name] for name in names}


def store(lines):
    """The rows that an archive was written from."""
    heading, rules = lines[0], klondike.read_rules(lines[0]["rules"])
    terms = some(heading, "id", "name", "revision", "ranking", "tiebreak", "deal_count", "attempts", "time_limit")
    terms |= some(heading, "opens_at", "closes_at", "planned_close", "closed_at")
    host = User.objects.create_user("host", id=heading["organizer"])
    event = Tournament.objects.create(organizer=host, rules=rules, named_deals=True, state="closed", **terms)
    for line in of_type(lines, "deal"):
        cards = klondike.read_deal(some(line, "layout")).layout.text
        names = some(line, "salt", "commitment", *line.keys() & {"seed", "pysol"})
        deal = Deal.objects.create(cards=cards, picked_by_server=False, revealed=True, **names)
        event.deals.create(deal=deal, **some(line, "number", "void", "par"))
        Par.objects.get_or_create(
            layout=cards, variant=variant_of(rules), moves=line["par_moves"], done_at=event.opens_at
        )
    for line in of_type(lines, "entrant"):
        player = User.objects.create_user(id=line["player"], **some(line, "username", "name"))
        event.entries.create(player=player, created_at=line["joined_at"], **some(line, "status", "extra_seconds"))
    for line in of_type(lines, "ruling"):
        about = {"player_id": line["player"], "deal_number": line["deal"], "created_at": line["at"]}
        event.rulings.create(actor=host, **about, **some(line, "action", "detail", "reason"))
    for line in of_type(lines, "game"):
        facts = some(line, "id", "cards", "move_count", "started_at", "deadline", "finished_at")
        entry, deal = event.entries.get(player=line["player"]), event.deals.get(number=line["deal"]).deal
        game = Game.objects.create(player=entry.player, deal=deal, rules=rules, log=f"{line['moves']} ", **facts)
        entry.attempts.create(tournament=event, game=game, deal_number=line["deal"], number=line["attempt"])
    tables.publish_final(event)
    return event


def test_the_same_data_gives_the_same_bytes_on_every_database(db):
    archive = VERSION_1.read_bytes()
    assert b"".join(archive_of(store(lines_of(archive)).pk)) == archive
