"""Building calls to the hooks, and asking what a piece of syntax binds."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from dataclasses import dataclass, field
from types import CodeType
from typing import Any, Union

from .writer import quote

Function = Union[ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda]

# Compiled as a constant and then replaced, so the hooks have no name that a program could see.
_HOOKS = "\0mazestep hooks"
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
SCOPES = (*FUNCTIONS, ast.ClassDef)
# Reading one of these a second time has no effect, and is much quicker than holding its value.
REREADABLE = (ast.Constant, ast.Name)


def hook(name: str, place: ast.AST, *arguments: Any) -> ast.expr:
    """A call of a hook at `place`. Arguments that are not syntax become constants."""
    nodes = [each if isinstance(each, ast.expr) else ast.Constant(each) for each in arguments]
    call = ast.Call(ast.Attribute(ast.Constant(_HOOKS), name, ast.Load()), nodes, [])
    return ast.copy_location(call, place)


def hook_statement(name: str, place: ast.AST, *arguments: Any) -> ast.stmt:
    return ast.copy_location(ast.Expr(hook(name, place, *arguments)), place)


def link(code: CodeType, hooks: object) -> CodeType:
    """The code, with its calls of hooks bound to `hooks`."""

    def linked(constant: object) -> object:
        if isinstance(constant, CodeType):
            return link(constant, hooks)
        return hooks if isinstance(constant, str) and constant == _HOOKS else constant

    return code.replace(co_consts=tuple(map(linked, code.co_consts)))


def preamble_length(body: list[ast.stmt]) -> int:
    """How many statements must stay first: a docstring, and imports from `__future__`."""
    first = body[0].value if body and isinstance(body[0], ast.Expr) else None
    documented = isinstance(first, ast.Constant) and isinstance(first.value, str)
    futures = (isinstance(each, ast.ImportFrom) and each.module == "__future__" for each in body)
    return documented + sum(futures)


def parameters(function: Function) -> tuple[str, ...]:
    args = function.args
    every = [*args.posonlyargs, *args.args, args.vararg, *args.kwonlyargs, args.kwarg]
    return tuple(each.arg for each in every if each)


def target_names(target: ast.AST | None) -> list[str]:
    """The variables that an assignment's target, or a `case` pattern, binds."""
    if isinstance(target, ast.Name):
        return [target.id]
    if target is None or isinstance(target, (ast.Subscript, ast.Attribute)):
        return []
    if type(target).__name__ in ("MatchValue", "MatchClass"):
        children = [*getattr(target, "patterns", []), *getattr(target, "kwd_patterns", [])]
    else:
        children = list(ast.iter_child_nodes(target))
    names = [name for child in children for name in target_names(child)]
    capture = getattr(target, "name", None) or getattr(target, "rest", None)
    return list(dict.fromkeys([*names, capture] if capture else names))


def walk(root: ast.AST) -> list[ast.AST]:
    """Like `ast.walk`, which imports `collections` at each call, and might get the program's."""
    nodes = [root]
    for node in nodes:
        nodes.extend(ast.iter_child_nodes(node))
    return nodes


def own_nodes(scope: ast.AST) -> Iterator[ast.AST]:
    """Its descendants, but not those inside a nested function or class."""
    pending = list(ast.iter_child_nodes(scope))
    for node in pending:
        yield node
        if not isinstance(node, SCOPES):
            pending.extend(ast.iter_child_nodes(node))


def suspends(function: Function) -> bool:
    yields = (isinstance(node, (ast.Yield, ast.YieldFrom)) for node in own_nodes(function))
    return isinstance(function, ast.AsyncFunctionDef) or any(yields)


@dataclass
class Scope:
    """A module, class or function whose body is being instrumented."""

    node: ast.AST
    loops: list[ast.stmt] = field(default_factory=list)
    declared: dict[str, str] = field(default_factory=dict)

    def report(self, name: str, value: ast.expr, place: ast.AST) -> ast.expr:
        """A call that reports the variable's new value, and gives it back."""
        if name in self.declared:
            return hook(self.declared[name], place, name, value)
        if isinstance(self.node, ast.ClassDef):
            return hook("static", place, f"{self.node.name}.{name}", value)
        if isinstance(self.node, ast.Module):
            return hook("static", place, name, value)
        return hook("local", place, quote(name), value)
