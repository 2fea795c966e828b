"""How statements and expressions are described."""

from __future__ import annotations

from typing import Any

from support import RecorderTest


def brief(expression: Any) -> str:
    """As `form(parts)`, with a global in capitals and a test in braces."""
    if expression is None:
        return "-"
    form, *fields = expression
    if form == "const":
        return repr(fields[0])
    if form in ("local", "global"):
        return str(fields[0].upper() if form == "global" else fields[0])
    if form == "test":
        return f"{{{brief(fields[-1])}}}"
    if form == "field":
        return f"{brief(fields[0])}.{fields[1]}"
    if form in ("op", "call"):
        form = fields.pop(0)
    elif form == "list":
        del fields[1:]  # Its line.
    parts = fields if form in ("index", "length") else [*fields[:-1], *fields[-1]]
    return f"{form}({' '.join(map(brief, parts))})"


class Statements(RecorderTest):
    def test_kinds_parents_and_arms(self) -> None:
        replay = self.record("""
            def f(n):
                "Never runs."
                global total
                for a, *b in n:
                    if a: break
                    elif b: continue
                    else: raise
                try: n()
                except KeyError: return
                else: pass
                finally:
                    while n: n -= 1
        """)
        found = [(*each[2:6], *map(brief, each[6])) for each in replay.statements]
        expected = [
            (1, "function", None, 0, "n"),
            (4, "each", 0, 0, "a", "b"),
            (5, "if", 1, 0),
            (5, "break", 2, 0),
            (6, "if", 2, 1),
            (6, "continue", 4, 0),
            (7, "throw", 4, 1),
            (8, "other", 0, 0),
            (8, "do", 7, 0),
            (9, "return", 7, 2),
            (10, "other", 7, 1),
            (12, "loop", 7, 3),
            (12, "assign", 11, 0, "n"),
        ]
        self.assertEqual(found, expected)

    def test_expressions(self) -> None:
        forms = {
            "a += -1": "+(a -1)",
            "a // -b ** 2": "/(a -(other(b 2)))",
            "a is not None": "{!=(a None)}",
            "0 <= a < len(b)": "and({<=(0 a)} {<(a length(b))})",
            "not a or b[0] in ['#', g]": "or(not({a}) {in(index(b 0) list('#' G))})",
            "a.get(b) if a else a.get(b, 0)": "?({a} index(a b) get(a b 0))",
            "print(f'at {a}', end=b.c)": "print(- other('at ' a) b.c)",
            "[g for g in g if g > a]": "other(g G {>(g a)})",
            "lambda g: g == a": "other({==(g a)})",
            "b[a > 0] += 1": "+(index(b >(a 0)) 1)",
        }
        replay = self.record("def f(a, b):\n" + "".join(f"    {form}\n" for form in forms))
        self.assertEqual([brief(each[7]) for each in replay.statements[1:]], [*forms.values()])

    def test_a_test_has_its_line_and_its_text(self) -> None:
        replay = self.record("""
            r = 1
            if ("é" and 0<=r<2 and
                r  is r): pass
        """)
        expected = [[2, '"é"'], [2, "0 <= r"], [2, "r < 2"], [3, "r  is r"]]
        self.assertEqual([test[2:4] for test in replay.tests], expected)

    def test_names_are_those_of_the_events(self) -> None:
        self.write("size = 1", "settings.py")
        replay = self.record("""
            import settings
            class Maze:
                size = 3
                def __init__(self): self.__rows = size
                @classmethod
                def grow(cls): cls.size = Maze.size
            def outer():
                global size
                size = found = settings.size
                def inner():
                    nonlocal found
                    found = settings.size = size
                inner()
            outer(); Maze().grow()
        """)
        assignments = [each for each in replay.statements if each[3] == "assign"]
        expected = [
            ["MAZE.SIZE", "3"],
            ["self._Maze__rows", "SIZE"],
            ["MAZE.SIZE", "MAZE.SIZE"],
            ["SIZE", "found", "SIZE"],
            ["found", "SIZE", "SIZE"],
            ["SIZE", "1"],
        ]
        self.assertEqual([[*map(brief, [*each[6], each[7]])] for each in assignments], expected)
        globals_written = [event[1] for event in replay.named("global")]
        self.assertEqual(globals_written, ["size", "Maze.size", "size", "size", "Maze.size"])
        self.assertEqual(replay.named("put"), [["put", 1, "_Maze__rows", 1]])

    def test_a_file_that_runs_twice_is_described_once(self) -> None:
        replay = self.record("if __name__ == '__main__':\n    import main")
        self.assertEqual(len(replay.statements), 2)
        self.assertEqual([event[2] for event in replay.named("test")], [True, False])
