"""The events of lines, calls and variables."""

import sys
import unittest

from support import RECORDER, RecorderTest, Replay


def calls(replay: Replay) -> list[object]:
    """The calls and their endings inside the main module, in brief."""
    events = replay.named("call", "return", "unwind")[1:-1]
    return [(e[1], e[4]) if e[0] == "call" else e for e in events]


class Events(RecorderTest):
    def test_the_example_of_the_format(self) -> None:
        page = (RECORDER.parents[3] / "docs/recordings.md").read_text(encoding="utf-8")
        example = Replay(page.split("```json\n")[1].split("```")[0]).events
        example[0][1] = "main.py"
        self.assertEqual(self.record(example[0][2]).events, example)

    def test_conditions_have_their_own_lines(self) -> None:
        replay = self.record("""
            for n in (1, 2):
                if n == 1:
                    continue
                elif n == 2:
                    pass
            while n > 1:
                n -= 1
        """)
        lines = [replay.statements[number][2] for _, number in replay.named("at")]
        self.assertEqual(lines, [1, 2, 3, 1, 2, 4, 5, 1, 6, 7, 6])

    def test_returns_tell_none_from_nothing(self) -> None:
        replay = self.record("""
            def f(n):
                if n == 0: return
                if n == 1: return None
                if n == 2:
                    try: return 7
                    finally: 1 / 0
            for n in range(4):
                try: f(n)
                except ZeroDivisionError: pass
        """)
        self.assertEqual(
            calls(replay)[1::2], [["return"], ["return", None], ["unwind"], ["return"]]
        )

    def test_a_yield_returns_through_every_delegation(self) -> None:
        replay = self.record("""
            def down(n):
                if n: yield from down(n - 1)
                else: yield "end"
            print(list(down(1)))
        """)
        both = [("down", {"n": 1}), ("down", {"n": 0})]
        yielded, ended = ["return", "end"], ["return"]
        self.assertEqual(calls(replay), [*both, yielded, yielded, *both, ended, ended])

    def test_generators_that_are_closed_dropped_or_awaited_stay_balanced(self) -> None:
        self.record("""
            import asyncio, contextlib
            def count():
                try:
                    yield from [1, 2]
                finally:
                    print("closed")
            def outer():
                yield from count()
            for make in count, outer:
                g = make(); next(g); g.close()
                print(next(make()))
            @contextlib.contextmanager
            def guard():
                try: yield
                except KeyError: print("caught")
            with guard(): {}[1]
            async def ticks():
                for n in range(2):
                    await asyncio.sleep(0)
                    yield n
            async def task(name):
                async for n in ticks(): print(name, n)
            async def main():
                await asyncio.gather(task("a"), task("b"))
            asyncio.run(main())
        """)

    def test_a_failing_lambda_unwinds(self) -> None:
        replay = self.record("""
            f = lambda n: 1 // n
            try: f(1), f(0)
            except ZeroDivisionError: pass
        """)
        expected = [("<lambda>", {"n": 1}), ["return", 1], ("<lambda>", {"n": 0}), ["unwind"]]
        self.assertEqual(calls(replay), expected)

    def test_variables_go_to_their_scopes(self) -> None:
        replay = self.record("""
            import math
            class Maze: size = 3
            def outer():
                global total
                found = False
                def inner():
                    nonlocal found
                    found = True
                inner()
                total = (half := 2) * 2
                Maze.size += 1
            alias = outer
            alias()
        """)
        expected = [
            ["global", "Maze.size", 3],
            ["var", "found", False],
            ["var", "found", True],
            ["var", "found", True],
            ["var", "half", 2],
            ["global", "total", 4],
            ["global", "Maze.size", 4],
        ]
        self.assertEqual(replay.named("var", "global"), expected)

    @unittest.skipIf(sys.version_info < (3, 10), "match needs Python 3.10")
    def test_match_binds_variables(self) -> None:
        replay = self.record("""
            import math
            match {"at": (1, 2, 3)}:
                case math.pi | 0: pass
                case {"at": [int(r), *more] as whole} if r: pass
        """)
        values = [replay.variable(name) for name in ("r", "more", "whole")]
        self.assertEqual(values, [1, [2, 3], (1, 2, 3)])

    def test_a_search_in_a_thread_that_outlives_the_module(self) -> None:
        replay = self.record("""
            import threading
            started = threading.Event()
            def search(n):
                started.set()
                threading.main_thread().join()
                return n and search(n - 1)
            threading.Thread(target=search, args=(1,)).start()
            started.wait()
        """)
        expected = [("search", {"n": 1}), ("search", {"n": 0}), ["return", 0], ["return", 0]]
        self.assertEqual(calls(replay), expected)
