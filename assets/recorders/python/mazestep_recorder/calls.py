"""The calls that are running."""

from __future__ import annotations

from collections.abc import Callable
from threading import local
from types import FrameType

RETURN = '["return"]'
UNWIND = '["unwind"]'


class Call:
    __slots__ = ("caller", "comparisons", "delegates", "depth", "ending", "frame", "outer_writes")

    def __init__(self, frame: FrameType | None, caller: Call | None) -> None:
        self.frame = frame
        self.caller = caller or self
        self.depth: int = caller.depth + 1 if caller else 0
        self.ending = UNWIND
        self.delegates = False
        self.outer_writes: dict[str, str] = {}
        # Those under way, by their first test: the running test's number, then its operands.
        self.comparisons: dict[int, list[object]] = {}


class ThreadState(local):
    def __init__(self, began: Callable[[], None]) -> None:
        """Runs in each thread, when that first uses the state."""
        self.call = Call(None, None)
        self.is_main = False
        began()
