"""Adding hooks to tests. Python itself still does each comparison and each branch, in the
program's own frame, so the program's methods run as often and as deep as in a plain run."""

from __future__ import annotations

import ast

from .expressions import Test
from .syntax import hook

_DISPLAYS = (ast.List, ast.Tuple, ast.Set)


def report_outcome(node: ast.expr, test: Test) -> ast.expr:
    name, number = "compared" if isinstance(node, ast.Compare) else "tested", test.numbers[0]
    if not test.is_branch:
        return hook(name, node, number, node)
    either = ast.IfExp(node, hook(name, node, number, True), hook(name, node, number, False))
    return ast.copy_location(either, node)


def report_operands(node: ast.Compare, test: Test | None) -> None:
    is_search = isinstance(node.ops[-1], (ast.In, ast.NotIn))
    is_search = is_search and not isinstance(node.comparators[-1], _DISPLAYS)
    if test:
        first = test.numbers[0]
        node.left = hook("left", node.left, first, node.left, _levels(node.left))
        for link, operand in enumerate(node.comparators):
            value = operand
            if link:
                # A chain only gets this far if the link before held.
                held = hook("link_held", operand, first, test.numbers[link])
                value = ast.copy_location(ast.BoolOp(ast.Or(), [held, operand]), operand)
            node.comparators[link] = hook("right", operand, first, value, _levels(operand))
    if is_search:
        node.comparators[-1] = hook("searched", node.comparators[-1], node.comparators[-1])


def _levels(operand: ast.expr) -> int:
    """To what depth it is a list, tuple or set that is written out."""
    if not isinstance(operand, _DISPLAYS):
        return 0
    return 1 + min(map(_levels, operand.elts), default=0)
