"""Letting a few requests into Django at a time."""

from collections.abc import Iterable
from queue import SimpleQueue
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from django.http import HttpResponse


def limit_concurrency(application: WSGIApplication, at_once: int) -> WSGIApplication:
    """Bodies come in and go out between turns, so a phone that stalls in a tunnel holds up nobody."""
    turns: SimpleQueue[None] = SimpleQueue()
    for _ in range(at_once):
        turns.put(None)

    def take_turn(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        turns.get()
        try:
            response = application(environ, start_response)
            if not isinstance(response, HttpResponse):
                return response
            # Closing gives back the database connection, and Granian sends a list in one write.
            response.close()
            return [response.content]
        finally:
            turns.put(None)

    return take_turn
