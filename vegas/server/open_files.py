"""The limit on open files. Each connection takes one, and a browser keeps up to six."""

import resource
from contextlib import suppress

from vegas.config import environment as env

MINIMUM = 1024
#: Some versions of macOS refuse more than the second, whatever their hard limit says.
_WANTED = (65_536, 10_240)


def raise_limit() -> int:
    """Raise it for this process and its children, and return it."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in _WANTED:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(wanted, hard)), hard))
            break
    limit, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    if limit < MINIMUM:
        raise env.CannotStart(
            f"This process may open only {limit} files, and the server needs {MINIMUM} or more. "
            "Raise the hard limit: ulimit -Hn in a shell, LimitNOFILE in systemd, or --ulimit nofile in Docker."
        )
    return limit
