"""The recording's last event, however the program ends."""

from __future__ import annotations

import atexit
import os
import sys
import threading
from traceback import walk_tb
from typing import Any, NoReturn

from .depth import hide_recorder
from .hooks import Hooks
from .writer import Writer, quote

MAX_MESSAGE = 10_000


class Ending:
    """Written last of all, after the program's threads and its own `atexit` functions."""

    def __init__(self, writer: Writer, hooks: Hooks) -> None:
        self._own_files = hooks.own_files
        self._status = 0
        self._failure = ""
        exit_now, report_thread = os._exit, threading.excepthook

        def close() -> None:
            writer.close(self._failure or f'["end",{self._status}]')

        def close_and_exit(status: int) -> NoReturn:
            self._status = status
            close()
            exit_now(status)

        def thread_failed(failure: Any) -> None:
            hooks.thread_failed()
            if not isinstance(failure.exc_value, SystemExit):
                self._fail(failure.exc_value)
            report_thread(failure)

        def interrupted_at_exit(failure: Any) -> None:
            hide_recorder(failure.exc_value)
            if isinstance(failure.exc_value, KeyboardInterrupt):
                self._fail(failure.exc_value)
            sys.__unraisablehook__(failure)

        atexit.register(close)
        os._exit = close_and_exit
        threading.excepthook = thread_failed
        sys.unraisablehook = interrupted_at_exit

    def raised(self, error: BaseException) -> None:
        """Takes the exception that ended the main module, which must then be raised again."""
        if isinstance(error, SystemExit):
            code = error.code
            self._status = int(code) if isinstance(code, int) else int(code is not None)
            return
        self._fail(error)
        report, traceback = sys.excepthook, error.__traceback__

        # On its way out, the exception gathers the recorder's frames again.
        def report_without_recorder(*_: object) -> None:
            sys.excepthook = report
            report(type(error), error.with_traceback(traceback), traceback)

        sys.excepthook = report_without_recorder

    def _fail(self, error: BaseException) -> None:
        hide_recorder(error)
        if isinstance(error, KeyboardInterrupt):
            self._failure = '["stop","interrupted"]'
            return
        file, line = 0, 1
        for frame, number in walk_tb(error.__traceback__):
            if frame.f_code.co_filename in self._own_files:
                file, line = self._own_files[frame.f_code.co_filename], number or 1
        self._failure = f'["crash","{_kind(error)}",{quote(_message(error))},{file},{line}]'


def _kind(error: BaseException) -> str:
    if isinstance(error, RecursionError):
        return "overflow"
    return "index" if isinstance(error, IndexError) else "other"


def _message(error: BaseException) -> str:
    """The traceback's last line, as far as it is known without running the program's code."""
    plain = [each for each in error.args if type(each) in (str, int, tuple)]
    is_builtin = type(error).__module__ == "builtins" and len(plain) == len(error.args)
    text = str(error) if is_builtin else ", ".join(each for each in plain if type(each) is str)
    return f"{type(error).__name__}: {text}"[:MAX_MESSAGE] if text else type(error).__name__
