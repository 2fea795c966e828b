"""Compiling the program's files with hooks, and describing them in the recording."""

from __future__ import annotations

import ast
import os
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO, TextIOWrapper
from tokenize import detect_encoding
from types import CodeType

from .depth import room_to_compile
from .expressions import Expressions
from .heap import Heap
from .hooks import Hooks
from .instrument import instrument
from .statements import Statements
from .syntax import link
from .writer import quote

# Its first use imports modules, which must happen before the program's folder is on the path.
ast.unparse(ast.Constant(""))


@contextmanager
def _no_warnings() -> Iterator[None]:
    # Python takes its filters from the module of this name, which may be the program's by now.
    displaced = sys.modules.get("warnings")
    sys.modules["warnings"] = warnings
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            yield
    finally:
        if displaced:
            sys.modules["warnings"] = displaced
        else:
            del sys.modules["warnings"]


def _decode(source: bytes) -> str:
    encoding, _ = detect_encoding(BytesIO(source).readline)
    return TextIOWrapper(BytesIO(source), encoding, "replace").read()


class Compiler:
    def __init__(self, heap: Heap, hooks: Hooks, own_modules: set[str]) -> None:
        self._own_modules = own_modules
        self._heap, self._hooks = heap, hooks
        # A file can run twice, as the main one does if another imports it.
        self._compiled: dict[tuple[str, bytes], CodeType] = {}
        self._statements = 0
        self._tests = 0

    def compile(self, source: bytes, path: str) -> CodeType:
        """The source must have compiled as it is, which also gave the user its warnings."""
        with self._heap.lock, _no_warnings(), room_to_compile():
            if (path, source) not in self._compiled:
                self._compiled[path, source] = self._compile_anew(source, path)
            return self._compiled[path, source]

    def _compile_anew(self, source: bytes, path: str) -> CodeType:
        file, name, text = len(self._compiled), os.path.basename(path), _decode(source)
        self._hooks.own_files[path] = file
        self._heap.emit(f'["source",{quote(name)},{quote(text)}]')
        try:
            return self._describe_and_instrument(ast.parse(source, path), text, path, file)
        except (SyntaxError, RecursionError):
            # Hooks add a level of nesting, and Python allows only so many.
            self._heap.note(f"{name} nests too deeply to be followed, so it ran unrecorded.")
            return compile(source, path, "exec", dont_inherit=True)

    def _describe_and_instrument(
        self, tree: ast.Module, text: str, path: str, file: int
    ) -> CodeType:
        expressions = Expressions(tree, text, self._own_modules, self._tests, self._heap.encode)
        statements = Statements(tree, file, self._statements, expressions)
        tree = instrument(tree, file, statements.numbers, expressions.tests, self._heap.encode)
        code = link(compile(tree, path, "exec", dont_inherit=True), self._hooks)

        self._statements += len(statements.numbers)
        self._tests = expressions.next_test
        for event in statements.events:
            self._heap.emit(event)
        for line in expressions.too_deep[:1]:
            place = f"line {line} of {os.path.basename(path)}"
            self._heap.note(f"The expression on {place} is too long to be followed in full.")
        return code
