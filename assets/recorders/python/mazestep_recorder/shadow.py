"""What the recording holds of an object, kept so that only changes need be written."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any, Protocol


class Encoder(Protocol):
    """The part of the heap that shadows use."""

    @property
    def emit(self) -> Callable[[str], None]: ...

    def encode(self, value: object) -> str: ...

    def identify(self, key: object) -> str: ...

    def shadow(self, value: object) -> Shadow | None: ...


class Shadow:
    """Stands in for a container in `x[k]` and `k in x`: it does the operation, and records it.

    The container is inspected only through `base`, its built-in type, so that no method of the
    program's runs an extra time.
    """

    __slots__ = ("base", "heap", "items", "number", "ref", "target")
    kind = ""
    items: Any

    def __init__(self, heap: Encoder, target: Any, base: Any) -> None:
        self.heap = heap
        self.target = target
        self.base = base
        # As text, since nearly every event has one. It is empty until `new` is written.
        self.number = ""
        # Until it has a number, a reference to it would close a cycle.
        self.ref = "null"

    def children(self) -> Iterable[object]:
        return list(self.base.__iter__(self.target))

    def describe(self) -> str:
        """Takes the first copy of the content, and gives its JSON."""
        raise NotImplementedError

    def sync(self) -> None:
        """Records every difference from the copy, at the cost of a full scan."""
        raise NotImplementedError

    def growth(self) -> int:
        size: int = self.base.__len__(self.target)
        return size - len(self.items)

    def catch_up(self) -> None:
        """Notices a change of size by code that is not instrumented, or by `+=`."""
        if self.growth():
            self.sync()

    def called(self, method: str, args: tuple[Any, ...]) -> None:
        """Records the effect of a method or function that has just changed the container."""
        self.sync()

    def read(self, key: object) -> None:
        self.heap.emit(f'["get",{self.number},{self.heap.encode(key)}]')

    def put(self, key: object, value: str) -> None:
        self.heap.emit(f'["put",{self.number},{key},{value}]')

    def __contains__(self, key: object) -> bool:
        self.read(key)
        return key in self.target
