"""The ASGI front, around small WSGI applications."""

import asyncio
import threading
from itertools import count

import pytest
from django.http import HttpResponse, StreamingHttpResponse

from vegas.server.gateway import MAX_UPLOADS, Gateway

pytestmark = pytest.mark.django_db  # closing a response looks at the thread's connections


def gateway_of(view, threads=1):
    def application(environ, start_response):
        response = view(environ)
        start_response("200 OK", list(response.items()))
        return response

    return Gateway(application, threads, download_threads=2)


def scope_of(method, path, headers):
    scope = {"type": "http", "method": method, "raw_path": path, "query_string": b"", "headers": headers}
    return scope | {"server": ("127.0.0.1", 80), "client": ("127.0.0.1", 1), "http_version": "1.1", "scheme": "http"}


async def get(gateway, path=b"/", headers=(), on_chunk=None, gone=None):
    chunks = []

    async def receive():
        await (gone or asyncio.Event()).wait()
        return {"type": "http.disconnect"}

    async def send(message):
        if message.get("body"):
            chunks.append(message["body"])
            if on_chunk:
                await on_chunk()

    await gateway(scope_of("GET", path, headers), receive, send)
    return chunks


def test_repeated_headers_are_joined_and_none_passes_for_another():
    seen = {}
    headers = [(b"x-forwarded-for", b"1"), (b"x_forwarded_for", b"2"), (b"x-forwarded-for", b"3")]
    headers += [(b"cookie", b"a=1"), (b"cookie", b"b=2")]
    asyncio.run(get(gateway_of(lambda environ: seen.update(environ) or HttpResponse()), b"/%C3%A9%FF", headers))
    assert (seen["HTTP_X_FORWARDED_FOR"], seen["HTTP_COOKIE"]) == ("1,3", "a=1; b=2")
    assert seen["PATH_INFO"].encode("latin-1") == b"/\xc3\xa9\xff"


def test_only_so_many_requests_are_in_django_at_once():
    pair, threads = threading.Barrier(2, timeout=60), set()

    def view(environ):
        threads.add(threading.get_ident())
        pair.wait()
        return HttpResponse("done")

    async def run():
        gateway = gateway_of(view, threads=2)
        return await asyncio.gather(*(get(gateway) for _ in range(8)))

    assert (asyncio.run(run()), len(threads)) == ([[b"done"]] * 8, 2)


def test_only_so_many_large_bodies_are_read_at_once_and_a_small_one_does_not_wait_for_them():
    reading = []

    async def post(gateway, size):
        async def stall():
            reading.append(size)
            await asyncio.Event().wait()

        await gateway(scope_of("POST", b"/", [(b"content-length", b"%d" % size)]), stall, None)

    async def run():
        gateway = gateway_of(None)
        posts = [asyncio.create_task(post(gateway, size)) for size in [10**6] * (MAX_UPLOADS + 5) + [50]]
        await asyncio.wait(posts, timeout=0)
        assert reading == [10**6] * MAX_UPLOADS + [50]

    asyncio.run(run())


def test_a_stalled_download_is_not_made_ahead_holds_up_nobody_and_ends_with_its_reader():
    made, closed = [], []

    def endless():
        try:
            for number in count():
                made.append(number)
                yield b"part"
        finally:
            closed.append(True)

    async def run():
        gateway = gateway_of(lambda at: StreamingHttpResponse(endless()) if at["PATH_INFO"] == "/" else HttpResponse(1))
        stalled, gone = asyncio.Event(), asyncio.Event()

        async def stall():
            stalled.set()
            await gone.wait()

        download = asyncio.create_task(get(gateway, on_chunk=stall, gone=gone))
        await stalled.wait()
        assert (await get(gateway, b"/other"), made) == ([b"1"], [0])
        gone.set()
        await download

    asyncio.run(run())
    assert closed == [True]
