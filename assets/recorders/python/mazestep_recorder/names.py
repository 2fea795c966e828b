"""What the recording's events call each name in the source."""

from __future__ import annotations

import ast
from collections.abc import Iterable, Iterator

from .syntax import FUNCTIONS, own_nodes, parameters, walk


class Names:
    """The names of one scope: a module, a class, a function or a comprehension."""

    def __init__(self, node: ast.AST, outer: Names | None, own_modules: set[str]) -> None:
        self._node, self._outer = node, outer
        nodes = list(own_nodes(node))
        self._globals = {n for each in nodes if isinstance(each, ast.Global) for n in each.names}
        shared = {n for each in nodes if isinstance(each, ast.Nonlocal) for n in each.names}
        self._bound = set(_bindings(node, nodes)) - shared
        self._prefixes = dict(_prefixes(nodes, own_modules))
        self._class: str = outer._class if outer else ""
        if isinstance(node, ast.ClassDef):
            self._class = node.name
        elif isinstance(node, FUNCTIONS) and _is_class_method(node):
            self._prefixes.update(dict.fromkeys(parameters(node)[:1], f"{self._class}."))

    def variable(self, name: str) -> tuple[str, str]:
        """Whether it is `local` or `global`, and its name there."""
        home = self._home(name)._node
        if isinstance(home, ast.ClassDef):
            return "global", f"{home.name}.{name}"
        return "global" if isinstance(home, ast.Module) else "local", name

    def attribute_global(self, owner: str, name: str) -> str | None:
        """The global that `owner.name` is, if `owner` is a class or a module of the program."""
        prefix = self._home(owner)._prefixes.get(owner)
        return None if prefix is None else prefix + name

    def field(self, name: str) -> str:
        """Inside a class, Python puts the class's name before a private attribute's."""
        owner = self._class.lstrip("_")
        is_private = owner and name.startswith("__") and not name.endswith("__")
        return f"_{owner}{name}" if is_private else name

    def _home(self, name: str) -> Names:
        scope, is_global = self, False
        while scope._outer:
            # A class's names are not seen from the scopes inside it.
            if scope is self or not isinstance(scope._node, ast.ClassDef):
                is_global = is_global or name in scope._globals
                if name in scope._bound and not is_global:
                    break
            scope = scope._outer
        return scope


def _is_class_method(function: ast.AST) -> bool:
    decorators = getattr(function, "decorator_list", [])
    return any(isinstance(each, ast.Name) and each.id == "classmethod" for each in decorators)


def _prefixes(nodes: list[ast.AST], own_modules: set[str]) -> Iterator[tuple[str, str]]:
    for node in nodes:
        if isinstance(node, ast.ClassDef):
            yield node.name, f"{node.name}."
        elif isinstance(node, ast.Import):
            imported = (each for each in node.names if each.name in own_modules)
            yield from ((each.asname or each.name, "") for each in imported)


def _bindings(scope: ast.AST, nodes: list[ast.AST]) -> Iterator[str]:
    loops = getattr(scope, "generators", [])
    if loops:
        yield from (node.id for node in _loop_variables(loops))
        return
    if isinstance(scope, FUNCTIONS):
        yield from parameters(scope)
    inner = _loop_variables(node for node in nodes if isinstance(node, ast.comprehension))
    for node in nodes:
        if isinstance(node, ast.Name):
            if not isinstance(node.ctx, ast.Load) and node not in inner:
                yield node.id
        elif isinstance(node, ast.alias):
            yield node.asname or node.name.partition(".")[0]
        else:
            # A definition, a handler's exception, or a capture in a pattern.
            name = getattr(node, "name", None) or getattr(node, "rest", None)
            if isinstance(name, str):
                yield name


def _loop_variables(loops: Iterable[ast.comprehension]) -> set[ast.Name]:
    nodes = (node for loop in loops for node in walk(loop.target))
    return {n for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
