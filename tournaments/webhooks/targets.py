"""Where a webhook may be sent."""

import re
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import NamedTuple
from urllib.parse import urlsplit

from django.conf import settings
from django.utils.encoding import iri_to_uri

from vegas.exceptions import Invalid

MAX_URL_LENGTH = 2000
NOT_PUBLIC = "The address is not public. Only a server with VEGAS_WEBHOOKS_ALLOW_PRIVATE=on sends to such a one."

_PORTS = {"http": 80, "https": 443}
_NAT64 = ip_network("64:ff9b::/96")
_IPV6_INTERNET = ip_network("2000::/3")
# What some versions of Python call global: special uses, tunnels into IPv4, and Azure's address for its own host.
_SPECIAL = [
    ip_network(block)
    for block in ("168.63.129.16/32", "192.0.0.0/24", "192.88.99.0/24", "2001::/23", "2002::/16", "3fff::/20")
]


class Target(NamedTuple):
    secure: bool
    host: str
    port: int
    path: str


def read_url(url: str) -> Target:
    if len(url) > MAX_URL_LENGTH:
        raise _bad(f"A URL may have {MAX_URL_LENGTH} characters at most.")
    if " " in url or not url.isprintable():
        raise _bad("A URL cannot hold spaces or invisible characters.")
    try:
        parts = urlsplit(url)
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        raise _bad("The URL's host or port cannot be read.") from None
    if parts.scheme not in _PORTS or not re.fullmatch(r"[\w.:-]{1,253}", host) or port == 0:
        raise _bad("Write a whole URL, like https://example.org/hooks.")
    if parts.username is not None:
        raise _bad("A URL cannot hold a username or password. Check the signature instead.")
    path = iri_to_uri((parts.path or "/") + (f"?{parts.query}" if parts.query else ""))
    return Target(parts.scheme == "https", host, port or _PORTS[parts.scheme], path)


def check_url(url: str) -> None:
    """Refuse early what could never be sent to. A name is judged at each connection, by its addresses then."""
    host = read_url(url).host
    with suppress(ValueError):
        if not is_allowed("127.0.0.1" if host == "localhost" else host):
            raise _bad(NOT_PUBLIC)


def is_allowed(address: str) -> bool:
    return settings.WEBHOOKS_ALLOW_PRIVATE or _is_public(ip_address(address))


def _is_public(address: IPv4Address | IPv6Address) -> bool:
    if address in _NAT64:
        return _is_public(IPv4Address(address.packed[-4:]))
    if isinstance(address, IPv6Address) and address not in _IPV6_INTERNET:
        return False
    return address.is_global and not address.is_multicast and not any(address in block for block in _SPECIAL)


def _bad(message: str) -> Invalid:
    return Invalid.field("url", message)
