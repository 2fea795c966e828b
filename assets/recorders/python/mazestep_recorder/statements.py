"""Describing a module's statements, and numbering them."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from contextlib import ExitStack
from typing import Any

from .expressions import Expressions, array
from .syntax import SCOPES, parameters, preamble_length
from .writer import quote

KINDS: dict[type, str] = {
    ast.Return: "return",
    ast.Break: "break",
    ast.Continue: "continue",
    ast.Raise: "throw",
    ast.Expr: "do",
}


class Statements:
    """Leaves out what never runs: docstrings, `global`, `nonlocal` and `__future__`."""

    def __init__(self, module: ast.Module, file: int, first: int, expressions: Expressions) -> None:
        self.numbers: dict[ast.AST, int] = {}
        self.events: list[str] = []
        self._file, self._first, self._expressions = file, first, expressions
        self._parts(module, "null")

    def _parts(self, holder: ast.AST, parent: str) -> None:
        for arm, block in _arms(holder):
            for node in block:
                if not isinstance(node, (ast.Global, ast.Nonlocal)):
                    self._statement(node, parent, arm)

    def _statement(self, node: ast.stmt, parent: str, arm: int) -> None:
        number = self.numbers[node] = self._first + len(self.numbers)
        kind, targets, value = self._meaning(node)
        place = f"{number},{self._file},{node.lineno}"
        self.events.append(f'["statement",{place},"{kind}",{parent},{arm},{targets},{value}]')
        with ExitStack() as scope:
            if isinstance(node, SCOPES):
                scope.enter_context(self._expressions.inside(node))
            self._parts(node, str(number))

    def _meaning(self, node: Any) -> tuple[str, str, str]:
        """Its kind, its targets and its value."""
        describe, condition = self._expressions.visit, self._expressions.condition
        if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef)):
            names = (f'["local",{quote(name)}]' for name in parameters(node))
            return "function", array(names), f'["const",{quote(node.name)}]'
        if isinstance(node, ast.Assign):
            return "assign", self._targets(*node.targets), describe(node.value)
        if isinstance(node, ast.AnnAssign) and node.value:
            return "assign", self._targets(node.target), describe(node.value)
        if isinstance(node, ast.AugAssign):
            targets = self._targets(node.target)
            return "assign", targets, self._expressions.binary(node.target, node.op, node.value)
        if isinstance(node, (ast.For, ast.AsyncFor)):
            return "each", self._targets(node.target), describe(node.iter)
        if isinstance(node, ast.If):
            return "if", "[]", condition(node.test)
        if isinstance(node, ast.While):
            return "loop", "[]", condition(node.test)
        if isinstance(node, ast.Assert):
            return "do", "[]", condition(node.test)
        if hasattr(node, "subject"):
            return "switch", "[]", describe(node.subject)
        if type(node) in KINDS:
            value = node.exc if isinstance(node, ast.Raise) else getattr(node, "value", None)
            return KINDS[type(node)], "[]", describe(value) if value else "null"
        return "other", "[]", "null"

    def _targets(self, *targets: ast.expr) -> str:
        return array(self._expressions.visit(each) for one in targets for each in _unpacked(one))


def _unpacked(target: ast.expr) -> Iterator[ast.expr]:
    if isinstance(target, (ast.Tuple, ast.List)):
        for element in target.elts:
            yield from _unpacked(element)
    elif isinstance(target, ast.Starred):
        yield from _unpacked(target.value)
    else:
        yield target


def _arms(node: Any) -> Iterator[tuple[int, list[ast.stmt]]]:
    """The blocks that it holds, in the order of the source, each with its number."""
    if hasattr(node, "cases"):
        yield from enumerate(case.body for case in node.cases)
    elif isinstance(node, (ast.Module, *SCOPES)):
        body: Any = node.body
        yield 0, body[preamble_length(body) :]
    else:
        handlers = [handler.body for handler in getattr(node, "handlers", [])]
        yield 0, getattr(node, "body", [])
        yield from enumerate(handlers, 2)
        yield 1, getattr(node, "orelse", [])
        yield 2 + len(handlers), getattr(node, "finalbody", [])
