"""Strict readers of environment variables. An empty one counts as unset."""

import ipaddress
import os
import re
import secrets
import sys
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from tempfile import NamedTemporaryFile
from urllib.parse import SplitResult, urlsplit

from vegas.db import disk

_FLAGS = dict.fromkeys(["on", "true", "yes", "1"], True) | dict.fromkeys(["off", "false", "no", "0"], False)
_HOST_NAME = re.compile(r"\.?[\w-]+(\.[\w-]+)*", re.ASCII)
_AROUND_HOSTS = re.compile(r"([^/]*//(?:[^/?#]*@)?)([^/?#]*)(.*)", re.DOTALL)
_DEFAULT_PORTS = {"http": 80, "https": 443}


class CannotStart(SystemExit):
    """Ends the process with one line and no traceback, whichever program loaded the settings."""

    def __init__(self, reason: str) -> None:
        super().__init__(f"Error: {reason}")


def text(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def items(name: str) -> list[str]:
    return text(name).replace(",", " ").split()


def choice(name: str, choices: Collection[str], default: str) -> str:
    value = text(name, default).lower()
    if value not in choices:
        raise CannotStart(f"{name} must be one of {', '.join(choices)}, not {value!r}.")
    return value


def flag(name: str, default: bool) -> bool:
    value = text(name, str(default)).lower()
    if value not in _FLAGS:
        raise CannotStart(f"{name} must be on or off, not {value!r}.")
    return _FLAGS[value]


def matching(name: str, pattern: str, meaning: str, default: str = "") -> str:
    """The value may be a secret, so a refusal does not repeat it."""
    value = text(name, default)
    if value and not re.fullmatch(pattern, value, re.ASCII):
        raise CannotStart(f"{name} must be {meaning}.")
    return value


def url(name: str, schemes: Collection[str]) -> str:
    value = text(name)
    if value:
        _split(name, value, schemes)
    return value


def url_with_hosts(name: str, schemes: Collection[str]) -> str:
    """A URL that may list several hosts, as in postgres://one:5432,two:5432/vegas."""
    match = _AROUND_HOSTS.fullmatch(text(name))
    if match is None:
        return url(name, schemes)
    before, hosts, after = match.groups()
    for host in hosts.split(","):
        _split(name, before + host + after, schemes)
    return match.string


def origin(name: str, value: str, schemes: Collection[str] = ("http", "https")) -> str:
    """`value` as a browser writes it in the Origin header."""
    parts = _split(name, value, schemes)
    if not parts.hostname or "@" in parts.netloc or parts.path.strip("/") or parts.query or parts.fragment:
        raise CannotStart(f"{name} takes a scheme, a host and an optional port, like https://cards.example.org.")
    port = "" if parts.port in (None, _DEFAULT_PORTS.get(parts.scheme)) else f":{parts.port}"
    return f"{parts.scheme}://{host(name, parts.hostname)}{port}"


def host(name: str, value: str) -> str:
    """`value` as a browser writes it in the Host header, without a port."""
    with suppress(ValueError):
        return f"[{ipaddress.IPv6Address(value.strip('[]'))}]"
    with suppress(UnicodeError):
        value = ".".join(label.encode("idna").decode() for label in value.lower().split("."))
    if not _HOST_NAME.fullmatch(value):
        raise CannotStart(f"{name} needs a plain host name or address, like cards.example.org.")
    return value


def data_folder() -> Path:
    """VEGAS_DATA_DIR, made for its owner alone if it is new."""
    default = "~/Library/Application Support" if sys.platform == "darwin" else "~/.local/share"
    named = text("VEGAS_DATA_DIR", f"{text('XDG_DATA_HOME', default)}/vegas")
    try:
        folder = Path(named).expanduser().resolve()
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except (OSError, RuntimeError) as error:
        raise CannotStart(f"VEGAS_DATA_DIR must name a folder that this user can make: {error}.") from None
    if not os.access(folder, os.W_OK | os.X_OK):
        raise CannotStart(f"VEGAS_DATA_DIR must be writable by this user, and {folder} is not.")
    return folder


def stored_secret(path: Path) -> str:
    """The secret in that file, generated on first use."""
    try:
        if not path.exists():
            # Linked into place whole, so that two processes starting together agree on it.
            with NamedTemporaryFile("w", dir=path.parent) as draft, suppress(FileExistsError):
                print(secrets.token_urlsafe(48), file=draft, flush=True)
                disk.sync(draft.fileno())
                path.hardlink_to(draft.name)
        secret = path.read_text(encoding="utf-8", errors="replace").strip()
    except OSError as error:
        raise CannotStart(f"Cannot keep the secret key in {path}: {error.strerror}. Set VEGAS_SECRET_KEY.") from None
    if not secret:
        raise CannotStart(f"{path} is empty. Delete it to have a new secret key generated.")
    return secret


def _split(name: str, value: str, schemes: Collection[str]) -> SplitResult:
    """A URL may hold a password, so a refusal repeats no part of it."""
    try:
        parts = urlsplit(value)
        _ = parts.port
    except ValueError:
        parts = None
    if parts is None or parts.netloc.count("@") > 1 or "@" in parts.path + parts.query + parts.fragment:
        raise CannotStart(f"{name} is not a valid URL. Check its port, and percent-encode any @/?#[ in a password.")
    if parts.scheme not in schemes or not value.lower().startswith(f"{parts.scheme}://"):
        raise CannotStart(f"{name} must start with {' or '.join(f'{scheme}://' for scheme in schemes)}.")
    return parts
