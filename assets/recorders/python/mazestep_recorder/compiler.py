"""Compiling the program's files with hooks, and describing them in the recording."""

from __future__ import annotations

import ast
import os
from importlib.util import decode_source
from types import CodeType
from warnings import catch_warnings, simplefilter

from .depth import room_to_compile
from .expressions import Expressions
from .heap import Heap
from .hooks import Hooks
from .instrument import instrument
from .statements import Statements
from .syntax import link
from .writer import quote


class Compiler:
    def __init__(self, heap: Heap, hooks: Hooks) -> None:
        self._heap, self._hooks = heap, hooks
        # A file can run twice, as the main one does if another imports it.
        self._compiled: dict[tuple[str, bytes], CodeType] = {}
        self._statements = 0
        self._tests = 0

    def compile(self, source: bytes, path: str) -> CodeType:
        """The source must have compiled as it is, which also gave the user its warnings."""
        with self._heap.lock, catch_warnings(), room_to_compile():
            simplefilter("ignore")
            if (path, source) not in self._compiled:
                self._compiled[path, source] = self._compile_anew(source, path)
            return self._compiled[path, source]

    def _compile_anew(self, source: bytes, path: str) -> CodeType:
        file, name, text = len(self._compiled), os.path.basename(path), decode_source(source)
        tree = ast.parse(source, path)
        expressions = Expressions(tree, text, self._tests, self._heap.encode)
        statements = Statements(tree, file, self._statements, expressions)
        tree = instrument(tree, file, statements.numbers, expressions.tests)
        code = link(compile(tree, path, "exec", dont_inherit=True), self._hooks)

        self._hooks.own_files[path] = file
        self._statements += len(statements.numbers)
        self._tests = expressions.next_test
        for event in f'["source",{quote(name)},{quote(text)}]', *statements.events:
            self._heap.emit(event)
        for line in expressions.too_deep[:1]:
            self._heap.note(f"Line {line} of {name} nests too deeply for all of it to be followed.")
        return code
