"""Receiving a request's body before Django sees it."""

from collections.abc import Iterable
from io import BytesIO
from wsgiref.types import InputStream, StartResponse, WSGIApplication, WSGIEnvironment

from vegas.exceptions import Problem
from vegas.http.errors import problem_response

#: For any route, uploads included. The API's parser has a lower limit of its own.
MAX_BYTES = 16 * 1024 * 1024
#: A client still sending when the connection closes sees a reset and not the 413, so this much is read and dropped.
MAX_DISCARDED_BYTES = 128 * 1024 * 1024
_BLOCK = 64 * 1024


def with_whole_bodies(application: WSGIApplication) -> WSGIApplication:
    """Django takes a body without a Content-Length for an empty one, and leaves one that it refuses unread."""

    def receive(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if environ["REQUEST_METHOD"] in ("GET", "HEAD"):
            return application(environ, start_response)
        announced = int(environ.get("CONTENT_LENGTH") or 0)
        body = None if announced > MAX_DISCARDED_BYTES else _read(environ["wsgi.input"])
        if body is None:
            return _refuse(Problem("too_large", f"A body may hold {MAX_BYTES} bytes at most."), start_response)
        if len(body) < announced:
            return _refuse(Problem("invalid", "The body ended before its Content-Length."), start_response)
        environ["wsgi.input"], environ["CONTENT_LENGTH"] = BytesIO(body), str(len(body))
        return application(environ, start_response)

    return receive


def _refuse(problem: Problem, start_response: StartResponse) -> list[bytes]:
    response = problem_response(problem)
    start_response(f"{response.status_code} {response.reason_phrase}", list(response.items()))
    return [response.content]


def _read(stream: InputStream) -> bytes | None:
    """None if it is too large."""
    blocks, size = [], 0
    while size <= MAX_DISCARDED_BYTES and (block := stream.read(_BLOCK)):
        size += len(block)
        if size <= MAX_BYTES:
            blocks.append(block)
    return b"".join(blocks) if size <= MAX_BYTES else None
