"""Copying standard output into the recording."""

from __future__ import annotations

import builtins
import sys
from codecs import getincrementaldecoder
from functools import wraps
from typing import Any

from .heap import MAX_TEXT, Heap

# A reader keeps all of the output in memory.
MAX_OUTPUT = 16_000_000


def record_output(heap: Heap) -> None:
    """Taps the bytes under `sys.stdout`, which stays the object that `input` knows."""
    stdout: Any = sys.stdout
    if stdout is None:
        return
    write_bytes, read_line = stdout.buffer.write, builtins.input
    decode = getincrementaldecoder(stdout.encoding)("replace").decode

    room = MAX_OUTPUT

    def record(text: str) -> None:
        for start in range(0, len(text), MAX_TEXT):
            heap.emit(f'["out",{heap.encode(text[start : start + MAX_TEXT])}]')

    def write(data: bytes) -> Any:
        nonlocal room
        written, given = write_bytes(data), bytes(data)
        if room:
            record(decode(given[:room]))
        if len(given) > room:
            heap.note(f"Only the first {MAX_OUTPUT // 1_000_000} MB of the output is recorded.")
        room = max(0, room - len(given))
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
