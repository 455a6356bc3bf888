"""Waiting until the crowd has seen a fault, or has seen it pass."""

from contextlib import contextmanager

from tests.system.faults.crowd import PLAYERS


def everyone_moves(crowd):
    before = crowd.acknowledged.copy()
    crowd.wait_for(lambda: len(crowd.acknowledged - before) == PLAYERS, "every player to have a move acknowledged")


def a_close_is_announced(crowd):
    """Of the latest tournament or a later one. That takes the database, the broker, beat and a worker."""
    earlier = {event.id for event in crowd.events[:-1]}
    crowd.wait_for(lambda: announced_closes(crowd) - earlier, "a close to be announced")


def announced_closes(crowd):
    closes = (hook.json for hook in crowd.heard() if b"tournament.closed" in hook.body)
    return {close["data"]["tournament"]["id"] for close in closes}


def a_whole_tournament_is_played(crowd):
    """From its creation to a move refused at its deadline. Returns it."""
    start = len(crowd.events)

    def played():
        ended = (event for event in crowd.events[start:] if len(event.done) == PLAYERS)
        return next((event for event in ended if {move.acknowledged for move in event.moves} == {True, False}), None)

    return crowd.wait_for(played, "a whole tournament to be played")


@contextmanager
def clients_get(crowd, status, times=1):
    """After the start of the block. None is a broken connection."""
    start = len(crowd.answers)
    yield
    crowd.wait_for(lambda: crowd.count(status, start) >= times, f"clients to get {status or 'a broken connection'}")


@contextmanager
def logged(crowd, text):
    """Once more than before the block."""
    before = crowd.stage.server.log.count(text)
    yield
    crowd.wait_for(lambda: crowd.stage.server.log.count(text) > before, f"the log to say {text!r}")
