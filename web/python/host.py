"""Runs a program under the recorder in the page's Python, as `record.py` does in a terminal."""

from __future__ import annotations

import atexit
import contextlib
import io
import shlex
import sys
from collections.abc import Callable
from typing import Any

PRELOADED, SEARCH_PATH = set(sys.modules), [each for each in sys.path if each]
sys.path.insert(0, "/recorder")

from mazestep_recorder.run import main  # noqa: E402 (the lines above must come first)


class Keyboard(io.RawIOBase):
    """Standard input: the answers that were kept, and then whatever the user is asked for."""

    def __init__(self, kept: str, ask: Callable[[], str]) -> None:
        self._waiting, self._ask = kept.encode(), ask

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        if not self._waiting:
            self._waiting = self._ask().encode()
        count = min(len(buffer), len(self._waiting))
        buffer[:count], self._waiting = self._waiting[:count], self._waiting[count:]
        return count


def run(program: str, arguments: str, kept: str, ask: Callable[[], str]) -> str:
    """Gives the name of a module that the program needs and Python lacks, if there is one."""
    sys.stdin = io.TextIOWrapper(io.BufferedReader(Keyboard(kept, ask)), "utf-8")
    missing = ""
    try:
        sys.argv[:] = "record.py", "/dev/recording", program, *shlex.split(arguments)
        main(PRELOADED, SEARCH_PATH)
    except SystemExit:
        pass
    except ModuleNotFoundError as error:
        missing = error.name or "a module"
    except BaseException as error:
        # The crash is in the recording, if the program has begun.
        with contextlib.suppress(Exception):
            print(error, file=sys.stderr)
    # The interpreter never exits here, so the recording's end must be asked for.
    atexit._run_exitfuncs()
    return missing
