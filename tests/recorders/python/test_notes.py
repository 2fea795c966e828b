"""Whenever less is recorded, a note says so."""

import sys
import unittest

from support import RecorderTest

NESTED_LOOPS = "".join(f"{' ' * depth}for _ in 'x':\n" for depth in range(20)) + " " * 20 + "pass"
THREADS = """
    import threading
    began, done = threading.Event(), threading.Event()
    def work(): began.set(); done.wait()
    threading.Thread(target=work).start()
    began.wait()
    done.set()
"""


class Notes(RecorderTest):
    def test_each_loss_is_told_once(self) -> None:
        for source, words in [
            ("a = b = [0] * 2_000_000", "Collections of more than"),
            ("a = b = 'x' * 2_000_000", "Strings of more than"),
            ("('x' * 20_000)[0]", "Reads of strings"),
            ("a = (((((((1,),),),),),),)", "Tuples nested"),
            ("class Bag:\n  def __len__(self): return 0\nBag() or Bag()", "a Bag is true"),
            ("print(*(lambda: (yield 1))())", "lambda that yields"),
            ("n = 1\nprint(n" + " + n" * 100 + ")", "line 2 of main.py"),
            (THREADS, "Several threads"),
        ]:
            with self.subTest(source):
                [[_, note]] = self.record(source).named("note")
                self.assertIn(words, note)

    def test_a_file_too_deep_for_hooks_still_runs(self) -> None:
        replay = self.record(f"{NESTED_LOOPS}\nprint('ran')")
        self.assertNotEqual(bool(replay.named("at")), bool(replay.named("note")))

    @unittest.skipUnless(sys.platform == "linux", "limits the address space")
    def test_a_flood_of_output_is_cut_short(self) -> None:
        self.write("for _ in range(1500): print('x' * 1_000_000)")
        capped = ["sh", "-c", 'ulimit -v 1048576; exec "$@" >/dev/null', "sh", *self.command]
        self.assertEqual(self.execute(capped), (0, "", ""))
        replay = self.replay()
        self.assertEqual(sum(len(event[1]) for event in replay.named("out")), 16_000_000)
        self.assertEqual(len(replay.named("note")), 1)
        self.assertEqual(replay.events[-1], ["end", 0])
