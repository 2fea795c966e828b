"""Values as JSON, and the numbers of the objects that the recording has met."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from enum import Enum
from functools import lru_cache
from math import isfinite
from sys import modules
from threading import RLock
from typing import Any
from weakref import ref

from .arrays import ArrayShadow, is_array
from .garbage import unreachable
from .keyed import MapShadow, ObjectShadow, SetShadow, fields_of, storage_of
from .sequences import ListShadow
from .shadow import Shadow
from .writer import Writer, quote, quote_short

CONTAINERS: dict[type, type[Shadow]] = {
    list: ListShadow,
    deque: ListShadow,
    dict: MapShadow,
    set: SetShadow,
    frozenset: SetShadow,
}
SCALARS = frozenset({int, str, bool, float, type(None)})
# These keep one event within the format's 16 MiB, and the recorder's own stack shallow.
MAX_ELEMENTS = 1_000_000
MAX_TEXT = 1_000_000
MAX_TUPLE_DEPTH = 6
SHORT_TEXT = 200
MIN_SWEEP = 20_000
# Looking a number up is quicker than formatting it.
NUMERALS = {number: str(number) for number in range(-1, 1000)}


def opaque(value: object) -> str:
    return f'{{"opaque":{quote_short(type(value).__name__)}}}'


@lru_cache(maxsize=256)
def _container_base(kind: type) -> Any:
    return next((base for base in CONTAINERS if issubclass(kind, base)), None)


def is_queue(kind: type) -> bool:
    queue = getattr(modules.get("queue"), "Queue", None)
    # The program may have a `queue.py` of its own.
    return type(queue) is type and issubclass(kind, queue) and "_qsize" in vars(queue)


def _is_rows(value: tuple[Any, ...]) -> bool:
    if len(value) < 2 or type(value[0]) not in (list, str, tuple):
        return False
    return all(type(row) is type(value[0]) and len(row) >= 3 for row in value)


class Heap:
    """Finds shadows by `id`. Each keeps its object alive or dies with it, so no `id` is reused."""

    def __init__(self, writer: Writer) -> None:
        self.emit = writer.emit
        self._keep_pace = writer.keep_pace
        self.shadows: dict[int, Shadow] = {}
        self.own_modules = {"__main__"}
        self._notes: set[str] = set()
        self._count = 0
        self._load = 0
        self._sweep_at = MIN_SWEEP
        self.lock = RLock()
        self._unnumbered: dict[Shadow, int] = {}

    def note(self, text: str) -> None:
        """Tells the user, once, that less than usual is recorded."""
        if text not in self._notes:
            self._notes.add(text)
            self.emit(f'["note",{quote(text)}]')

    def encode(self, value: Any, depth: int = 0) -> str:
        """Nearly every hook calls this, so the rarer values are left to `_encode_other`."""
        kind = type(value)
        if kind is int:
            return NUMERALS.get(value) or (f"{value}" if value.bit_length() < 64 else opaque(value))
        if kind is str:
            return quote_short(value) if len(value) <= SHORT_TEXT else self._long_text(value)
        if kind is list:
            known = self.shadows.get(id(value))
            if known and known.number and len(value) == len(known.items):
                return known.ref
        if kind is bool:
            return "true" if value else "false"
        if value is None:
            return "null"
        if kind is float:
            return repr(value) if isfinite(value) else f'{{"opaque":"{value}"}}'
        if kind is tuple and len(value) == 2 and not depth:
            row, col = value
            # A cell, the commonest of tuples, needs none of the tests below.
            if type(row) is int and type(col) is int:
                return f"[{self.encode(row)},{self.encode(col)}]"
        known = self.shadows.get(id(value))
        if type(known) is ObjectShadow and known.number:
            return known.ref
        return self._encode_other(value, known, depth)

    def _encode_other(self, value: Any, known: Shadow | None, depth: int) -> str:
        kind = type(value)
        is_plain = known is None and kind is tuple and not _is_rows(value)
        shadow = None if is_plain else self.shadow(value)
        if shadow is not None:
            return shadow.ref
        if not is_plain and issubclass(kind, Enum):
            return quote(str(fields_of(value).get("_name_")))
        if issubclass(kind, tuple):
            if depth == MAX_TUPLE_DEPTH:
                self.note(f"Tuples nested more than {MAX_TUPLE_DEPTH} deep are not shown in full.")
                return opaque(value)
            if not self._fits(tuple.__len__(value)):
                return opaque(value)
            return f"[{','.join([self.encode(item, depth + 1) for item in tuple.__iter__(value)])}]"
        if kind.__module__ == "numpy" and getattr(value, "shape", None) == ():
            plain = value.item()
            return self.encode(plain) if type(plain) in SCALARS else opaque(value)
        if is_queue(kind) and "queue" in fields_of(value):
            return self.encode(fields_of(value)["queue"])
        return opaque(value)

    def identify(self, key: object) -> str:
        """Text that equal keys very likely share, found without the program's `__eq__`."""
        kind = type(key)
        if kind.__eq__ is object.__eq__ or kind.__module__ not in self.own_modules:
            return self.encode(key)
        fields = [self.encode(field) for field in fields_of(key).values()]
        return kind.__name__ + ",".join(fields) if fields else self.encode(key)

    def shadow(self, value: object) -> Shadow | None:
        """Its up-to-date shadow, if it is an object that the recording looks into."""
        shadow = self.shadows.get(id(value))
        if shadow is None:
            if type(value) is tuple and not _is_rows(value):
                return None
            with self.lock:
                return self.shadows.get(id(value)) or self._introduce(value)
        if not shadow.number:
            with self.lock:  # Another thread may be introducing it.
                return shadow
        if shadow.growth():
            self.update(shadow, shadow.catch_up)
        return shadow

    def update(self, shadow: Shadow, change: Callable[..., None], *args: object) -> None:
        """Makes a change to a shadow whose container other threads may be changing too."""
        with self.lock:
            try:
                change(*args)
            except IndexError:
                shadow.sync()

    def release(self) -> None:
        """Lets go of the program's objects and classes, so that its files are closed at exit."""
        self.shadows.clear()
        _container_base.cache_clear()
        storage_of.cache_clear()

    def _long_text(self, text: str) -> str:
        if len(text) > MAX_TEXT:
            self.note(f"Strings of more than {MAX_TEXT:,} characters are not shown.")
            return opaque(text)
        self._keep_pace()
        return quote(text)

    def _fits(self, elements: int) -> bool:
        if elements > MAX_ELEMENTS:
            self.note(f"Collections of more than {MAX_ELEMENTS:,} elements are not followed.")
        return elements <= MAX_ELEMENTS

    def _make_shadow(self, value: Any, is_row: bool = False) -> Shadow | None:
        kind: type = type(value)
        if kind is tuple:
            return ListShadow(self, value, tuple) if is_row or _is_rows(value) else None
        base = _container_base(kind)
        if base:
            return CONTAINERS[base](self, value, base) if self._fits(base.__len__(value)) else None
        if is_array(value):
            if value.ndim > 2:
                self.note("Arrays of more than two dimensions are not followed.")
                return None
            return ArrayShadow(self, value, kind) if self._fits(value.size) else None
        if kind.__module__ not in self.own_modules and kind.__name__ != "SimpleNamespace":
            return None
        if issubclass(kind, (tuple, Enum, type)) or is_queue(kind):
            return None
        key, shadows = id(value), self.shadows
        try:
            # Held weakly where possible, so that its `__del__` runs when it would have.
            return ObjectShadow(self, ref(value, lambda _: shadows.pop(key, None)), object)
        except TypeError:
            return ObjectShadow(self, value, object)

    def _introduce(self, value: object) -> Shadow | None:
        """Writes `new` for it, after all that it reaches."""
        root = self._make_shadow(value)
        if root is None:
            return None
        if self._load > self._sweep_at and not self._unnumbered:
            self._sweep()
        outer = len(self._unnumbered)
        try:
            self._announce_all(value, root)
        finally:
            # After Ctrl-C, the program may go on to use an object that got no number.
            while len(self._unnumbered) > outer:
                self.shadows.pop(self._unnumbered.popitem()[1], None)
        return root

    def _announce_all(self, value: object, root: Shadow) -> None:
        """A long chain of objects must not recurse, so this keeps its own stack."""
        path = [self._begin(value, root)]
        in_cycles: dict[Shadow, None] = {}
        while path:
            holder, shadow, children = path[-1]
            for child in children:
                known = self.shadows.get(id(child))
                if known is None:
                    found = self._make_shadow(child, is_row=shadow.base is tuple)
                    if found is not None:
                        path.append(self._begin(child, found))
                        break
                elif not known.number:
                    in_cycles[shadow] = None
            else:
                self._announce(holder, shadow)
                path.pop()
        for shadow in in_cycles:
            shadow.sync()

    def _begin(self, value: object, shadow: Shadow) -> tuple[object, Shadow, Iterator[object]]:
        self._unnumbered[shadow] = id(value)
        self.shadows[id(value)] = shadow
        return value, shadow, self._objects(shadow.children(), shadow.base is tuple)

    def _objects(self, values: Iterable[Any], are_rows: bool, depth: int = 0) -> Iterator[object]:
        """Those values that may need a number, including the ones inside plain tuples."""
        for value in values:
            kind = type(value)
            if kind in SCALARS:
                continue
            if not issubclass(kind, tuple) or are_rows or (kind is tuple and _is_rows(value)):
                yield value
            elif depth < MAX_TUPLE_DEPTH:
                yield from self._objects(tuple.__iter__(value), False, depth + 1)

    def _announce(self, value: object, shadow: Shadow) -> None:
        content, name = shadow.describe(), quote_short(type(value).__name__)
        self._count += 1
        shadow.number = str(self._count)
        self.emit(f'["new",{shadow.number},"{shadow.kind}",{name},{content}]')
        shadow.ref = f'{{"ref":{shadow.number}}}'
        del self._unnumbered[shadow]
        self._load += 1 + len(shadow.items)

    def _sweep(self) -> None:
        """Forgets the objects that only their shadows keep alive."""
        for key in unreachable(self.shadows):
            self.shadows.pop(key, None)
        self._load = sum(1 + len(shadow.items) for shadow in list(self.shadows.values()))
        self._sweep_at = max(MIN_SWEEP, 3 * self._load)
