"""A thin ASGI front for the WSGI application.

Bodies come in and go out on the event loop, so a phone that stalls in a tunnel holds up nobody, and an event stream
needs no thread. Django's own ASGI handler would make a move cost three times as much.
"""

import asyncio
import signal
import sys
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import aclosing, closing, contextmanager, nullcontext
from io import BytesIO
from typing import Any, cast
from urllib.parse import unquote_to_bytes
from wsgiref.types import WSGIApplication, WSGIEnvironment

from django.db import close_old_connections
from django.http import HttpResponse, HttpResponseBase, StreamingHttpResponse

from vegas.events.hub import Hub
from vegas.events.stream import EventStreamResponse
from vegas.exceptions import Problem
from vegas.http.errors import problem_response
from vegas.http.pacing import Pacer, Tab
from vegas.http.thread_pool import ThreadPool

Json = dict[str, Any]
Receive = Callable[[], Awaitable[Json]]
Send = Callable[[Json], Awaitable[None]]

#: For any route, uploads included. The API's parser has a lower limit of its own.
MAX_BYTES = 16 * 1024 * 1024
#: A client still sending when the connection closes sees a reset and not the 413, so this much is read and dropped.
MAX_DISCARDED_BYTES = 128 * 1024 * 1024
#: Only so many larger bodies are held in memory at once, and the others wait unread.
_SMALL_BODY_BYTES = 64 * 1024
MAX_UPLOADS = 60
#: A file up to this size is read whole, and so waits behind no download.
_SMALL_FILE_BYTES = 256 * 1024


