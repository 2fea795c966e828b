"""Runs a program plainly and under the recorder, and replays what was recorded."""

from __future__ import annotations

import json
import os
import subprocess
import sys
import tempfile
import textwrap
import unittest
from pathlib import Path
from typing import Any

RECORDER = Path(__file__).resolve().parents[3] / "assets/recorders/python/record.py"
Event = list[Any]


class Replay:
    """Applies a recording's events, and fails on any that breaks the format's rules."""

    def __init__(self, text: str) -> None:
        header, *self.events = map(json.loads, text.splitlines())
        assert header == {"mazestep": "recording", "version": 2, "language": "python"}
        self._objects: list[Any] = []
        self._globals: dict[str, Any] = {}
        self.statements: list[Event] = []
        self.tests: list[Event] = []
        depth = 0
        for event in self.events:
            self._apply(*event)
            depth += (event[0] == "call") - (event[0] in ("return", "unwind"))
            assert depth >= 0
        self.open_calls = depth

    def named(self, *names: str) -> list[Event]:
        return [event for event in self.events if event[0] in names]

    def variable(self, name: str) -> Any:
        """A global's last value, with references followed."""
        return self._resolve(self._globals[name])

    def _value(self, value: Any) -> Any:
        if isinstance(value, list):
            return tuple(map(self._value, value))
        if isinstance(value, dict) and "ref" in value:
            assert 1 <= value["ref"] <= len(self._objects), "a reference before its object"
            return frozenset([value["ref"]])
        return f"<{value['opaque']}>" if isinstance(value, dict) else value

    def _resolve(self, value: Any) -> Any:
        if isinstance(value, frozenset):
            return self._resolve(self._objects[min(value) - 1])
        if isinstance(value, dict):
            return {key: self._resolve(item) for key, item in value.items()}
        return type(value)(map(self._resolve, value)) if type(value) in (list, tuple) else value

    def _find_tests(self, part: Any) -> None:
        if isinstance(part, list):
            if part[:1] == ["test"]:
                assert part[1] == len(self.tests)
                self.tests.append(part)
            for inner in part:
                self._find_tests(inner)

    def _apply(self, name: str, *args: Any) -> None:
        if name == "statement":
            assert args[0] == len(self.statements)
            assert args[4] is None or args[4] < args[0]
            self.statements.append(list(args))
            self._find_tests([*args[6], args[7]])
        elif name == "at":
            assert args[0] < len(self.statements)
        elif name == "test":
            assert args[0] < len(self.tests)
            self._value(list(args[2:]))
        elif name == "global":
            self._globals[args[0]] = self._value(args[1])
        elif name == "new":
            number, kind, _, content = args
            assert number == len(self._objects) + 1
            items = self._value([*map(list, content.items())] if kind == "object" else content)
            pairs = [(key, True) for key in items] if kind == "set" else items
            self._objects.append(list(items) if kind == "list" else dict(pairs))
        elif name == "put":
            target, key = self._objects[args[0] - 1], self._value(args[1])
            if isinstance(target, dict) or -len(target) <= key < len(target):
                target[key] = self._value(args[2])
        elif name == "drop":
            del self._objects[args[0] - 1][self._value(args[1])]
        elif name == "splice":
            target, index, count = self._objects[args[0] - 1], args[1], args[2]
            assert 0 <= index <= index + count <= len(target)
            target[index : index + count] = self._value(args[3])


class RecorderTest(unittest.TestCase):
    def setUp(self) -> None:
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name).resolve() / "student"
        self.recording = self.folder.with_name("recording.jsonl")
        self.command = [sys.executable, str(RECORDER), str(self.recording), "main.py"]
        self.output = ""

    def write(self, source: str, name: str = "main.py") -> None:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(source).lstrip("\n"), encoding="utf-8")

    def execute(self, command: list[str], stdin: str = "") -> tuple[int, str, str]:
        done = subprocess.run(
            command,
            cwd=self.folder,
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            env={**os.environ, "PYTHONIOENCODING": "utf-8"},
            timeout=120,
        )
        return done.returncode, done.stdout, done.stderr

    def record(self, source: str, *args: str, stdin: str = "", status: int = 0) -> Replay:
        """Its recording, once its output, errors and status have matched a plain run's."""
        self.maxDiff = None
        self.write(source)
        recorded = self.execute([*self.command, *args], stdin)
        plain = self.execute([sys.executable, "-B", "main.py", *args], stdin)
        self.assertEqual(recorded[2], plain[2])
        self.assertEqual(recorded[:2], plain[:2])
        self.assertEqual(plain[0], status, plain[2])
        replay, self.output = self.replay(), plain[1]
        self.assertEqual("".join(event[1] for event in replay.named("out")), self.output)
        self.assertEqual(replay.named("end", "crash", "stop"), replay.events[-1:])
        self.assertEqual(replay.open_calls, 0)
        return replay

    def replay(self) -> Replay:
        return Replay(self.recording.read_text(encoding="utf-8"))
