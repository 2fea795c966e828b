"""Importing the program's own modules with hooks."""

from __future__ import annotations

import os
import sys
from importlib import machinery
from types import CodeType

from .compiler import Compiler
from .heap import Heap

# The recorder must see the same threads and the same `Enum` as the program.
SHARED = ("threading", "enum")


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


def modules_in(folder: str) -> set[str]:
    """The names under which files and packages in the folder would be imported."""
    try:
        files = os.listdir(folder)
    except OSError:
        return set()
    packages = {name for name in files if os.path.isfile(os.path.join(folder, name, "__init__.py"))}
    return packages | {name[: -len(".py")] for name in files if name.endswith(".py")}


def forget_imports(preloaded: set[str], own_modules: set[str]) -> None:
    """Unloads the recorder, and its libraries too if the program has a module named like one.

    The others go with that one, since in a plain run they would import the program's instead.
    """
    loaded = sys.modules.keys() - preloaded - set(sys.builtin_module_names)
    tops = {name: name.partition(".")[0] for name in loaded}
    is_any_hidden = not own_modules.isdisjoint(tops.values())
    for name, top in tops.items():
        if top == __package__ or top in own_modules or (is_any_hidden and top not in SHARED):
            del sys.modules[name]


def _within(path: str, folder: str) -> bool:
    return os.path.join(path, "").startswith(os.path.join(folder, ""))
