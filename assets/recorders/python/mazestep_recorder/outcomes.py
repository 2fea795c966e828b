"""Hooks for tests and the values that they compare."""

from __future__ import annotations

from collections import deque
from sys import _getframe
from typing import Any, TypeVar

from .access import Access
from .calls import Call, ThreadState
from .heap import Heap

T = TypeVar("T")

# Asking these for their truth has no effect, and cannot fail.
PLAIN = (type(None), bool, int, float, str, bytes, tuple, list, deque, dict, set, frozenset, range)


def _truth(value: Any) -> bool | None:
    """Whether it counts as true, if that can be had without running the program's code."""
    kind = type(value)
    if kind.__module__ == "numpy":
        return bool(value) if any(base.__name__ == "generic" for base in kind.__mro__) else None
    for method in "__bool__", "__len__":
        for base in kind.__mro__:
            if method in vars(base):
                return bool(value) if any(base is plain for plain in PLAIN) else None
    return True


class Outcomes(Access):
    """The recording has one stack for all threads. Only its top call's tests are written."""

    def __init__(self, heap: Heap) -> None:
        super().__init__(heap)
        self._encode = heap.encode
        self._thread = ThreadState()
        self._thread.is_main = True
        self._stack = [Call(_getframe(), None)]

    def tested(self, test: int, value: T) -> T:
        outcome = value if type(value) is bool else _truth(value)
        if outcome is not None and self._thread.call is self._stack[-1]:
            self._emit(f'["test",{test},{"true" if outcome else "false"}]')
        return value

    def left(self, first: int, value: T, levels: int) -> T:
        text = self._written_out(value, levels) if levels else self._encode(value)
        self._thread.call.comparisons[first] = [first, text]
        return value

    def right(self, first: int, value: T, levels: int) -> T:
        # A `yield` among the operands ends the call, and its comparisons with it.
        comparison = self._thread.call.comparisons.get(first)
        if comparison:
            comparison.append(self._written_out(value, levels) if levels else self._encode(value))
        return value

    def link_held(self, first: int, next_test: int) -> None:
        comparisons = self._thread.call.comparisons
        comparison = comparisons.get(first)
        if comparison:
            self.compared(first, True)
            comparisons[first] = [next_test, comparison[-1]]

    def compared(self, first: int, result: T) -> T:
        call = self._thread.call
        comparison = call.comparisons.pop(first, ())
        outcome = result if type(result) is bool else _truth(result)
        if len(comparison) == 3 and outcome is not None and call is self._stack[-1]:
            test, left, right = comparison
            self._emit(f'["test",{test},{"true" if outcome else "false"},{left},{right}]')
        return result

    def _written_out(self, value: Any, levels: int) -> str:
        """As a tuple, since `['#', 'x']` would be a new object each time."""
        if not levels:
            return self._encode(value)
        return f"[{','.join([self._written_out(item, levels - 1) for item in value])}]"
