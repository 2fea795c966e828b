"""Describing expressions as JSON, and numbering the tests in them."""

from __future__ import annotations

import ast
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from .names import Names
from .syntax import walk
from .writer import quote

# fmt: off
SYMBOLS: dict[type, str] = {
    ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.FloorDiv: "/", ast.Mod: "%",
    ast.And: "and", ast.Or: "or", ast.Eq: "==", ast.NotEq: "!=", ast.Is: "==", ast.IsNot: "!=",
    ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=", ast.In: "in", ast.NotIn: "not in",
}
# fmt: on
SPELLINGS: dict[type, str] = {**SYMBOLS, ast.Is: "is", ast.IsNot: "is not"}
# Readers of JSON refuse more than about 128 levels, and an expression takes up to three.
MAX_DEPTH = 40


class Test(NamedTuple):
    # A chain of comparisons has one for each link.
    numbers: list[int]
    # Whether Python only branches on it, and has no use for its value.
    is_branch: bool


def array(items: Iterable[str]) -> str:
    return f"[{','.join(items)}]"


def _operation(symbol: str, *operands: str) -> str:
    return f'["op","{symbol}",{array(operands)}]'


def _other(*parts: str) -> str:
    return f'["other",{array(parts)}]'


class Expressions(ast.NodeVisitor):
    """Describes a module's expressions, and must meet them in the order of the recording."""

    def __init__(
        self,
        module: ast.Module,
        source: str,
        own_modules: set[str],
        first_test: int,
        encode: Callable[[object], str],
    ) -> None:
        self.tests: dict[ast.AST, Test] = {}
        self.next_test = first_test
        self.too_deep: list[int] = []
        self._names = Names(module, None, own_modules)
        self._own_modules = own_modules
        self._lines = source.encode().split(b"\n")
        self._encode = encode
        self._depth = 0
        nodes = walk(module)
        self._functions = {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
        strings = (node for node in nodes if isinstance(node, ast.JoinedStr))
        self._in_strings = {part for string in strings for part in walk(string)}

    @contextmanager
    def inside(self, scope: ast.AST) -> Iterator[None]:
        outer, self._names = self._names, Names(scope, self._names, self._own_modules)
        yield
        self._names = outer

    def visit(self, node: ast.AST) -> str:
        return self._nested(node, super().visit)

    def condition(self, node: ast.expr, is_branch: bool = True) -> str:
        return self._nested(node, self._condition, is_branch)

    def binary(self, left: ast.expr, operator: ast.operator, right: ast.expr) -> str:
        operands, symbol = (self.visit(left), self.visit(right)), SYMBOLS.get(type(operator))
        return _operation(symbol, *operands) if symbol else _other(*operands)

    def _nested(self, node: Any, describe: Callable[..., str], *args: object) -> str:
        if self._depth >= MAX_DEPTH:
            self.too_deep.append(node.lineno)
            return _other()
        self._depth += 1
        text = describe(node, *args)
        self._depth -= 1
        return text

    # Tests

    def _condition(self, node: ast.expr, is_branch: bool) -> str:
        if isinstance(node, ast.BoolOp):
            operands = [self.condition(each, is_branch) for each in node.values]
            return _operation(SYMBOLS[type(node.op)], *operands)
        if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
            return _operation("not", self.condition(node.operand, is_branch))
        if isinstance(node, ast.IfExp):
            # A hook around the whole would have Python ask for a value's truth once more.
            arms = (self.condition(arm, is_branch) for arm in (node.body, node.orelse))
            return _operation("?", self.condition(node.test), *arms)
        # The middle of `a < b < c` and the target of `+=` are described twice, but run once.
        test = None if node in self.tests else self.tests.setdefault(node, Test([], is_branch))
        if not isinstance(node, ast.Compare):
            return self._test(test, node, self._source(node), lambda: self.visit(node))
        links = list(zip([node.left, *node.comparators], node.ops, node.comparators))
        if len(links) == 1:
            return self._comparison(test, *links[0], text=self._source(node))
        return _operation("and", *[self._comparison(test, *link) for link in links])

    def _comparison(
        self, test: Test | None, left: ast.expr, op: ast.cmpop, right: ast.expr, text: str = ""
    ) -> str:
        def describe() -> str:
            self._depth += 1
            operands = self.visit(left), self.visit(right)
            self._depth -= 1
            return _operation(SYMBOLS[type(op)], *operands)

        text = text or f"{self._source(left)} {SPELLINGS[type(op)]} {self._source(right)}"
        return self._test(test, left, text, describe)

    def _test(self, test: Test | None, at: ast.expr, text: str, describe: Callable[[], str]) -> str:
        if test is None:
            return describe()
        number, self.next_test = self.next_test, self.next_test + 1
        test.numbers.append(number)
        return f'["test",{number},{at.lineno},{quote(text)},{describe()}]'

    def _source(self, node: ast.expr) -> str:
        # Before Python 3.12, the positions inside an f-string are not reliable.
        if node in self._in_strings:
            return ast.unparse(node)
        lines = self._lines[node.lineno - 1 : node.end_lineno]
        lines[-1] = lines[-1][: node.end_col_offset]
        lines[0] = lines[0][node.col_offset :]
        return " ".join(line.decode(errors="replace").rstrip("\\").strip() for line in lines)

    def visit_Compare(self, node: ast.Compare | ast.BoolOp) -> str:
        return self._condition(node, is_branch=False)

    visit_BoolOp = visit_Compare

    def visit_IfExp(self, node: ast.IfExp) -> str:
        parts = self.condition(node.test), self.visit(node.body), self.visit(node.orelse)
        return _operation("?", *parts)

    # Values

    def generic_visit(self, node: ast.AST) -> str:
        parts = (each for each in ast.iter_child_nodes(node) if isinstance(each, ast.expr))
        return _other(*map(self.visit, parts))

    def _constant(self, value: object) -> str:
        text = self._encode(value)
        return _other() if text.startswith("{") else f'["const",{text}]'

    def visit_Constant(self, node: ast.Constant) -> str:
        return self._constant(node.value)

    def visit_UnaryOp(self, node: ast.UnaryOp) -> str:
        if isinstance(node.op, ast.Not):
            return self._condition(node, is_branch=False)
        if isinstance(node.op, ast.UAdd):
            return self.visit(node.operand)
        if isinstance(node.op, ast.Invert):
            return self.generic_visit(node)
        if isinstance(node.operand, ast.Constant) and type(node.operand.value) in (int, float):
            return self._constant(-node.operand.value)
        return _operation("-", self.visit(node.operand))

    def visit_BinOp(self, node: ast.BinOp) -> str:
        return self.binary(node.left, node.op, node.right)

    def visit_List(self, node: ast.List | ast.Tuple | ast.Set) -> str:
        return f'["list",{array(map(self.visit, node.elts))},{node.lineno}]'

    visit_Tuple = visit_Set = visit_List

    def visit_FormattedValue(self, node: ast.FormattedValue) -> str:
        return self.generic_visit(node) if node.format_spec else self.visit(node.value)

    def visit_Name(self, node: ast.Name) -> str:
        return array(map(quote, self._names.variable(node.id)))

    def visit_Attribute(self, node: ast.Attribute) -> str:
        if isinstance(node.value, ast.Name):
            name = self._names.attribute_global(node.value.id, node.attr)
            if name:
                return f'["global",{quote(name)}]'
        return f'["field",{self.visit(node.value)},{quote(self._names.field(node.attr))}]'

    def visit_Subscript(self, node: ast.Subscript) -> str:
        return f'["index",{self.visit(node.value)},{self.visit(node.slice)}]'

    def visit_Call(self, node: ast.Call) -> str:
        function = node.func
        values = [*node.args, *(keyword.value for keyword in node.keywords)]
        if isinstance(function, ast.Name):
            name, receiver = function.id, None
        elif isinstance(function, ast.Attribute):
            name, receiver = function.attr, self.visit(function.value)
        else:
            return _other(*map(self.visit, [function, *values]))
        arguments = list(map(self.visit, values))
        if len(arguments) == len(node.args) == 1 and name not in self._functions:
            if name == "len" and not receiver:
                return f'["length",{arguments[0]}]'
            if name == "get" and receiver:
                return f'["index",{receiver},{arguments[0]}]'
        return f'["call",{quote(name)},{receiver or "null"},{array(arguments)}]'

    # Scopes

    def visit_Lambda(self, node: ast.Lambda) -> str:
        with self.inside(node):
            return _other(self.visit(node.body))

    def visit_ListComp(self, node: Any) -> str:
        first = node.generators[0]
        elements = [node.key, node.value] if isinstance(node, ast.DictComp) else [node.elt]
        with self.inside(node):
            parts = list(map(self.visit, elements))
        # Only the first collection is evaluated in the scope around.
        parts.append(self.visit(first.iter))
        with self.inside(node):
            for loop in node.generators:
                if loop is not first:
                    parts.append(self.visit(loop.iter))
                parts += map(self.condition, loop.ifs)
        return _other(*parts)

    visit_SetComp = visit_DictComp = visit_GeneratorExp = visit_ListComp
