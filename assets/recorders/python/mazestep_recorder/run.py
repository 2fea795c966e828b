"""Running the program as `python PROGRAM ARGS` would."""

from __future__ import annotations

import atexit
import builtins
import os
import sys
from importlib.machinery import SourceFileLoader
from types import ModuleType
from typing import NoReturn

from .compiler import Compiler
from .depth import RecursionLimit
from .ending import Ending
from .heap import Heap
from .hooks import Hooks
from .loader import forget_imports, instrument_imports, modules_in
from .notebook import cells
from .output import record_output
from .writer import Writer


def main(preloaded: set[str], search_path: list[str]) -> None:
    """Takes the modules and the libraries' folders that Python had before the recorder began."""
    if len(sys.argv) < 3:
        _refuse("usage: python record.py RECORDING PROGRAM [ARGS...]")
    recording, program = sys.argv[1:3]
    path = os.path.join(os.getcwd(), program)
    parts = _read_program(path)
    try:
        writer = Writer(recording)
    except OSError as error:
        _refuse(f"cannot write the recording {recording}: {error.strerror}")

    heap, recursion = Heap(writer), RecursionLimit()
    hooks = Hooks(heap, recursion)
    folder = os.path.dirname(os.path.realpath(path))
    own_modules = modules_in(folder)
    compiler = Compiler(heap, hooks, own_modules)
    codes = [compiler.compile(source, name) for source, name in parts]
    atexit.register(heap.release)
    ending = Ending(writer, hooks)

    del sys.argv[:2]
    sys.path[:] = folder, *search_path
    instrument_imports(folder, heap, compiler)
    forget_imports(preloaded, own_modules)
    record_output(heap)
    recursion.install()
    _new_main_module(path)
    try:
        for code in codes:
            # A name for these variables would keep them alive, and the program's files unwritten.
            exec(code, vars(sys.modules["__main__"]))
    except BaseException as error:
        ending.raised(error)
        raise


def _read_program(path: str) -> list[tuple[bytes, str]]:
    """The source and the name of each part that is to run."""
    try:
        with open(path, "rb") as file:
            source = file.read()
        parts = cells(source, path) if _is_notebook(path) else [(source, path)]
        for part, name in parts:
            compile(part, name, "exec", dont_inherit=True)
    except OSError as error:
        _refuse(f"cannot read {path}: {error.strerror}")
    except (SyntaxError, ValueError) as error:
        sys.excepthook(type(error), error.with_traceback(None), None)
        sys.exit(2)
    return parts


def _is_notebook(path: str) -> bool:
    return path.lower().endswith(".ipynb")


def _new_main_module(path: str) -> None:
    module = sys.modules["__main__"] = ModuleType("__main__")
    module.__loader__ = SourceFileLoader("__main__", path)
    vars(module).update(__builtins__=builtins, __file__=path, __cached__=None)
    if _is_notebook(path):
        vars(module).update(display=print)
    # Since 3.14, Python makes a module's annotations only when they are asked for.
    if sys.version_info < (3, 14):
        module.__annotations__ = {}


def _refuse(message: str) -> NoReturn:
    print(message, file=sys.stderr)
    sys.exit(2)
