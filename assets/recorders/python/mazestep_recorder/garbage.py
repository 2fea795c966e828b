"""Finding the objects that the program has dropped, though the recorder still holds them."""

from __future__ import annotations

from collections import Counter
from gc import get_referents
from sys import getrefcount
from weakref import ref

from .shadow import Shadow


def unreachable(shadows: dict[int, Shadow]) -> set[int]:
    """Their ids. Lists and dicts allow no weak reference, so this counts references instead.

    An object is alive if it has more references than the known objects and its shadow account
    for, or if a live one refers to it.
    """
    objects, held = _known_objects(shadows)
    links = {key: _referents(objects[key], objects) for key in objects}
    explained = Counter(held)
    for targets in links.values():
        explained.update(targets)
    # `objects` has one reference, and the argument of `getrefcount` is another.
    alive = [key for key in objects if getrefcount(objects[key]) > explained[key] + 2]
    dead = objects.keys() - alive
    for key in alive:
        for target in links[key]:
            if target in dead:
                dead.remove(target)
                alive.append(target)
    return dead


def _known_objects(shadows: dict[int, Shadow]) -> tuple[dict[int, object], list[int]]:
    """The shadowed objects, the tuples and `__dict__`s between them, and which are held."""
    objects: dict[int, object] = {}
    held = []
    for key, shadow in shadows.copy().items():
        if type(shadow.target) is ref:
            objects[key] = shadow.target()
        else:
            objects[key] = shadow.target
            held.append(key)
    for between in get_referents(*objects.values()):
        if type(between) is tuple or type(between) is dict:
            objects[id(between)] = between
    return objects, held


def _referents(holder: object, objects: dict[int, object]) -> list[int]:
    return [key for key in map(id, get_referents(holder)) if key in objects]
