"""Adds calls of the hooks to a module's syntax tree, keeping every position in the source."""

from __future__ import annotations

import ast
from collections.abc import Callable, Iterable
from typing import Any

from .calls import Site, call_template
from .conditions import report_comparison, report_truth
from .expressions import Test
from .syntax import (
    REREADABLE,
    Function,
    Scope,
    hook,
    hook_statement,
    parameters,
    preamble_length,
    suspends,
    target_names,
)
from .writer import quote

# The program can read annotations back as text, and a pattern may hold no call.
_UNTOUCHED = ("annotation", "returns", "pattern", "type_params")


def instrument(
    module: ast.Module,
    file: int,
    statements: dict[ast.AST, int],
    tests: dict[ast.AST, Test],
    encode: Callable[[object], str],
) -> ast.Module:
    instrumenter = _Instrumenter(module, file, statements, tests, encode)
    return ast.fix_missing_locations(instrumenter.module(module))


class _Instrumenter(ast.NodeTransformer):
    def __init__(
        self,
        module: ast.Module,
        file: int,
        statements: dict[ast.AST, int],
        tests: dict[ast.AST, Test],
        encode: Callable[[object], str],
    ) -> None:
        self._file = file
        self._statements = statements
        self._tests = tests
        self._encode = encode
        self._scope = Scope(module)

    def module(self, node: ast.Module) -> ast.Module:
        if node.body:
            template = call_template(f'["call","<module>",{self._file},1,', ())
            self._wrap_body(node, [hook_statement("enter", node.body[0], template)])
        return node

    def visit(self, node: ast.AST) -> Any:
        visited, test = super().visit(node), self._tests.get(node)
        return (
            report_truth(visited, test) if test and not isinstance(node, ast.Compare) else visited
        )

    def generic_visit(self, node: ast.AST, skip: str = "") -> Any:
        for name, child in ast.iter_fields(node):
            if name in _UNTOUCHED or name == skip:
                continue
            if isinstance(child, ast.AST):
                setattr(node, name, self.visit(child))
            elif isinstance(child, list) and child and isinstance(child[0], ast.stmt):
                setattr(node, name, self._block(child))
            elif isinstance(child, list):
                child[:] = [self.visit(e) if isinstance(e, ast.AST) else e for e in child]
        return node

    def _at(self, node: ast.stmt) -> ast.expr:
        return hook("at", node, f'["at",{self._statements[node]}]')

    def _block(self, statements: list[ast.stmt]) -> list[ast.stmt]:
        block: list[ast.stmt] = []
        for statement in statements:
            if not isinstance(statement, (ast.While, ast.Global, ast.Nonlocal)):
                block.append(ast.copy_location(ast.Expr(self._at(statement)), statement))
            visited = self.visit(statement)
            block += visited if isinstance(visited, list) else [visited]
        return block

    def _reports(self, names: Iterable[str], place: ast.AST) -> list[ast.stmt]:
        calls = (self._scope.report(name, ast.Name(name, ast.Load()), place) for name in names)
        return [ast.copy_location(ast.Expr(call), place) for call in calls]

    # Scopes

    def _site(self, node: Function) -> Site:
        name = getattr(node, "name", "<lambda>")
        return f'["call",{quote(name)},{self._file},{node.lineno},', parameters(node)

    def _entry(self, node: Function) -> ast.expr:
        event, names = self._site(node)
        arguments = [ast.Name(each, ast.Load()) for each in names]
        return hook("enter", node, call_template(event, names), *arguments)

    def _split_body(self, node: Any) -> tuple[list[ast.stmt], list[ast.stmt]]:
        """A scope's preamble, and the rest of its body, instrumented."""
        outer, self._scope = self._scope, Scope(node)
        split = preamble_length(node.body)
        rest = self._block(node.body[split:])
        self._scope = outer
        return node.body[:split], rest

    def _wrap_body(self, node: Any, entry: list[ast.stmt]) -> None:
        last = node.body[-1]
        preamble, body = self._split_body(node)
        body.append(hook_statement("no_result", last))
        failure = ast.ExceptHandler(None, None, [hook_statement("failed", last), ast.Raise()])
        guarded = ast.Try(body, [failure], [], [hook_statement("leave", last)])
        node.body = [*preamble, *entry, ast.copy_location(guarded, last)]

    def visit_FunctionDef(self, node: ast.FunctionDef | ast.AsyncFunctionDef) -> ast.AST:
        entry: list[ast.stmt] = [ast.copy_location(ast.Expr(self._entry(node)), node)]
        if suspends(node):
            entry.append(hook_statement("resumable", node, self._site(node)))
        self._wrap_body(self.generic_visit(node, skip="body"), entry)
        return node

    visit_AsyncFunctionDef = visit_FunctionDef

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        if suspends(node):
            said = hook(
                "note", node, f"The lambda that yields, on line {node.lineno}, is not followed."
            )
            return ast.copy_location(ast.BoolOp(ast.Or(), [said, node]), node)
        self.generic_visit(node, skip="body")
        outer, self._scope = self._scope, Scope(node)
        node.body = hook("leave_lambda", node, self._entry(node), self.visit(node.body))
        self._scope = outer
        return node

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        preamble, body = self._split_body(self.generic_visit(node, skip="body"))
        node.body = preamble + body
        return node

    def visit_TypeAlias(self, node: ast.AST) -> ast.AST:
        return node

    def visit_Global(self, node: ast.Global | ast.Nonlocal) -> ast.AST:
        reporter = "static" if isinstance(node, ast.Global) else "outer"
        self._scope.declared.update(dict.fromkeys(node.names, reporter))
        return node

    visit_Nonlocal = visit_Global

    # Control

    def visit_Return(self, node: ast.Return) -> list[ast.stmt]:
        if node.value is None:
            return [hook_statement("no_result", node), node]
        node.value = hook("result", node.value, self.visit(node.value))
        return [node]

    def visit_Yield(self, node: ast.Yield | ast.YieldFrom | ast.Await) -> ast.AST:
        before = "suspend" if isinstance(node, ast.Yield) else "delegate"
        node.value = hook(before, node, node.value and self.visit(node.value))
        return hook("resume", node, node)

    visit_YieldFrom = visit_Await = visit_Yield

    def _loop(self, node: ast.While | ast.For | ast.AsyncFor) -> None:
        self._scope.loops.append(node)
        node.body = self._block(node.body)
        self._scope.loops.pop()
        self.generic_visit(node, skip="body")

    def _next_turn(self, loop: ast.stmt) -> list[ast.stmt]:
        """A `for` has no condition to report its line, so each way back to it does."""
        if isinstance(loop, ast.While):
            return []
        return [ast.copy_location(ast.Expr(self._at(loop)), loop)]

    def visit_While(self, node: ast.While) -> ast.AST:
        self._loop(node)
        node.test = ast.copy_location(ast.BoolOp(ast.Or(), [self._at(node), node.test]), node.test)
        return node

    def visit_For(self, node: ast.For | ast.AsyncFor) -> ast.AST:
        self._loop(node)
        reports = self._reports(target_names(node.target), node)
        node.body = reports + node.body + self._next_turn(node)
        return node

    visit_AsyncFor = visit_For

    def visit_Continue(self, node: ast.Continue) -> list[ast.stmt]:
        return [*self._next_turn(self._scope.loops[-1]), node]

    def visit_Try(self, node: Any) -> Any:
        self.generic_visit(node)
        if node.finalbody:
            node.finalbody.insert(0, hook_statement("caught", node.finalbody[0]))
        return node

    visit_TryStar = visit_Try

    def visit_ExceptHandler(self, node: ast.ExceptHandler) -> ast.AST:
        self.generic_visit(node)
        reports = self._reports([node.name] if node.name else [], node)
        node.body[:0] = [hook_statement("caught", node), *reports]
        return node

    # Variables

    def visit_Assign(self, node: ast.Assign | ast.AugAssign | ast.AnnAssign) -> list[ast.stmt]:
        if node.value is None:
            return [node]
        targets = node.targets if isinstance(node, ast.Assign) else [node.target]
        names = [name for target in targets for name in target_names(target)]
        self.generic_visit(node)
        if isinstance(node, ast.AugAssign) and isinstance(node.target, ast.Subscript):
            node.target.value = hook("updated", node.target.value, node.target.value)
        return [node, *self._reports(names, node)]

    visit_AugAssign = visit_AnnAssign = visit_Assign

    def visit_NamedExpr(self, node: ast.NamedExpr) -> ast.AST:
        node.value = self._scope.report(node.target.id, self.visit(node.value), node)
        return node

    def visit_With(self, node: ast.With | ast.AsyncWith) -> ast.AST:
        self.generic_visit(node)
        names = [name for item in node.items for name in target_names(item.optional_vars)]
        node.body[:0] = self._reports(names, node)
        return node

    visit_AsyncWith = visit_With

    def visit_match_case(self, node: Any) -> Any:
        self.generic_visit(node)
        node.body[:0] = self._reports(target_names(node.pattern), node.pattern)
        return node

    # Objects

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.generic_visit(node)
        if not isinstance(node.ctx, ast.Load):
            node.value = hook("assigned", node.value, node.value)
        elif isinstance(node.slice, REREADABLE):
            node.value = hook("indexed_at", node.value, node.value, node.slice)
        else:
            node.value = hook("indexed", node.value, node.value)
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.ctx, ast.Store):
            node.value = hook("owner", node.value, node.value)
        return node

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        self.generic_visit(node)
        return report_comparison(node, self._tests.get(node), self._encode)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        # In a chain of methods over several lines, a hook would move the line of an error.
        if node.func.lineno == node.func.end_lineno:
            node.func = hook("callee", node.func, node.func)
        return node
