"""The embedded broker: a folder for each queue and a file for each message.

Kombu's own filesystem transport shows a file before writing it, and a worker that reads one half written dies.
"""

import time
from pathlib import Path
from queue import Empty
from typing import Any
from uuid import uuid4

from kombu.transport import virtual
from kombu.utils.json import dumps, loads


class Channel(virtual.Channel):
    def _put(self, queue: str, message: dict[str, Any], **options: Any) -> None:
        draft = self._folder(queue) / f"{time.time_ns()}-{uuid4().hex}.draft"
        try:
            draft.write_text(dumps(message), encoding="utf-8")
            draft.rename(draft.with_suffix(".json"))
        finally:
            draft.unlink(missing_ok=True)

    def _get(self, queue: str, timeout: float | None = None) -> Any:
        for path in sorted(self._messages(queue)):
            try:
                content = path.read_bytes()
                # Of several workers, the one that removes the file has the message.
                path.unlink()
                return loads(content)
            except (FileNotFoundError, ValueError):
                continue  # taken by another, or left empty by a power cut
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


class Transport(virtual.Transport):
    Channel = Channel
    driver_type = driver_name = "embedded"
    polling_interval = 0.1
    # A full disk is an outage to wait out, as a lost connection is.
    connection_errors = (*virtual.Transport.connection_errors, OSError)

    def drain_events(self, connection: Any, timeout: float | None = None) -> None:  # type: ignore[override]
        # A worker acknowledges only between calls, and until it has, it can take nothing more.
        super().drain_events(connection, timeout=self.polling_interval)
