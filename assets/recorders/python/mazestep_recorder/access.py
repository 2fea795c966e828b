"""Hooks through which the program reads and changes its objects."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from types import BuiltinMethodType, FunctionType, MethodType, ModuleType
from typing import Any

from .arrays import ArrayShadow, ArrayUpdate
from .heap import CONTAINERS, NUMERALS, Heap, is_queue
from .keyed import MapShadow, ObjectShadow, fields_of
from .sequences import as_index
from .shadow import Shadow
from .writer import quote

# fmt: off
METHODS = frozenset({
    "add", "append", "appendleft", "clear", "difference_update", "discard", "extend", "extendleft",
    "fill", "get", "insert", "intersection_update", "pop", "popitem", "popleft", "remove",
    "reverse", "rotate", "setdefault", "sort", "symmetric_difference_update", "update",
})
# Library functions that change their first argument.
FUNCTIONS = frozenset({
    "heapify", "heappop", "heappush", "heappushpop", "heapreplace", "insort_left", "insort_right",
    "shuffle",
})
# fmt: on
QUEUE_METHODS = {"put": 0, "put_nowait": 0, "get": 1, "get_nowait": 1}
QUEUE_EFFECTS = {"LifoQueue": ("append", "pop"), "PriorityQueue": ("heappush", "heappop")}
MAX_INDEXED_TEXT = 10_000


def _overrides(kind: type, *methods: str) -> bool:
    """Whether a subclass has its own idea of these operations. Its code records itself."""
    if kind in CONTAINERS or kind.__module__ == "collections":
        return False
    return any(type(getattr(kind, method, None)) is FunctionType for method in methods)


class Text:
    """Stands in for a string that is being indexed."""

    __slots__ = ("_heap", "_text")

    def __init__(self, heap: Heap, text: str) -> None:
        self._heap = heap
        self._text = text

    def __getitem__(self, key: Any) -> str:
        index = as_index(key)
        if index is not None:
            self._heap.emit(f'["get",{self._heap.encode(self._text)},{index}]')
        return self._text[key]


class Fields:
    """Stands in for an object whose attribute is being assigned."""

    __slots__ = ("_state",)

    def __init__(self, target: object, written: Callable[[str, object], None]) -> None:
        object.__setattr__(self, "_state", (target, written))

    def __getattribute__(self, name: str) -> Any:
        return getattr(object.__getattribute__(self, "_state")[0], name)

    def __setattr__(self, name: str, value: object) -> None:
        target, written = object.__getattribute__(self, "_state")
        setattr(target, name, value)
        written(name, value)


class Access:
    """Each hook gives back its argument, or a stand-in that acts the same and records."""

    def __init__(self, heap: Heap) -> None:
        self._heap = heap
        self._emit = heap.emit

    def indexed_at(self, target: Any, key: object) -> Any:
        """As `indexed`. With the key at hand, a list that is up to date needs no stand-in."""
        if type(target) is list and type(key) is int:
            known = self._heap.shadows.get(id(target))
            if known and known.number and len(target) == len(known.items):
                self._emit(f'["get",{known.number},{NUMERALS.get(key, key)}]')
                return target
        return self.indexed(target)

    def indexed(self, target: Any) -> Any:
        """For `target[key]`."""
        if type(target) is list:
            # Most lists are known, and have not changed in length.
            known = self._heap.shadows.get(id(target))
            if known and known.number and len(target) == len(known.items):
                return known
            return self._heap.shadow(target) or target
        if type(target) is str:
            if len(target) <= MAX_INDEXED_TEXT:
                return Text(self._heap, target)
            self._heap.note(f"Reads of strings over {MAX_INDEXED_TEXT:,} characters are left out.")
        return self.assigned(target)

    def assigned(self, target: Any) -> Any:
        """For `target[key] = value` and `del target[key]`."""
        if type(target) is list:
            return self.indexed(target)
        shadow = self._heap.shadow(target)
        if shadow is None or shadow.kind in ("set", "object"):
            return target
        own = _overrides(type(target), "__getitem__", "__setitem__", "__delitem__")
        return target if own else shadow

    def updated(self, stand_in: Any) -> Any:
        """For `target[key] += value`, after `assigned`."""
        return ArrayUpdate(stand_in) if type(stand_in) is ArrayShadow else stand_in

    def searched(self, target: Any) -> Any:
        """For `key in target`."""
        shadow = None if issubclass(type(target), tuple) else self._heap.shadow(target)
        if shadow is None or shadow.kind == "object" or _overrides(type(target), "__contains__"):
            return target
        return shadow

    def owner(self, target: Any) -> Any:
        """For `target.name = value`."""
        if issubclass(type(target), type):
            return Fields(target, partial(self._static_written, f"{target.__name__}."))
        if type(target) is ModuleType and vars(target).get("__name__") in self._heap.own_modules:
            return Fields(target, partial(self._static_written, ""))
        shadow = self._heap.shadow(target)
        if type(shadow) is ObjectShadow:
            return Fields(target, lambda name, _: shadow.sync(name))
        return target

    def callee(self, function: Any) -> Any:
        """For `function(...)`. Going by the value finds `push = stack.append` too."""
        kind = type(function)
        if kind is BuiltinMethodType:
            name = function.__name__
            if name in METHODS:
                shadow = self._heap.shadow(function.__self__)
                if shadow is not None:
                    return partial(self._call_method, shadow, function)
            elif name in FUNCTIONS:
                return partial(self._call_function, function)
        elif kind is MethodType and type(function.__func__) is FunctionType:
            name, module = function.__name__, function.__module__
            if module == "random" and name in FUNCTIONS:
                return partial(self._call_function, function)
            if module == "queue" and name in QUEUE_METHODS and is_queue(type(function.__self__)):
                return partial(self._call_queue, function)
        return function

    def _static_written(self, prefix: str, name: str, value: object) -> None:
        self._emit(f'["global",{quote(prefix + name)},{self._heap.encode(value)}]')

    def _call_method(self, shadow: Shadow, method: Any, /, *args: Any, **named: Any) -> Any:
        name = method.__name__
        if args and type(shadow) is MapShadow and name in ("get", "setdefault"):
            shadow.read(args[0])
        result = method(*args, **named)
        if name != "get":
            operands = (result,) if shadow.kind == "set" and not args else args
            self._heap.update(shadow, shadow.called, name, operands)
        return result

    def _call_function(self, function: Any, /, *args: Any, **named: Any) -> Any:
        shadow = self._heap.shadow(args[0]) if args else None
        result = function(*args, **named)
        if shadow is not None:
            self._heap.update(shadow, shadow.called, function.__name__, args[1:])
        return result

    def _call_queue(self, method: Any, /, *args: Any, **named: Any) -> Any:
        queue = method.__self__
        shadow = self._heap.shadow(fields_of(queue).get("queue"))
        result = method(*args, **named)
        if shadow is not None:
            effects = QUEUE_EFFECTS.get(type(queue).__name__, ("append", "popleft"))
            is_get = QUEUE_METHODS[method.__name__]
            if type(queue).__module__ != "queue" or not (is_get or args):
                self._heap.update(shadow, shadow.sync)
            else:
                self._heap.update(shadow, shadow.called, effects[is_get], () if is_get else args)
        return result
