"""The embedded broker: a folder for each queue and a file for each message.

Kombu's own filesystem transport shows a file before writing it, and a worker that reads one half written dies.
"""

import os
import time
from collections import defaultdict
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path
from queue import Empty
from typing import Any
from uuid import uuid4

from kombu.transport import virtual
from kombu.utils.json import dumps, loads


class Channel(virtual.Channel):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        #: By queue, newest first. A folder is listed again only once these are taken, so draining it is linear.
        self._listed: dict[str, list[Path]] = defaultdict(list)

    def _put(self, queue: str, message: dict[str, Any], **options: Any) -> None:
        """A message replaces an equal one that is still waiting, so beat cannot fill the folder."""
        call = dumps([message["headers"].get("task"), message["body"]])
        folder, now = self._folder(queue), time.time_ns()
        draft = folder / f"{uuid4().hex}.draft"
        try:
            draft.write_text(dumps(message), encoding="utf-8")
            os.utime(draft, ns=(now, now))  # the file system's own clock is too coarse to keep the order
            draft.replace(folder / f"{blake2b(call.encode(), digest_size=16).hexdigest()}.json")
        finally:
            draft.unlink(missing_ok=True)

    def _get(self, queue: str, timeout: float | None = None) -> Any:
        listed = self._listed[queue]
        for _ in range(2):
            while listed:
                path = listed.pop()
                # It may have been taken by another worker, or left empty by a power cut.
                with suppress(FileNotFoundError, ValueError):
                    content = path.read_bytes()
                    path.unlink()  # of several workers, the one that removes the file has the message
                    return loads(content)
            listed += sorted(self._messages(queue), key=_sent_at, reverse=True)
            if not listed:
                break
        raise Empty

    def _size(self, queue: str) -> int:
        return len(self._messages(queue))

    def _purge(self, queue: str) -> int:
        paths = self._messages(queue)
        for path in paths:
            path.unlink(missing_ok=True)
        return len(paths)

    def _messages(self, queue: str) -> list[Path]:
        return [path for path in self._folder(queue).iterdir() if path.suffix == ".json"]

    def _folder(self, queue: str) -> Path:
        client: Any = self.connection.client
        folder = Path(client.transport_options["folder"], queue)
        folder.mkdir(parents=True, exist_ok=True)
        return folder


def _sent_at(path: Path) -> int:
    try:
        return path.stat().st_mtime_ns
    except FileNotFoundError:
        return 0


class Transport(virtual.Transport):
    Channel = Channel
    driver_type = driver_name = "embedded"
    polling_interval = 0.1
    # A full disk is an outage to wait out, as a lost connection is.
    connection_errors = (*virtual.Transport.connection_errors, OSError)

    def drain_events(self, connection: Any, timeout: float | None = None) -> None:  # type: ignore[override]
        # A worker acknowledges only between calls, and until it has, it can take nothing more.
        super().drain_events(connection, timeout=self.polling_interval)
