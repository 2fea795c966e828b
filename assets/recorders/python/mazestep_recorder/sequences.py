"""Shadows of lists, deques, heaps and tuples of rows."""

from __future__ import annotations

from collections import deque
from typing import Any

from .shadow import Shadow


def as_index(key: Any) -> int | None:
    kind = type(key)
    if issubclass(kind, int):
        return int.__index__(key)
    if kind.__module__ == "numpy" and "int" in kind.__name__:
        return int(key)
    return None


class ListShadow(Shadow):
    __slots__ = ()
    kind = "list"

    def describe(self) -> str:
        items = map(self.heap.encode, self.children())
        self.items = deque(items) if self.base is deque else list(items)
        return f"[{','.join(self.items)}]"

    def sync(self) -> None:
        old, new = list(self.items), list(map(self.heap.encode, self.children()))
        shared = min(len(old), len(new))
        head = next((i for i in range(shared) if old[i] != new[i]), shared)
        tail = next((i for i in range(shared - head) if old[~i] != new[~i]), shared - head)
        self._splice(head, len(old) - head - tail, new[head : len(new) - tail])

    def catch_up(self) -> None:
        growth, size = self.growth(), len(self.items)
        if growth > 0 and size and (self._at(0), self._at(size - 1)) == self._ends():
            self._insert(size, growth)
        elif growth:
            self.sync()

    def called(self, method: str, args: tuple[Any, ...]) -> None:
        growth, size = self.growth(), len(self.items)
        index = as_index(args[0]) if args else -1
        if growth >= 0 and method in ("append", "extend") and self._is_unbounded():
            self._insert(size, growth)
        elif method == "appendleft" and growth == 1:
            self._insert(0, 1)
        elif method == "insert" and growth == 1 and index is not None:
            self._insert(slice(index).indices(size)[1], 1)
        elif method == "pop" and growth == -1 and index is not None:
            self._splice(index % size, 1, [])
        elif method == "popleft" and growth == -1:
            self._splice(0, 1, [])
        elif method == "heappush" and growth == 1:
            self._heap_pushed(self.heap.encode(args[0]))
        elif method == "heappop" and growth == -1:
            self._heap_popped()
        else:
            self.sync()

    def __getitem__(self, key: Any) -> Any:
        index = key if type(key) is int else as_index(key)
        if index is not None:
            self.heap.emit(f'["get",{self.number},{index}]')
        return self.target[key]

    def __setitem__(self, key: Any, value: object) -> None:
        index = key if type(key) is int else as_index(key)
        if index is not None and self.base is not tuple:
            text = self.heap.encode(value)
            self.put(index, text)
            self.target[key] = value
            self.items[index] = text
        else:
            self.target[key] = value
            self.sync()

    def __delitem__(self, key: Any) -> None:
        del self.target[key]
        self.called("pop", (key,))

    def __contains__(self, key: object) -> bool:
        # In a tuple, so that it is not taken for an index.
        self.heap.emit(f'["get",{self.number},[{self.heap.encode(key)}]]')
        return key in self.target

    def _at(self, index: int) -> str:
        return self.heap.encode(self.base.__getitem__(self.target, index))

    def _ends(self) -> tuple[str, str]:
        return self.items[0], self.items[-1]

    def _is_unbounded(self) -> bool:
        return self.base is list or self.target.maxlen is None

    def _insert(self, index: int, count: int) -> None:
        self._splice(index, 0, [self._at(index + offset) for offset in range(count)])

    def _splice(self, index: int, count: int, texts: list[str]) -> None:
        if not count and not texts:
            return
        self.heap.emit(f'["splice",{self.number},{index},{count},[{",".join(texts)}]]')
        if self.base is deque:
            self.items.rotate(-index)
            for _ in range(count):
                self.items.popleft()
            self.items.extendleft(reversed(texts))
            self.items.rotate(index)
        else:
            self.items[index : index + count] = texts

    def _set(self, index: int, text: str) -> None:
        if self.items[index] != text:
            self.items[index] = text
            self.put(index, text)

    def _heap_pushed(self, pushed: str) -> None:
        """The new element joins at the end; then only its ancestors can have moved."""
        place = len(self.items) + 1
        self._splice(place - 1, 0, [pushed])
        while place:
            self._set(place - 1, self._at(place - 1))
            place = 0 if self.items[place - 1] == pushed else place // 2

    def _heap_popped(self) -> None:
        """The least element leaves from the end; then one line of descendants has moved up."""
        size = len(self.items) - 1
        self._set(size, self.items[0])
        self._splice(size, 1, [])
        moved = [0] if size else []
        for index in moved:
            self._set(index, self._at(index))
            children = range(2 * index + 1, min(2 * index + 3, size))
            moved.extend(child for child in children if self.items[child] == self.items[index])
