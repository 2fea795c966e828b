"""The recording's file, which is kept up to date as the program runs."""

from __future__ import annotations

import os
import sys
from _thread import start_new_thread
from collections.abc import Callable
from functools import lru_cache
from json.encoder import encode_basestring_ascii
from threading import RLock
from time import sleep

from .orphan import exit_with_descendants, parent_watch

HEADER = '{"mazestep":"recording","version":2,"language":"python"}'
FLUSH_SECONDS = 0.02
FLUSH_EVENTS = 2000


def quote(text: str) -> str:
    """JSON for a string. A lone surrogate, which UTF-8 cannot hold, becomes a question mark."""
    if not str.isascii(text):
        text = str.encode(text, "utf-8", "replace").decode()
    return encode_basestring_ascii(text)


# Names and short strings are few, and come again and again.
quote_short = lru_cache(maxsize=4096)(quote)


class Writer:
    """Takes events, each one line of JSON, from any thread."""

    def __init__(self, path: str) -> None:
        self._file = open(path, "wb", buffering=0)  # noqa: SIM115 (open until the process ends)
        self._events = [HEADER]
        self._lock = RLock()
        self._open = True
        self.emit: Callable[[str], None] = self._events.append
        if sys.platform == "emscripten":
            self.emit = self._emit_without_a_thread
            return
        if sys.platform != "win32":
            os.register_at_fork(after_in_child=self._leave_to_parent)
        # Unlike `threading`, this makes a thread that the program cannot list or wait for.
        start_new_thread(self._tend, ())

    def _emit_without_a_thread(self, event: str) -> None:
        """A browser's Python has no threads."""
        self._events.append(event)
        if len(self._events) >= FLUSH_EVENTS or len(event) > FLUSH_EVENTS:
            self._flush()

    def keep_pace(self) -> None:
        """Waits while the file is being written, so that long events cannot pile up in memory."""
        with self._lock:
            pass

    def close(self, ending: str) -> None:
        """Writes the last event. Later ones are dropped."""
        with self._lock:
            self._flush(ending)
            self._open = False

    def _flush(self, *last: str) -> None:
        lines = self._events.copy()
        # Other threads may have added more by now.
        del self._events[: len(lines)]
        lines += *last, ""
        data = memoryview("\n".join(lines).encode())
        try:
            while self._open and data:
                data = data[self._file.write(data) :]
        except OSError as error:
            os.write(2, f"cannot write the recording {self._file.name}: {error}\n".encode())
            exit_with_descendants()

    def _tend(self) -> None:
        parent_is_alive = parent_watch()
        while parent_is_alive():
            with self._lock:
                self._flush()
            sleep(FLUSH_SECONDS)
        exit_with_descendants()

    def _leave_to_parent(self) -> None:
        self._open = False
        self._lock = RLock()
        start_new_thread(self._tend, ())
