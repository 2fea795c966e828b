"""Shadows of sets, dicts and objects with fields."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from itertools import chain
from types import GetSetDescriptorType, MemberDescriptorType
from typing import Any
from weakref import ref

from .shadow import Shadow
from .writer import quote_short


@lru_cache(maxsize=256)
def storage_of(kind: type) -> list[tuple[str, Any]]:
    """The descriptors of its slots and its `__dict__`, base classes first."""
    return [
        (name, member)
        for members in map(vars, reversed(kind.__mro__[:-1]))
        for name, member in members.items()
        if (type(member) is MemberDescriptorType and "__slots__" in members)
        or (type(member) is GetSetDescriptorType and name == "__dict__")
    ]


def fields_of(instance: Any) -> dict[str, object]:
    """Its fields, read without running a property or `__getattribute__`."""
    fields: dict[str, object] = {}
    kind: type = type(instance)
    for name, descriptor in storage_of(kind):
        if name == "__dict__":
            fields.update(descriptor.__get__(instance))
        else:
            with suppress(AttributeError):
                fields[name] = descriptor.__get__(instance)
    return fields


class KeyedShadow(Shadow):
    """`items` maps each key's identity to the JSON of the key and of its value."""

    __slots__ = ()

    def pairs(self) -> list[tuple[object, object]]:
        raise NotImplementedError

    def children(self) -> Iterable[object]:
        return chain.from_iterable(self.pairs())

    def scan(self) -> dict[str, tuple[str, str]]:
        identify, encode = self.heap.identify, self.heap.encode
        items: dict[str, tuple[str, str]] = {}
        for key, value in self.pairs():
            identity = identify(key)
            # Keys with the same fields may still be unequal.
            items[encode(key) if identity in items else identity] = encode(key), encode(value)
        return items

    def sync(self) -> None:
        old, self.items = dict(self.items.values()), self.scan()
        new = dict(self.items.values())
        for key in old:
            if key not in new:
                self._drop(key)
        for key, value in new.items():
            if old.get(key) != value:
                self.put(key, value)

    def stored(self, key: object, value: object) -> None:
        identity, growth = self.heap.identify(key), self.growth()
        known = self.items.get(identity)
        if growth == (0 if known else 1):
            item = known[0] if known else self.heap.encode(key), self.heap.encode(value)
            self.items[identity] = item
            self.put(*item)
        else:
            self.sync()

    def removed(self, key: object) -> None:
        identity = self.heap.identify(key)
        if self.growth() == -1 and identity in self.items:
            self._drop(self.items.pop(identity)[0])
        else:
            self.catch_up()

    def _drop(self, key: str) -> None:
        self.heap.emit(f'["drop",{self.number},{key}]')


class SetShadow(KeyedShadow):
    __slots__ = ()
    kind = "set"

    def pairs(self) -> list[tuple[object, object]]:
        return [(key, True) for key in list(self.base.__iter__(self.target))]

    def describe(self) -> str:
        self.items = self.scan()
        return f"[{','.join(key for key, _ in self.items.values())}]"

    def called(self, method: str, args: tuple[Any, ...]) -> None:
        if method == "add":
            self.stored(args[0], True)
        elif method in ("remove", "discard", "pop"):
            self.removed(args[0])
        else:
            self.sync()


class MapShadow(KeyedShadow):
    __slots__ = ()
    kind = "map"

    def pairs(self) -> list[tuple[object, object]]:
        return list(dict.items(self.target))

    def describe(self) -> str:
        self.items = self.scan()
        return f"[{','.join(f'[{key},{value}]' for key, value in self.items.values())}]"

    def called(self, method: str, args: tuple[Any, ...]) -> None:
        if method == "pop" and args:
            self.removed(args[0])
        elif method == "setdefault":
            self.catch_up()
        else:
            self.sync()

    def catch_up(self) -> None:
        growth = self.growth()
        if growth == 1:
            self.stored(*next(reversed(dict.items(self.target))))
        elif growth:
            self.sync()

    def __getitem__(self, key: object) -> Any:
        self.read(key)
        value = self.target[key]
        self.catch_up()  # Reading a defaultdict can add a key.
        return value

    def __setitem__(self, key: object, value: object) -> None:
        self.target[key] = value
        self.stored(key, value)

    def __delitem__(self, key: object) -> None:
        del self.target[key]
        self.removed(key)


class ObjectShadow(Shadow):
    """`items` maps each field's name to its JSON."""

    __slots__ = ()
    kind = "object"

    def children(self) -> Iterable[object]:
        return self._fields().values()

    def describe(self) -> str:
        self.items = {name: self.heap.encode(value) for name, value in self._fields().items()}
        return f"{{{','.join(f'{quote_short(name)}:{text}' for name, text in self.items.items())}}}"

    def sync(self, written: str = "") -> None:
        for name, value in self._fields().items():
            text = self.heap.encode(value)
            if name == written or self.items.get(name) != text:
                self.items[name] = text
                self.put(quote_short(name), text)

    def growth(self) -> int:
        return 0

    def _fields(self) -> dict[str, object]:
        return fields_of(self.target() if type(self.target) is ref else self.target)
