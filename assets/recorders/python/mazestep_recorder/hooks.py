"""Hooks for statements, variables and calls."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from sys import _getframe, exc_info
from types import (
    BuiltinFunctionType,
    CodeType,
    CoroutineType,
    FrameType,
    FunctionType,
    GeneratorType,
    ModuleType,
)
from typing import Any, TypeVar

from .calls import RETURN, UNWIND, Call, Site, ThreadState, call_template
from .depth import RecursionLimit, hide_recorder
from .heap import Heap
from .outcomes import Outcomes
from .writer import quote_short

T = TypeVar("T")

DEFINITIONS = (FunctionType, BuiltinFunctionType, ModuleType, type)
# Even with library frames between its calls, a thread this many times short of the limit is safe.
FAR_FROM_LIMIT = 8


class Hooks(Outcomes):
    """The recording has one stack for all threads. Only its top call's statements are written."""

    def __init__(self, heap: Heap, recursion: RecursionLimit) -> None:
        self._threads = 0
        super().__init__(heap, ThreadState(self._thread_began), [Call(_getframe(), None)])
        self._thread.is_main = True
        # While there is one thread, the commonest hook need not be Python code.
        self.at: Callable[[str], None] = heap.emit
        self.own_files: dict[str, int] = {}
        self._recursion = recursion
        self._resumable: dict[CodeType, Site] = {}

    def local(self, quoted_name: str, value: T) -> T:
        if self._thread.call is self._stack[-1]:
            self._emit(f'["var",{quoted_name},{self._encode(value)}]')
        return value

    def outer(self, name: str, value: T) -> T:
        """For a `nonlocal`, which the callers that share it learn of as calls end."""
        self._thread.call.outer_writes[name] = self._encode(value)
        return self.local(quote_short(name), value)

    def static(self, name: str, value: T) -> T:
        if not issubclass(type(value), DEFINITIONS):
            self._emit(f'["global",{quote_short(name)},{self._encode(value)}]')
        return value

    def enter(self, template: str, *arguments: object) -> None:
        if self._thread.call.depth * FAR_FROM_LIMIT > self._recursion.limit:
            self._recursion.check(self._thread.is_main)
        self._open(_getframe(1), template, arguments)

    def result(self, value: T) -> T:
        self._thread.call.ending = f'["return",{self._encode(value)}]'
        return value

    def no_result(self) -> None:
        self._thread.call.ending = RETURN

    def failed(self) -> None:
        call = self._surface(_getframe(1))
        if call:
            call.ending = UNWIND

    def leave(self) -> None:
        frame = _getframe(1)
        if self._thread.call.frame is frame or self._surface(frame):
            self._close()

    def leave_lambda(self, _entered: None, value: T) -> T:
        if self._surface(_getframe(1)):
            self.result(value)
            self._close()
        return value

    def caught(self) -> None:
        """Begins each `except` and `finally`, before the program can look at the exception."""
        hide_recorder(exc_info()[1])
        self._wake(_getframe(1))
        self._surface(_getframe(1))

    def resumable(self, site: Site) -> None:
        """Follows `enter` in a generator or coroutine."""
        self._resumable[_getframe(1).f_code] = site

    def suspend(self, value: T) -> T:
        """Before `yield value`."""
        self._sleep(_getframe(1), f'["return",{self._encode(value)}]')
        return value

    def delegate(self, inner: Any) -> Any:
        """Before `yield from inner` or `await inner`. Our own `inner` says when it suspends."""
        kind = type(inner)
        code = inner.gi_code if kind is GeneratorType else kind is CoroutineType and inner.cr_code
        if code and code.co_filename in self.own_files and code.co_name != "<genexpr>":
            self._thread.call.delegates = True
        else:
            self._sleep(_getframe(1), RETURN)
        return inner

    def resume(self, value: T) -> T:
        self._wake(_getframe(1))
        self._thread.call.delegates = False
        return value

    def thread_failed(self) -> None:
        while self._thread.call.depth:
            self._close()

    def _thread_began(self) -> None:
        self._threads += 1
        if self._threads > 1:
            self.at = self._at_among_threads

    def _at_among_threads(self, event: str) -> None:
        if self._thread.call is self._stack[-1]:
            self._emit(event)
        else:
            self.note("Several threads ran at once, and only one at a time is followed.")

    def _open(self, frame: FrameType, template: str, arguments: Iterable[object]) -> None:
        # A loop is quicker here than `map` or a comprehension.
        texts: tuple[str, ...] = ()
        for argument in arguments:
            texts += (self._encode(argument),)
        call = self._thread.call = Call(frame, self._thread.call)
        self._stack.append(call)
        self._emit(template % texts)

    def _close(self) -> None:
        call, stack = self._thread.call, self._stack
        caller = self._thread.call = call.caller
        call.frame = None
        # A call that ends under another thread's calls is written once they have ended.
        while stack[-1].frame is None:
            self._emit(stack.pop().ending)
        if call.outer_writes and caller.frame and caller is stack[-1]:
            code = caller.frame.f_code
            for name, text in call.outer_writes.items():
                if name in code.co_cellvars or name in code.co_freevars:
                    self._emit(f'["var",{quote_short(name)},{text}]')
                if name not in code.co_cellvars:
                    caller.outer_writes[name] = text

    def _surface(self, frame: FrameType) -> Call | None:
        """The frame's call, after closing any above it: a lambda cannot report its own failure."""
        call = self._thread.call
        while call.frame is not frame:
            if not call.depth:
                return None
            call = call.caller
        while self._thread.call is not call:
            self._close()
        return call

    def _sleep(self, frame: FrameType, ending: str) -> None:
        call = self._surface(frame)
        while call:
            call.ending = ending
            self._close()
            call = call.caller if call.caller.delegates else None

    def _wake(self, frame: FrameType | None) -> None:
        """Opens a call for a resumed frame, and for each that resumed it by delegation."""
        asleep = []
        while frame and frame is not self._thread.call.frame and frame.f_code in self._resumable:
            asleep.append(frame)
            frame = frame.f_back
        if asleep and self._surface(asleep[0]):
            return
        for frame in reversed(asleep):
            event, parameters = self._resumable[frame.f_code]
            variables = dict(frame.f_locals)
            arguments = {name: variables.pop(name) for name in parameters if name in variables}
            self._open(frame, call_template(event, tuple(arguments)), arguments.values())
            self._thread.call.delegates = frame is not asleep[0]
            for name, value in variables.items():
                if name not in frame.f_code.co_freevars:
                    self.local(quote_short(name), value)
