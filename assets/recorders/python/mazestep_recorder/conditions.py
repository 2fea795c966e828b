"""Adding hooks to tests. Python itself still does each comparison and each branch, in the
program's own frame, so the program's methods run as often and as deep as in a plain run."""

from __future__ import annotations

import ast
from collections.abc import Callable

from .expressions import Test
from .syntax import REREADABLE, hook

_DISPLAYS = (ast.List, ast.Tuple, ast.Set)
_LITERALS = (ast.Constant, *_DISPLAYS)


def report_truth(node: ast.expr, test: Test) -> ast.expr:
    return _report("tested", node, test)


def report_comparison(
    node: ast.Compare, test: Test | None, encode: Callable[[object], str]
) -> ast.expr:
    operands = [node.left, *node.comparators]
    are_plain = len(operands) == 2 and all(isinstance(each, REREADABLE) for each in operands)
    if test and not are_plain:
        _hold_operands(node, test)
    if isinstance(node.ops[-1], (ast.In, ast.NotIn)) and not isinstance(operands[-1], _LITERALS):
        node.comparators[-1] = hook("searched", operands[-1], node.comparators[-1])
    if not test:
        return node
    if not are_plain:
        return _report("held_compared", node, test)
    if test.is_branch and isinstance(operands[1], ast.Constant):
        return _report_branch(node, test, encode(operands[1].value))
    return _report("compared", node, test, *operands)


def _report_branch(node: ast.Compare, test: Test, constant: str) -> ast.expr:
    def report(outcome: bool) -> ast.expr:
        before = f'["test",{test.numbers[0]},{"true" if outcome else "false"},'
        return hook("branched", node, before, outcome, node.left, f",{constant}]")

    return ast.copy_location(ast.IfExp(node, report(True), report(False)), node)


def _report(name: str, node: ast.expr, test: Test, *operands: ast.expr) -> ast.expr:
    def report(outcome: object) -> ast.expr:
        return hook(name, node, test.numbers[0], outcome, *operands)

    if not test.is_branch:
        return report(node)
    return ast.copy_location(ast.IfExp(node, report(True), report(False)), node)


def _hold_operands(node: ast.Compare, test: Test) -> None:
    first = test.numbers[0]
    node.left = hook("left", node.left, first, node.left, _levels(node.left))
    for link, operand in enumerate(node.comparators):
        value = operand
        if link:
            # A chain only gets this far if the link before was true.
            passed = hook("link_passed", operand, first, test.numbers[link])
            value = ast.copy_location(ast.BoolOp(ast.Or(), [passed, operand]), operand)
        node.comparators[link] = hook("right", operand, first, value, _levels(operand))


def _levels(operand: ast.expr) -> int:
    """To what depth it is a list, tuple or set that is written out."""
    if not isinstance(operand, _DISPLAYS):
        return 0
    return 1 + min(map(_levels, operand.elts), default=0)