class Gateway:
    """Lets `threads` requests into Django at a time."""

    def __init__(self, application: WSGIApplication, threads: int, download_threads: int) -> None:
        self.application = application
        self.requests, self.downloads = ThreadPool(threads), ThreadPool(download_threads)
        self.uploads = asyncio.Semaphore(MAX_UPLOADS)
        self.hub = Hub(self.requests)
        self.pacer = Pacer()

    async def __call__(self, scope: Json, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._live(receive, send)
        head, reply = await self._answer(environ := _environ(scope), receive)
        await send(head)
        if isinstance(reply, bytes):
            return await send({"type": "http.response.body", "body": reply})
        with _disconnection(receive) as gone:
            if isinstance(reply, StreamingHttpResponse):
                await self.downloads.run(self._download, reply, self.pacer.tab_of(environ), send, gone)
            else:
                async with aclosing(self.hub.follow(reply, gone)) as chunks:
                    async for chunk in chunks:
                        await _send_chunk(send, chunk)
        return await send({"type": "http.response.body", "body": b""})

    async def _answer(self, environ: WSGIEnvironment, receive: Receive) -> tuple[Json, Any]:
        if environ["REQUEST_METHOD"] in ("GET", "HEAD"):
            return await self._in_turn(environ)
        announced = int(environ.get("CONTENT_LENGTH") or 0)
        may_be_large = announced > _SMALL_BODY_BYTES or "HTTP_TRANSFER_ENCODING" in environ
        async with self.uploads if may_be_large else nullcontext():
            try:
                body = await _read_body(receive, announced)
            except Problem as problem:
                refusal = problem_response(problem)
                return _head(refusal.status_code, list(refusal.items())), refusal.content
            # Django takes a body without a Content-Length for an empty one.
            environ["wsgi.input"], environ["CONTENT_LENGTH"] = BytesIO(body), str(len(body))
            return await self._in_turn(environ)

    async def _in_turn(self, environ: WSGIEnvironment) -> tuple[Json, Any]:
        async with self.pacer.turn(self.pacer.tab_of(environ)):
            (head, reply), seconds = await self.requests.run(self._call_timed, environ)
        self.pacer.settle(environ, head["status"], seconds)
        return head, reply

    def _call_timed(self, environ: WSGIEnvironment) -> tuple[tuple[Json, Any], float]:
        began = time.thread_time()
        return self._call_django(environ), time.thread_time() - began

    def _download(self, response: StreamingHttpResponse, tab: Tab, send: Send, gone: asyncio.Future[None]) -> None:
        """All in one thread, since a database connection belongs to its thread."""

        async def pay_and_send(chunk: bytes, seconds: float) -> None:
            tab.charge(seconds)
            async with self.pacer.turn(tab):
                pass
            await _send_chunk(send, chunk)

        with closing(response):
            began = time.thread_time()
            for chunk in response:
                if gone.done():
                    return
                seconds, began = time.thread_time() - began, time.thread_time()
                asyncio.run_coroutine_threadsafe(pay_and_send(chunk, seconds), gone.get_loop()).result()

    def _call_django(self, environ: WSGIEnvironment) -> tuple[Json, Any]:
        """The head of the reply, and its whole body, a subscription or a download."""
        headers: list[tuple[str, str]] = []

        def start_response(status: str, given: list[tuple[str, str]], exc_info: object = None) -> Any:
            headers.extend(given)

        response = cast(StreamingHttpResponse | HttpResponse, self.application(environ, start_response))
        head = _head(response.status_code, headers)
        if response.streaming and environ["REQUEST_METHOD"] == "HEAD":
            response.close()
            return head, b""
        if isinstance(response, EventStreamResponse):
            response.close()
            return head, response.subscription
        if response.streaming and not _is_small(response):
            close_old_connections()  # it goes on in another thread
            return head, response
        # Closing gives back the database connection.
        with closing(response):
            return head, b"".join(response)

    async def _live(self, receive: Receive, send: Send) -> None:
        await receive()
        # The server announces its shutdown only after every reply has ended, which a stream never does by itself.
        for number in (signal.SIGINT, signal.SIGTERM):
            _also_on_signal(number, self.hub.stop)
        await send({"type": "lifespan.startup.complete"})
        await receive()
        await send({"type": "lifespan.shutdown.complete"})


def _environ(scope: Json) -> WSGIEnvironment:
    environ = {
        "REQUEST_METHOD": scope["method"],
        "PATH_INFO": unquote_to_bytes(scope["raw_path"]).decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_NAME": scope["server"][0],
        "SERVER_PORT": str(scope["server"][1]),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "REMOTE_ADDR": scope["client"][0],
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.input": BytesIO(),
        "wsgi.errors": sys.stderr,
    }
    for name, value in scope["headers"]:
        if b"_" in name:
            continue  # X_Forwarded_For would pass for the proxy's X-Forwarded-For
        key, text = name.decode("latin-1").upper().replace("-", "_"), value.decode("latin-1")
        if key in ("CONTENT_TYPE", "CONTENT_LENGTH"):
            environ[key] = text
        elif (key := f"HTTP_{key}") in environ:
            environ[key] += f"; {text}" if key == "HTTP_COOKIE" else f",{text}"
        else:
            environ[key] = text
    return environ


async def _read_body(receive: Receive, announced: int) -> bytes:
    blocks, size, more = [], 0, announced <= MAX_DISCARDED_BYTES
    while more and size <= MAX_DISCARDED_BYTES:
        message = await receive()
        if message["type"] == "http.disconnect":
            raise Problem("invalid", "The connection closed before the body ended.")
        size, more = size + len(message["body"]), message.get("more_body", False)
        if size <= MAX_BYTES:
            blocks.append(message["body"])
    if max(size, announced) > MAX_BYTES:
        raise Problem("too_large", f"A body may hold {MAX_BYTES} bytes at most.")
    if size < announced:
        raise Problem("invalid", "The body ended before its Content-Length.")
    return b"".join(blocks)


def _head(status: int, headers: list[tuple[str, str]]) -> Json:
    encoded = [(name.encode("latin-1"), value.strip().encode("latin-1")) for name, value in headers]
    return {"type": "http.response.start", "status": status, "headers": encoded}


def _is_small(response: HttpResponseBase) -> bool:
    return "Content-Length" in response and int(response["Content-Length"]) <= _SMALL_FILE_BYTES


async def _send_chunk(send: Send, chunk: bytes) -> None:
    """Waits while the client is not reading."""
    await send({"type": "http.response.body", "body": chunk, "more_body": True})


@contextmanager
def _disconnection(receive: Receive) -> Iterator[asyncio.Future[None]]:
    """A future that is done once the client has gone."""

    async def wait() -> None:
        while (await receive())["type"] != "http.disconnect":
            pass

    task = asyncio.create_task(wait())
    try:
        yield task
    finally:
        task.cancel()


def _also_on_signal(number: int, callback: Callable[[], None]) -> None:
    loop, previous = asyncio.get_running_loop(), signal.getsignal(number)

    def handle(*args: Any) -> None:
        loop.call_soon_threadsafe(callback)
        if callable(previous):
            previous(*args)

    signal.signal(number, handle)
