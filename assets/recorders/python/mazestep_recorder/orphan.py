"""Ending the program, and all that it started, once nobody is reading the recording."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from os import _exit
from typing import NoReturn

if sys.platform == "win32":
    import _winapi

    def parent_watch() -> Callable[[], bool]:
        """A test of whether today's parent process still runs."""
        parent = _winapi.OpenProcess(_winapi.SYNCHRONIZE, False, os.getppid())
        return lambda: _winapi.WaitForSingleObject(parent, 0) == _winapi.WAIT_TIMEOUT

    def _kill_descendants() -> None:
        os.system(f"taskkill /F /T /PID {os.getpid()} >NUL 2>&1")

else:
    from signal import SIGKILL

    if sys.platform != "linux":
        from subprocess import PIPE, run

    def parent_watch() -> Callable[[], bool]:
        """A test of whether today's parent process still runs."""
        parent = os.getppid()
        return lambda: os.getppid() == parent

    def _processes() -> Iterator[tuple[int, int]]:
        """Each process and its parent."""
        if sys.platform == "linux":
            for name in filter(str.isdigit, os.listdir("/proc")):
                with suppress(OSError, IndexError), open(f"/proc/{name}/stat", "rb") as stat:
                    yield int(name), int(stat.read().rpartition(b")")[2].split()[1])
        else:
            listing = run(["ps", "-A", "-o", "pid=", "-o", "ppid="], stdout=PIPE).stdout
            for process, parent in map(bytes.split, listing.splitlines()):
                yield int(process), int(parent)

    def _kill_descendants() -> None:
        # The process group is no guide: to read the terminal, it is shared with the user's job.
        processes = list(_processes())
        family = [os.getpid()]
        for member in family:
            family.extend(process for process, parent in processes if parent == member)
        for descendant in family[1:]:
            with suppress(OSError):
                os.kill(descendant, SIGKILL)


def exit_with_descendants() -> NoReturn:
    try:
        _kill_descendants()
    finally:
        _exit(2)
