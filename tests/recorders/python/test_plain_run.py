"""A recorded program behaves as in a plain run, which `record` compares it with."""

import os
import sys
import unittest
from unittest.mock import patch

from support import RecorderTest


class PlainRun(RecorderTest):
    def test_it_sees_its_usual_surroundings(self) -> None:
        source = '''
            """The module."""
            from __future__ import annotations
            import pickle, sys, threading
            class Cell:
                "A class."
                size: list[int]
                def f(self, a: dict[str, int] = {}, *b, c=1, **d):
                    "A method."
                    return sorted(locals()), super().__init__()
            print(sorted(globals()), __name__, __file__, sys.argv, sys.path, __doc__, Cell.__doc__)
            print(Cell.f.__doc__, Cell.f.__annotations__, Cell().f(), threading.active_count())
            print(type(pickle.loads(pickle.dumps(Cell()))), input("Name? "), f"{sys.argv[1]=}")
            sys.stdout.flush(); sys.stdout.buffer.write("é\\n".encode())
        '''
        self.record(source, "two words", stdin="Ada\n")

    def test_its_modules_are_recorded_and_hide_the_librarys(self) -> None:
        for name in "queue.py", "random.py", "json.py", "lab/__init__.py", "lab/cell.py":
            self.write("mine = __name__", name)
        replay = self.record("""
            import queue, random, json, lab.cell, colorsys
            print(queue.mine, random.mine, json.mine, lab.cell.mine)
        """)
        names = ["main.py", "queue.py", "random.py", "json.py", "__init__.py", "cell.py"]
        self.assertEqual([event[1] for event in replay.named("source")], names)
        self.assertEqual(list(self.folder.rglob("__pycache__")), [])

    def test_the_recorder_imports_no_neighbour(self) -> None:
        listing = "import sys; print(*sys.modules)"
        self.write("def size(n):\n    return f'{n > 1}', n is 1", "helper.py")
        at_start = self.execute([sys.executable, "-c", listing])[1].split()
        for name in {name.partition(".")[0] for name in sys.modules} - set(at_start):
            self.write("print('imported', __name__)", f"{name}.py")
        self.write("print('imported', __name__)", "_ast_unparse.py")
        source = "import helper, tokenize, ast\nprint(helper.size(2))"
        self.record(source)
        with patch.dict(os.environ, PYTHONPATH=str(self.folder)):
            self.record(source)

    def test_a_library_imports_a_neighbour_as_usual(self) -> None:
        self.write("print('my own')", "keyword.py")
        self.record("try: import collections\nexcept ImportError as error: print(error.name)")

    def test_a_crash_has_its_usual_traceback(self) -> None:
        self.write("def broken(:", "broken.py")
        self.write("def look(rows):\n    return rows[0][5] + 1", "helper.py")
        for source, expected in [
            ("import helper\nhelper.look([[1]])", ["index", 1, 2]),
            ("a = []\na.pop()", ["index", 0, 2]),
            ("a = []\ntry: a[0] = 1\nexcept IndexError: {}['k']", ["other", 0, 3]),
            ("a = (' x'\n  .strip()\n  .index('y'))", ["other", 0, None]),
            ("class A: __slots__ = ()\nA().x = 1", ["other", 0, 2]),
            ("'abc'[0] = 1", ["other", 0, 1]),
            ("x = 1\nx()", ["other", 0, 2]),
            ("value = 1\nprint(valeu)", ["other", 0, 2]),
            ("input()", ["other", 0, 1]),
            ("import broken", ["other", 0, 1]),
            ("import absent", ["other", 0, 1]),
        ]:
            with self.subTest(source):
                name, kind, _, file, line = self.record(source, status=1).events[-1]
                self.assertEqual([name, kind, file, expected[2] and line], ["crash", *expected])

    def test_a_caught_exception_has_its_usual_traceback(self) -> None:
        self.record("""
            import traceback
            try: [][0]
            except IndexError: traceback.print_exc()
        """)

    def test_the_stack_overflows_at_the_same_depth(self) -> None:
        self.record("""
            import sys, threading
            def down(n, path):
                global deepest
                deepest = n
                path[0] = [(n, [n])]
                down(n + 1, path)
            def measure():
                try: down(0, [0])
                except RecursionError: print(deepest, sys.getrecursionlimit())
            measure()
            for limit in 50, 150, 3000:
                sys.setrecursionlimit(limit)
                measure()
            threading.stack_size(64 << 20)
            threading.Thread(target=measure).start()
        """)

    def test_an_overflow_is_a_crash(self) -> None:
        replay = self.record("def f():\n    f()\nf()", status=1)
        message = "RecursionError: maximum recursion depth exceeded"
        self.assertEqual(replay.events[-1], ["crash", "overflow", message, 0, 2])

    @unittest.skipIf(sys.version_info < (3, 11), "a plain run would exhaust the C stack")
    def test_a_raised_limit_overflows_promptly(self) -> None:
        self.write("""
            import sys
            sys.setrecursionlimit(250_000)
            def f(): f()
            try: f()
            except RecursionError: print("overflow")
        """)
        self.assertEqual(self.execute(self.command), (0, "overflow\n", ""))

    def test_a_threads_crash_is_the_programs(self) -> None:
        replay = self.record("import threading\nthreading.Thread(target=lambda: [][0]).start()")
        self.assertEqual(replay.events[-1][:2], ["crash", "index"])

    def test_a_long_chain_of_conditions_compiles(self) -> None:
        chain = "".join(f"elif n == {n}: print(n)\n" for n in range(300))
        self.record(f"n = 299\nif n < 0: pass\n{chain}")

    def test_finalizers_run_after_the_recording_has_ended(self) -> None:
        self.write("class A:\n    def __del__(self): print([[1]][0])\na = A()")
        self.assertEqual(self.execute(self.command), (0, "[1]\n", ""))
        self.assertEqual(self.replay().events[-1], ["end", 0])

    def test_a_file_that_is_left_open_is_written(self) -> None:
        program = "class A:\n    def f(self): pass\na = A()\na.files = [open('out', 'w')]\n"
        for ending in "pass", "exit()", "a.files[1]":
            with self.subTest(ending):
                self.write(f"{program}a.files[0].write({ending!r})\ndel A\n{ending}")
                self.execute(self.command)
                recorded = (self.folder / "out").read_text()
                self.execute([sys.executable, "main.py"])
                self.assertEqual(recorded, (self.folder / "out").read_text())
        self.write("log = open('out', 'w')\ndef f(): log.write('path')\nf()")
        self.execute(self.command)
        self.assertEqual((self.folder / "out").read_text(), "path")

    def test_an_exit_gives_its_status(self) -> None:
        for source, status in ("", 0), ("exit()", 0), ("exit(3)", 3), ("exit('no')", 1):
            with self.subTest(source):
                self.assertEqual(self.record(source, status=status).events[-1], ["end", status])

    def test_a_syntax_error_records_nothing(self) -> None:
        self.write("if True\n    pass\n")
        status, _, errors = self.execute(self.command)
        self.assertEqual(status, 2)
        self.assertRegex(errors, r'(?s)^  File ".*main.py", line 1.*SyntaxError')
        self.assertFalse(self.recording.exists())
