"""Keeping `RecursionError` where a plain run has it, though hooks need frames of their own."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import wraps
from operator import index
from sys import getrecursionlimit, setrecursionlimit
from types import TracebackType
from typing import Any

# Frames kept free for hooks. Python 3.9 needs over 50 to recover from an overflow.
RESERVE = 64
COMPILER_FRAMES = 6000
MAX_LIMIT = 2**31 - 1
# Before Python 3.12, the call of a built-in function counts as a frame too.
_PROBE_DEPTH = 2 if sys.version_info < (3, 12) else 1
_OUR_FOLDER = __file__[: -len("depth.py")]
_OVERFLOW = "maximum recursion depth exceeded"


def _depth() -> int:
    """The caller's depth, as Python counts it. Only its refusal of a low limit tells that."""
    try:
        setrecursionlimit(1)
    except RecursionError as refusal:
        return int(str(refusal).partition(":")[0].rpartition(" ")[2]) - _PROBE_DEPTH
    raise AssertionError("Python took a recursion limit of 1")


class RecursionLimit:
    """Raises the real limit, and shows the program the one that it expects."""

    def __init__(self) -> None:
        self.limit = getrecursionlimit()
        # The recorder's frames below the program, in the main thread.
        self.below = 0

    def install(self) -> None:
        """Must be called from the function that goes on to `exec` the program."""
        scope: dict[str, Any] = {"depth": _depth}
        # Less this method's frame, and the one that stands for the program's module.
        exec("below = depth() - 2", scope)
        self.below = scope["below"]

        @wraps(setrecursionlimit)
        def set_limit(limit: int, /) -> None:
            limit = index(limit)
            valid = 1 <= limit <= MAX_LIMIT
            setrecursionlimit(min(limit + self.below + RESERVE, MAX_LIMIT) if valid else limit)
            self.limit = limit

        set_limit(self.limit)
        sys.setrecursionlimit = set_limit
        sys.getrecursionlimit = wraps(getrecursionlimit)(lambda: self.limit)

    def check(self, in_main_thread: bool) -> None:
        """Raises if the function whose hook calls this could not have begun in a plain run."""
        # The hook and this method take two of the frames.
        if _depth() - 2 - (self.below if in_main_thread else 0) > self.limit:
            raise RecursionError(_OVERFLOW)


@contextmanager
def room_to_compile() -> Iterator[None]:
    """A long chain of `elif` or `+` is a deep tree, and walking it takes frames."""
    limit = getrecursionlimit()
    setrecursionlimit(min(limit + COMPILER_FRAMES, MAX_LIMIT))
    try:
        yield
    finally:
        setrecursionlimit(limit)


def hide_recorder(error: BaseException | None) -> None:
    """Takes the recorder's frames out of the tracebacks of an exception and its causes."""
    pending, seen = [error], set()
    for each in pending:
        if each is not None and id(each) not in seen:
            seen.add(id(each))
            BaseException.with_traceback(each, _without_recorder(each.__traceback__))
            pending += each.__cause__, each.__context__


def _without_recorder(entry: TracebackType | None) -> TracebackType | None:
    kept: list[TracebackType] = []
    while entry is not None:
        code = entry.tb_frame.f_code
        if code is RecursionLimit.check.__code__:
            del kept[-1:]  # In a plain run, the call that overflows never begins.
        elif not code.co_filename.startswith(_OUR_FOLDER):
            kept.append(entry)
        elif code.co_name == "get_code":
            # Python hides its importer only where no other frame interrupts it.
            while kept and kept[-1].tb_frame.f_code.co_filename.startswith("<frozen importlib"):
                kept.pop()
        entry = entry.tb_next
    for outer in reversed(kept):
        # Setting a link walks all that follow it, and an overflow may have a million.
        if outer.tb_next is not entry:
            outer.tb_next = entry
        entry = outer
    return entry
