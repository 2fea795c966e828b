"""The calls that are running."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from threading import local
from types import FrameType

from .writer import quote_short

# The start of a function's `call` event, and the names of its parameters.
Site = tuple[str, tuple[str, ...]]

RETURN = '["return"]'
UNWIND = '["unwind"]'


@cache
def call_template(event: str, parameters: tuple[str, ...]) -> str:
    """The `call` event, with `%s` for each argument. Names in Python have no `%` of their own."""
    return event + "{" + ",".join(f"{quote_short(name)}:%s" for name in parameters) + "}]"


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
