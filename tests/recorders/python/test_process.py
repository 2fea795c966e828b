"""The recorder as a process: tailed, interrupted, on a terminal, and orphaned."""

from __future__ import annotations

import os
import signal
import subprocess
import sys
import time
import unittest
from typing import Any

from support import RecorderTest

PATIENCE_SECONDS = 30


@unittest.skipIf(sys.platform == "win32", "needs signals and pseudo-terminals")
class Process(RecorderTest):
    def start(self, command: list[str], **streams: Any) -> subprocess.Popen[bytes]:
        def accept_interrupts() -> None:
            signal.signal(signal.SIGINT, signal.SIG_DFL)

        process = subprocess.Popen(
            command, cwd=self.folder, preexec_fn=accept_interrupts, **streams
        )
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        return process

    def await_event(self, event: str) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (self.recording.exists() and event in self.recording.read_text()):
            self.assertLess(time.monotonic(), deadline, f"no {event} was written")
            time.sleep(0.01)

    def test_a_prompt_on_a_terminal_is_written_while_it_waits(self) -> None:
        self.write("name = input('Name? ')")
        keyboard, terminal = os.openpty()
        self.addCleanup(os.close, keyboard)
        self.addCleanup(os.close, terminal)
        process = self.start(self.command, stdin=terminal, stdout=terminal, stderr=terminal)
        self.await_event('["out","Name? "]')
        os.write(keyboard, b"Ada\n")
        self.assertEqual(process.wait(PATIENCE_SECONDS), 0)
        self.assertEqual(self.replay().variable("name"), "Ada")
        self.assertEqual(self.replay().named("out"), [["out", "Name? "]])

    def test_ctrl_c_stops_an_endless_loop(self) -> None:
        self.write("while True:\n    cell = [[0]]")
        process = self.start(self.command, stderr=subprocess.PIPE)
        self.await_event('["at",1]')
        process.send_signal(signal.SIGINT)
        errors = process.communicate(timeout=PATIENCE_SECONDS)[1].decode()
        self.assertEqual(process.returncode, -signal.SIGINT)
        self.assertNotIn("mazestep_recorder", errors)
        self.assertEqual(self.replay().events[-1], ["stop", "interrupted"])

    def test_an_immediate_exit_is_written(self) -> None:
        self.write("import os\nos._exit(4)")
        self.assertEqual(self.execute(self.command)[0], 4)
        self.assertEqual(self.replay().events[-1], ["end", 4])

    def test_it_and_its_children_end_with_its_parent(self) -> None:
        self.write("""
            import subprocess, time
            child = subprocess.Popen(["sleep", "60"])
            time.sleep(60)
        """)
        launch = "import subprocess, sys; subprocess.run(sys.argv[1:])"
        parent = self.start([sys.executable, "-c", launch, *self.command], stdout=subprocess.PIPE)
        self.await_event('["at",2]')
        parent.kill()
        # The pipe closes only when every process that inherited it has ended.
        self.assertEqual(parent.communicate(timeout=PATIENCE_SECONDS)[0], b"")
