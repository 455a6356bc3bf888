"""The address being served, and the names that players may reach it by."""

import errno
import ipaddress
import os
import socket
from dataclasses import dataclass
from typing import Self

import psutil

from vegas.config import environment as env


@dataclass(frozen=True)
class Address:
    ip: str
    port: int

    @classmethod
    def claim(cls, host: str, port: int) -> Self:
        """Resolve it and see that it is free. Granian would share a port with another of its kind in silence."""
        try:
            found = socket.getaddrinfo(host.strip("[]"), port, type=socket.SOCK_STREAM)
            family, *_, address = min(found, key=lambda candidate: candidate[0] != socket.AF_INET)
            socket.create_server(address[:2], family=family).close()
        except UnicodeError:
            raise env.CannotStart(f"--host {host!r} is not a host name or address.") from None
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                raise env.CannotStart(f"Port {port} is taken on {host}. Choose another with --port.") from None
            raise env.CannotStart(f"Cannot listen on {host!r}, port {port}: {error.strerror}.") from None
        return cls(str(address[0]), port)

    @property
    def local_ip(self) -> str:
        """Where this machine reaches it."""
        return {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(self.ip, self.ip)

    def offer_as_default(self, host: str) -> None:
        """Make it the public address unless one is set. Call this before the settings are read."""
        if env.text("VEGAS_PUBLIC_URL"):
            return
        names = [host]
        if ipaddress.ip_address(self.ip).is_unspecified:
            machine = socket.gethostname()
            names = [*_network_ips(), self.local_ip, self.ip, machine, f"{machine}.local"]
        os.environ["VEGAS_PUBLIC_URL"] = f"http://{env.host('--host', names[0])}:{self.port}"
        os.environ["VEGAS_ALLOWED_HOSTS"] = ",".join([*env.items("VEGAS_ALLOWED_HOSTS"), *names, self.ip])


def _network_ips() -> list[str]:
    """This machine's IPv4 addresses, those of a local network before those of a tunnel."""
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        entry
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up and entry.family == socket.AF_INET and not entry.address.startswith(("127.", "169.254."))
    ]
    return [entry.address for entry in sorted(found, key=lambda entry: entry.broadcast is None)]
