"""One POST to a stranger's server: to a checked address, within one deadline, through no proxy or redirect."""

import socket
import ssl
import time
from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from functools import cache
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from threading import Timer
from typing import Any, NamedTuple

from django.utils.http import parse_http_date_safe

from tournaments.webhooks.targets import NOT_PUBLIC, Target, is_allowed, read_url
from vegas.text import one_line

#: For the whole exchange, from looking up the name to reading the reply.
TIMEOUT_SECONDS = 15.0
MAX_REPLY_BYTES = 1000
_MOST_ADDRESSES_TRIED = 4

Address = tuple[socket.AddressFamily, Any]


class Outcome(NamedTuple):
    status: int | None = None
    reply: str = ""
    error: str = ""
    milliseconds: int = 0
    #: Seconds for which the receiver asked to be left alone.
    retry_after: int = 0

    @property
    def accepted(self) -> bool:
        return self.status is not None and 200 <= self.status < 300


class _NotPublic(OSError):
    pass


def post(url: str, headers: Mapping[str, str], body: bytes) -> Outcome:
    target, started = read_url(url), time.monotonic()
    deadline = started + TIMEOUT_SECONDS
    try:
        with _connect(_resolve(target), deadline) as plain, _cut_off_at(deadline, plain):
            outcome = _exchange(plain, target, headers, body, deadline)
    except (OSError, HTTPException, ValueError) as error:
        outcome = Outcome(error=_explain(TimeoutError() if time.monotonic() >= deadline else error))
    return outcome._replace(milliseconds=round(1000 * (time.monotonic() - started)))


def _resolve(target: Target) -> list[Address]:
    # A lookup cannot be interrupted, so a late one is left to end in its own thread.
    thread = ThreadPoolExecutor(1)
    lookup = thread.submit(socket.getaddrinfo, target.host, target.port, type=socket.SOCK_STREAM)
    thread.shutdown(wait=False)
    addresses: list[Address] = [(family, address) for family, *_, address in lookup.result(TIMEOUT_SECONDS)]
    if not all(is_allowed(str(address[0])) for _, address in addresses):
        raise _NotPublic
    return addresses[:_MOST_ADDRESSES_TRIED]


def _connect(addresses: list[Address], deadline: float) -> socket.socket:
    """By number, so that the name is never looked up again. Each address gets a share of the time."""
    *others, last = addresses
    for address in others:
        with suppress(OSError):
            return _open(address, _left(deadline) / len(addresses))
    return _open(last, _left(deadline))


def _open(address: Address, seconds: float) -> socket.socket:
    plain = socket.socket(address[0], socket.SOCK_STREAM)
    try:
        plain.settimeout(seconds)
        plain.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        plain.connect(address[1])
    except OSError:
        plain.close()
        raise
    return plain


@contextmanager
def _cut_off_at(deadline: float, plain: socket.socket) -> Iterator[None]:
    """A socket's own timeout starts again with every byte, so a dripping reply would never meet it."""

    def cut() -> None:
        with suppress(OSError):
            handle.shutdown(socket.SHUT_RDWR)

    # A second handle, since TLS takes over the first.
    with plain.dup() as handle:
        timer = Timer(_left(deadline), cut)
        timer.start()
        try:
            yield
        finally:
            timer.cancel()
            timer.join()


def _exchange(
    plain: socket.socket, target: Target, headers: Mapping[str, str], body: bytes, deadline: float
) -> Outcome:
    host, port = target.host, target.port
    plain.settimeout(_left(deadline))
    with closing(HTTPSConnection(host, port, context=_tls()) if target.secure else HTTPConnection(host, port)) as http:
        http.sock = _tls().wrap_socket(plain, server_hostname=host.rstrip(".")) if target.secure else plain
        http.request("POST", target.path, body, {**headers, "Connection": "close"})
        with http.getresponse() as response:
            # Headers that were cut off read as if they had ended.
            _left(deadline)
            start = b""
            with suppress(OSError, HTTPException):
                start = response.read1(MAX_REPLY_BYTES)[:MAX_REPLY_BYTES]
            retry_after = _seconds_asked_for(response.getheader("Retry-After", "").strip())
            return Outcome(response.status, one_line(start.decode(errors="replace")), retry_after=retry_after)


def _seconds_asked_for(retry_after: str) -> int:
    """The header holds either a number of seconds or a date."""
    if retry_after.isdecimal():
        return int(retry_after[:12])
    return max(0, round((parse_http_date_safe(retry_after) or 0) - time.time()))


def _left(deadline: float) -> float:
    if (seconds := deadline - time.monotonic()) <= 0:
        raise TimeoutError
    return seconds


@cache
def _tls() -> ssl.SSLContext:
    return ssl.create_default_context()


def _explain(error: Exception) -> str:
    match error:
        case _NotPublic():
            return NOT_PUBLIC
        case TimeoutError():
            return f"No reply came within {TIMEOUT_SECONDS:g} seconds."
        case socket.gaierror():
            return "The host's name was not found."
        case ssl.SSLCertVerificationError():
            return f"The certificate was refused: {error.verify_message}"
        case ssl.SSLError():
            return f"TLS failed: {error.reason}."
        case OSError():
            return f"The connection failed: {error.strerror or error}."
    return "The reply was not HTTP."
