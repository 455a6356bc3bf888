"""Event streams that resume through every fault."""

import threading
import time
from contextlib import closing, suppress
from http.client import HTTPException
from itertools import islice

from tests.system.streams import Stream, events_in


class Listener:
    """Keeps all that it hears. With `hangs_up_after`, it also reconnects after that many events."""

    def __init__(self, client, hangs_up_after=None):
        self.client, self.hangs_up_after = client, hangs_up_after
        self.events, self.last_id, self.is_over = [], None, False
        threading.Thread(target=self._listen, daemon=True).start()

    def _listen(self):
        while not self.is_over:
            with suppress(OSError, HTTPException):
                self._read(Stream(self.client, after=self.last_id))
            time.sleep(0.5)

    def _read(self, stream):
        with closing(stream.connection), closing(stream.response):
            if stream.response.status != 200:
                return
            for event in islice(events_in(stream.response), self.hangs_up_after):
                if self.is_over:
                    return
                self.events.append(event)
                self.last_id = event.get("id", self.last_id)
