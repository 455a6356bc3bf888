"""Holding what the server kept against what its clients were told. Each check yields what it finds wrong."""

import json
from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from itertools import pairwise

from click.testing import CliRunner

from tests.system.client import wait_until
from tests.system.faults import contenders, duellists
from tournaments.archive.command import verify
from tournaments.people.skill import NEWCOMER, rate


@dataclass
class Evidence:
    """The crowd's ledger, and what the API and the receiver have to show afterwards."""

    events: list
    answers: list
    #: By tournament, the lines of its archive.
    archives: dict
    #: Each arrival, as its `webhook-id` and payload.
    webhooks: list
    #: By player.
    ratings: dict
    inboxes: dict
    #: What each of the organizer's streams was told, over all its connections.
    streams: list = field(default_factory=list)
    duels: duellists.DuelEvidence | None = None
    championships: list = field(default_factory=list)

    def lines(self, tournament, kind):
        return [line for line in self.archives[tournament] if line["type"] == kind]

    def games(self):
        """Each as its line in the archive and the moves that were sent to it."""
        for event in self.events:
            yield from ((game, event.games.get(game["id"], [])) for game in self.lines(event.id, "game"))


def gather(crowd):
    """Once the crowd has finished, and the server has had time to do all that it owes."""

    def tournaments():
        return _listed(crowd, crowd.organizer, "/tournaments/?role=organizer&limit=200")

    wait_until(lambda: all(each["status"] == "closed" for each in tournaments()), what="every tournament to close")
    archives = {each["id"]: _archive(crowd, each["id"]) for each in tournaments()}
    evidence = Evidence(crowd.events, crowd.answers, archives, [], {}, {}, duels=crowd.duellists.gather())
    evidence.championships = crowd.contenders.championships

    def nothing_is_owed():
        evidence.webhooks = [(hook.headers["webhook-id"], hook.json) for hook in crowd.heard()]
        evidence.streams = [list(listener.events) for listener in crowd.listeners]
        if any(every_webhook_arrived(evidence)) or any(streams_miss_and_repeat_nothing(evidence)):
            return False
        for player in crowd.players:
            evidence.ratings[player.user["id"]] = crowd.read(player, "/ratings/?limit=1")["me"]
            evidence.inboxes[player.user["id"]] = _listed(crowd, player, "/inbox/?limit=200")
        return not any(each_rating_was_applied_once(evidence)) and not any(each_tournament_closed_once(evidence))

    with suppress(AssertionError):  # the checks say what is missing
        wait_until(nothing_is_owed)
    return evidence


def everything_was_created_once(evidence):
    if set(evidence.archives) != {event.id for event in evidence.events}:
        yield f"{len(evidence.events)} tournaments were acknowledged and {len(evidence.archives)} exist"
    for event in evidence.events:
        if sorted(line["player"] for line in evidence.lines(event.id, "entrant")) != sorted(event.entrants):
            yield f"Tournament {event.id} has other entrants than those acknowledged"
        if sorted(line["id"] for line in evidence.lines(event.id, "game")) != sorted(event.games):
            yield f"Tournament {event.id} has other games than those acknowledged"


def every_acknowledged_move_is_logged_once(evidence):
    for game, sent in evidence.games():
        if game["moves"].split() != (acknowledged := [move.text for move in sent if move.acknowledged]):
            yield f"Game {game['id']} holds {game['moves']!r}, and {' '.join(acknowledged)!r} was acknowledged"


def no_late_move_is_logged(evidence):
    """By the clients' own times, since they share the server's clock."""
    for game, sent in evidence.games():
        deadline = datetime.fromisoformat(game["deadline"])
        for move in sent[: len(game["moves"].split())]:
            if move.first_sent >= deadline:
                yield f"Game {game['id']} holds {move.text}, sent {move.first_sent - deadline} after its deadline"


def each_tournament_closed_once(evidence):
    announced = _webhook_ids(evidence)
    for event in evidence.events:
        if (revision := evidence.archives[event.id][0]["revision"]) != 1:
            yield f"Tournament {event.id} is at revision {revision}"
        if (closes := len(announced["tournament.closed", event.id, None])) != 1:
            yield f"Tournament {event.id} announced {closes} closes"
        for player in event.entrants:
            kinds = [note["kind"] for note in evidence.inboxes.get(player, []) if note["tournament"]["id"] == event.id]
            if kinds != ["result"]:
                yield f"Player {player} was told {kinds} of tournament {event.id}"


def each_rating_was_applied_once(evidence):
    skills, counts = {}, Counter()
    rated = [event.id for event in evidence.events if event.rated]
    for id in sorted(rated, key=lambda id: evidence.archives[id][0]["closed_at"]):
        ranks = {row["player"]: row["rank"] for row in evidence.lines(id, "standing")}
        if len(ranks) > 1:
            after = rate([skills.get(player, NEWCOMER) for player in ranks], list(ranks.values()))
            skills |= zip(ranks, after, strict=True)
            counts.update(list(ranks))
    for player in {*skills, *evidence.ratings}:
        row = evidence.ratings.get(player)
        found = row and (row["mu"], row["sigma"], row["events"])
        if found != (due := (*skills[player], counts[player]) if player in skills else None):
            yield f"Player {player} has the mu, sigma and events {found}, and the results give {due}"


