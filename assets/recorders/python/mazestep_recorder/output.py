"""Copying standard output into the recording."""

from __future__ import annotations

import builtins
import sys
from codecs import getincrementaldecoder
from collections.abc import Callable
from functools import wraps
from typing import Any

from .writer import quote

MAX_EVENT_TEXT = 1_000_000


def record_output(emit: Callable[[str], None]) -> None:
    """Taps the bytes under `sys.stdout`, which stays the object that `input` knows."""
    stdout: Any = sys.stdout
    if stdout is None:
        return
    write_bytes, read_line = stdout.buffer.write, builtins.input
    decode = getincrementaldecoder(stdout.encoding)("replace").decode

    def record(text: str) -> None:
        for start in range(0, len(text), MAX_EVENT_TEXT):
            emit(f'["out",{quote(text[start : start + MAX_EVENT_TEXT])}]')

    def write(data: bytes) -> Any:
        written = write_bytes(data)
        record(decode(bytes(data)))
        return written

    @wraps(read_line)
    def prompt_and_read(*args: Any, **named: Any) -> str:
        # On a terminal, the prompt bypasses `sys.stdout`.
        if len(args) == 1 and sys.stdout is stdout and sys.stdin is sys.__stdin__:
            args = (str(args[0]),)
            if sys.stdin and sys.stdin.isatty() and stdout.isatty():
                record(args[0])
        return read_line(*args, **named)

    stdout.reconfigure(write_through=True)
    stdout.buffer.write = write
    builtins.input = prompt_and_read
