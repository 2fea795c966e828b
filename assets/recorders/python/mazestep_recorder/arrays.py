"""Shadows of numpy arrays, which are known without importing numpy."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from .sequences import ListShadow, as_index
from .shadow import Encoder


def is_array(value: Any) -> bool:
    kind = type(value)
    return kind.__name__ == "ndarray" and kind.__module__ == "numpy" and value.ndim > 0


class ArrayShadow(ListShadow):
    """A list, or in two dimensions a list of rows, each a view that lasts as long as this."""

    __slots__ = ("_rows",)

    def __init__(self, heap: Encoder, target: Any, base: Any) -> None:
        super().__init__(heap, target, base)
        self._rows = list(target) if target.ndim == 2 else []

    def children(self) -> Iterable[object]:
        return self._rows or list(self.target.tolist())

    def sync(self) -> None:
        for index, value in enumerate(self.children()):
            self._set(index, self.heap.encode(value))
        for row in self._rows:
            self._shadow_of(row).sync()

    def growth(self) -> int:
        return 0

    def __getitem__(self, key: Any) -> Any:
        cell = self._cell(key)
        if cell:
            self.read(cell[0])
            if self._has_row(cell[0]):
                self._shadow_of(self._rows[cell[0]]).read(cell[1])
            return self.target[key]
        value, index = super().__getitem__(key), as_index(key)
        return self._rows[index] if self._rows and index is not None else value

    def __setitem__(self, key: Any, value: object) -> None:
        cell = self._cell(key)
        if cell:
            self.read(cell[0])
        self.write(key, value)

    def write(self, key: Any, value: object) -> None:
        cell, index = self._cell(key), as_index(key)
        if cell:
            if self._has_row(cell[0]):
                self._shadow_of(self._rows[cell[0]]).store(cell[1], self.target, key, value)
            else:
                self.target[key] = value
        elif index is not None and not self._rows:
            self.store(index, self.target, key, value)
        else:
            self.target[key] = value
            self.sync()

    def store(self, index: int, array: Any, key: object, value: object) -> None:
        """Does `array[key] = value`, which is this row's element `index`."""
        try:
            array[key] = value
        except IndexError:
            self.put(index, self.heap.encode(value))
            raise
        # Read back, since the array converts what it is given.
        self.items[index] = self._at(index)
        self.put(index, self.items[index])

    def _cell(self, key: object) -> tuple[int, int] | None:
        if not (self._rows and type(key) is tuple and len(key) == 2):
            return None
        row, column = map(as_index, key)
        return None if row is None or column is None else (row, column)

    def _has_row(self, index: int) -> bool:
        return -len(self._rows) <= index < len(self._rows)

    def _shadow_of(self, row: object) -> Any:
        return self.heap.shadow(row)


class ArrayUpdate:
    """Stands in for the array in `a[r, c] += v`, which like `a[r][c] += v` reads its row once."""

    def __init__(self, array: ArrayShadow) -> None:
        self._array = array

    def __getitem__(self, key: Any) -> Any:
        return self._array[key]

    def __setitem__(self, key: Any, value: object) -> None:
        self._array.write(key, value)