def every_duel_ended_and_was_rated_once(evidence):
    yield from duellists.findings(evidence.duels)


def each_round_was_paired_and_opened_once(evidence):
    yield from contenders.findings(evidence.championships)


def every_webhook_arrived(evidence):
    """A repeat is allowed, under the same id."""
    arrived = _webhook_ids(evidence)
    for event in evidence.events:
        due = [("tournament.opened", None), ("tournament.closed", None)]
        due += [("entry.created", player) for player in event.entrants]
        due += [("game.finished", game) for game in event.games]
        for kind, subject in due:
            if (ids := len(arrived[kind, event.id, subject])) != 1:
                yield f"{kind} of {subject or event.id} arrived under {ids} ids"


def streams_miss_and_repeat_nothing(evidence):
    due = Counter()
    for event in evidence.events:
        due.update((kind, event.id, None) for kind in ("tournament.opened", "tournament.closed", "notice.created"))
        due.update(("entry.created", event.id, player) for player in event.entrants)
        due.update(("game.finished", event.id, game["player"]) for game in evidence.lines(event.id, "game"))
    for number, stream in enumerate(evidence.streams, 1):
        stored = [event for event in stream if "id" in event]
        told = Counter((each["type"], each.get("tournament"), each.get("player", {}).get("id")) for each in stored)
        if wrong := {what: (told[what], times) for what, times in due.items() if told[what] != times}:
            yield f"Stream {number} was told these so many times, and not so many: {wrong}"
        elif any(one["id"] >= next["id"] or next["type"] == "reset" for one, next in pairwise(stored)):
            yield f"Stream {number} was reset, or told events out of order"


def the_only_server_error_is_503_with_retry_after(evidence):
    for answer, times in Counter(evidence.answers).items():
        if (answer.status or 0) >= 500 and not (answer.status == 503 and (answer.retry_after or "").isdecimal()):
            yield f"{answer} came {times} times"


def every_archive_verifies(evidence):
    for id, lines in evidence.archives.items():
        done = CliRunner().invoke(verify, ["-"], input="".join(f"{json.dumps(line)}\n" for line in lines))
        if done.exit_code:
            yield f"vegas verify refuses tournament {id}: {done.output}"


CHECKS = [
    everything_was_created_once,
    every_acknowledged_move_is_logged_once,
    no_late_move_is_logged,
    each_tournament_closed_once,
    each_rating_was_applied_once,
    every_duel_ended_and_was_rated_once,
    each_round_was_paired_and_opened_once,
    every_webhook_arrived,
    streams_miss_and_repeat_nothing,
    the_only_server_error_is_503_with_retry_after,
    every_archive_verifies,
]


def tally(evidence):
    """How much the checks had to go on."""
    moves = [move for event in evidence.events for move in event.moves]
    statuses = Counter(answer.status for answer in evidence.answers)
    distinct = len({id for id, _ in evidence.webhooks})
    return Counter(
        {
            "tournaments": len(evidence.events),
            "games": sum(len(event.games) for event in evidence.events),
            "moves acknowledged": sum(move.acknowledged for move in moves),
            "late moves refused": sum(not move.acknowledged for move in moves),
            "ratings applied": sum(row["events"] for row in evidence.ratings.values() if row),
            "duels": len({duel["tournament"]["id"] for duel in evidence.duels.rows}),
            "duel ratings applied": sum(duel["rating_change"] is not None for duel in evidence.duels.rows),
            "competitions": len(evidence.championships),
            "webhooks": distinct,
            "webhooks repeated": len(evidence.webhooks) - distinct,
            "stored events streamed": sum("id" in event for stream in evidence.streams for event in stream),
            "reconnections of the steady stream": sum(event["type"] == "ready" for event in evidence.streams[0][1:]),
            "answers of 503": statuses[503],
            "of which to a move": sum(answer.status == 503 and answer.to_a_move for answer in evidence.answers),
            "broken connections": statuses[None],
        }
    )


def _webhook_ids(evidence):
    """By type, tournament, and game or player."""
    ids = defaultdict(set)
    for id, payload in evidence.webhooks:
        data = payload["data"]
        subject = data.get("game") or data.get("player") or {}
        ids[payload["type"], data["tournament"]["id"], subject.get("id")].add(id)
    return ids


def _archive(crowd, tournament):
    reply = crowd.read(crowd.organizer, f"/tournaments/{tournament}/archive/")
    return [json.loads(line) for line in reply.body.splitlines()]


def _listed(crowd, client, path):
    page = crowd.read(client, path)
    return page["results"] + (_listed(crowd, client, page["next"]) if page["next"] else [])
