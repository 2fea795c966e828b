"""Hooks for tests and the values that they compare."""

from __future__ import annotations

from collections import deque
from typing import Any, TypeVar

from .access import Access
from .calls import Call, ThreadState
from .heap import Heap

T = TypeVar("T")

# Asking these for their truth has no effect, and cannot fail.
PLAIN = (type(None), bool, int, float, str, bytes, tuple, list, deque, dict, set, frozenset, range)


class Outcomes(Access):
    def __init__(self, heap: Heap, thread: ThreadState, stack: list[Call]) -> None:
        super().__init__(heap)
        self.note = heap.note
        self._encode = heap.encode
        self._thread = thread
        self._stack = stack

    def tested(self, test: int, value: T) -> T:
        outcome = value if type(value) is bool else self._truth(value)
        if outcome is not None and self._thread.call is self._stack[-1]:
            self._emit(f'["test",{test},{"true" if outcome else "false"}]')
        return value

    def compared(self, test: int, result: T, left: object, right: object) -> T:
        outcome = result if type(result) is bool else self._truth(result)
        if outcome is not None and self._thread.call is self._stack[-1]:
            word, encode = "true" if outcome else "false", self._encode
            self._emit(f'["test",{test},{word},{encode(left)},{encode(right)}]')
        return result

    def branched(self, before: str, outcome: bool, left: object, after: str) -> bool:
        """For a branch on a comparison with a constant. All else in its event is known already."""
        if self._thread.call is self._stack[-1]:
            self._emit(f"{before}{self._encode(left)}{after}")
        return outcome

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

    def link_passed(self, first: int, next_test: int) -> None:
        comparisons = self._thread.call.comparisons
        comparison = comparisons.get(first)
        if comparison:
            self.held_compared(first, True)
            comparisons[first] = [next_test, comparison[-1]]

    def held_compared(self, first: int, result: T) -> T:
        call = self._thread.call
        comparison = call.comparisons.pop(first, ())
        outcome = result if type(result) is bool else self._truth(result)
        if len(comparison) == 3 and outcome is not None and call is self._stack[-1]:
            test, left, right = comparison
            self._emit(f'["test",{test},{"true" if outcome else "false"},{left},{right}]')
        return result

    def _truth(self, value: Any) -> bool | None:
        """Whether it counts as true, if that can be had without running the program's code."""
        bases = type(value).__mro__
        if type(value).__module__ == "numpy":
            # An array has an outcome for each element, and none of its own.
            return bool(value) if any(base.__name__ == "generic" for base in bases) else None
        for method in "__bool__", "__len__":
            for base in bases:
                if method in vars(base):
                    if any(base is plain for plain in PLAIN):
                        return bool(value)
                    self.note(f"Some tests of whether a {base.__name__} is true are left out.")
                    return None
        return True

    def _written_out(self, value: Any, levels: int) -> str:
        """As a tuple, since `['#', 'x']` would be a new object each time."""
        if not levels:
            return self._encode(value)
        return f"[{','.join([self._written_out(item, levels - 1) for item in value])}]"
