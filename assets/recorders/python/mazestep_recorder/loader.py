"""Importing the program's own modules with hooks."""

from __future__ import annotations

import os
import sys
from importlib import machinery
from types import CodeType

from .compiler import Compiler
from .heap import Heap


def instrument_imports(folder: str, heap: Heap, compiler: Compiler) -> None:
    """Has modules under `folder` compiled with hooks, and never cached."""

    class Loader(machinery.SourceFileLoader):
        def get_code(self, fullname: str) -> CodeType:
            source = self.get_data(self.path)
            compile(source, self.path, "exec", dont_inherit=True)
            heap.own_modules.add(fullname)
            return compiler.compile(source, self.path)

    # Python itself, or a virtual environment, may be installed under the folder.
    libraries = [each for each in map(os.path.realpath, sys.path[1:]) if not _within(folder, each)]

    def find_in(path: str) -> machinery.FileFinder:
        real = os.path.realpath(path)
        is_library = any(_within(real, library) for library in libraries)
        if is_library or not _within(real, folder) or not os.path.isdir(real):
            raise ImportError("not one of the program's folders")
        return machinery.FileFinder(
            path,
            (machinery.ExtensionFileLoader, machinery.EXTENSION_SUFFIXES),
            (Loader, machinery.SOURCE_SUFFIXES),
            (machinery.SourcelessFileLoader, machinery.BYTECODE_SUFFIXES),
        )

    sys.path_hooks.insert(0, find_in)
    sys.path_importer_cache.clear()


def forget_imports(preloaded: set[str], folder: str) -> None:
    """Unloads the recorder, and what it imported that a module in `folder` would have hidden."""
    for name in set(sys.modules) - preloaded:
        top = name.partition(".")[0]
        files = (os.path.join(folder, top + ".py"), os.path.join(folder, top, "__init__.py"))
        if top == __package__ or any(map(os.path.isfile, files)):
            del sys.modules[name]


def _within(path: str, folder: str) -> bool:
    return os.path.join(path, "").startswith(os.path.join(folder, ""))
