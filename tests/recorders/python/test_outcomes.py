"""The events of tests, which must not change what the program does."""

from __future__ import annotations

import sys

from support import Event, RecorderTest, Replay


def outcomes(replay: Replay) -> list[Event]:
    return [[replay.tests[event[1]][3], *event[2:]] for event in replay.named("test")]


class Outcomes(RecorderTest):
    def test_a_chain_stops_at_its_first_false_link(self) -> None:
        replay = self.record("""
            def say(n): print(n); return n
            for r in -1, 1, 2: 0 <= say(r) < say(2)
        """)
        low, high = "0 <= say(r)", "say(r) < say(2)"
        expected = [[low, False, 0, -1], [low, True, 0, 1], [high, True, 1, 2]]
        self.assertEqual(outcomes(replay), [*expected, [low, True, 0, 2], [high, False, 2, 2]])

    def test_operands_survive_recursion_and_failure(self) -> None:
        replay = self.record("""
            def f(n): return n + 1 if n == 0 else n > f(n - 1)
            f(2)
            for text in "x", "1":
                try: len(text) == int(text)
                except ValueError: pass
        """)
        compared = [each[1:] for each in outcomes(replay) if each[0] != "n == 0"]
        self.assertEqual(compared, [[False, 1, 1], [True, 2, False], [True, 1, 1]])

    def test_a_list_that_is_written_out_is_no_object(self) -> None:
        replay = self.record("r = 1\nr in ['#', 'X'], [r, 0] in [[1, 0]], r not in {r}")
        expected = [[False, 1, ["#", "X"]], [True, [1, 0], [[1, 0]]], [False, 1, [1]]]
        self.assertEqual([each[1:] for each in outcomes(replay)], expected)
        self.assertEqual(replay.named("new", "get"), [])

    def test_and_and_or_keep_their_values(self) -> None:
        replay = self.record("print([] or 'a' and 0, not ())")
        expected = [["[]", False], ["'a'", True], ["0", False], ["()", False]]
        self.assertEqual(outcomes(replay), expected)

    def test_the_programs_methods_run_no_extra_time(self) -> None:
        # Python 3.9 skips a second `bool` only in code that its peephole optimiser takes on.
        nested = "a and b or a, (a and b) and a" if sys.version_info >= (3, 10) else "pass"
        replay = self.record(f"""
            class Loud:
                def __init__(self, n): self.n = n
                def __bool__(self): print("bool", self.n); return self.n > 0
                def __lt__(self, other): print("lt"); return self
                def __contains__(self, other): print("in"); return self
            class Sized:
                def __len__(self): print("len"); return 0
            for a in Loud(0), Loud(1):
                for b in Loud(0), Loud(2):
                    if a: pass
                    if a < b < a or not (b and Sized()) or a in b: pass
                    if (a or b) if a else a < b < a: pass
                    a and b, not (a or b), a < b, a < b < a, not a < b
                    {nested}
                    [0 for _ in "x" if a or b], 1 if a and b else 0, (c := a or b) and c
                    while a < b: break
                    assert a or b or True
        """)
        branches = [event[2] for event in replay.named("test") if replay.tests[event[1]][2] == 10]
        self.assertEqual(branches, [False, False, True, True])

    def test_a_failing_test_has_its_usual_traceback(self) -> None:
        for condition in "a", "a == 1", "1 and\n not a", "0 or\n [a][0] == 1", "0 < 1 <\n a":
            with self.subTest(condition):
                odd = "class A:\n  def __bool__(self): 1 / 0\n  def __eq__(self, _): return self"
                self.record(f"{odd}\na = A()\nif ({condition}):\n  pass", status=1)

    def test_recursion_through_a_comparison_goes_as_deep(self) -> None:
        self.record("""
            class Node:
                def __init__(self, parent): self.parent = parent
                def __eq__(self, other): return self.parent == other.parent if self.parent else True
            a = b = None
            for _ in range(300): a, b = Node(a), Node(b)
            print(a == b)
        """)
