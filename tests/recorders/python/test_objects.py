"""Replaying a recording gives the objects that the program had."""

import ast
import re
import unittest
from importlib.util import find_spec

from support import RecorderTest


class Objects(RecorderTest):
    def test_random_changes_replay_to_the_same_content(self) -> None:
        replay = self.record("""
            import bisect, heapq, queue, random
            from collections import defaultdict, deque
            random.seed(1)
            a, d, ring, h, s, m = [], deque(), deque(maxlen=3), [], set(), defaultdict(int)
            fifo, lifo, best = queue.Queue(), queue.LifoQueue(), queue.PriorityQueue()
            push = a.append
            for turn in range(6000):
                n, op = random.randrange(-9, 9), random.randrange(22)
                try:
                    if op < 4: push(n); d.append(n); ring.append(n); s.add((n, 0)); m[n] += 1
                    if op < 9: heapq.heappush(h, (n, turn % 2))
                    if op > 14: heapq.heappop(h)
                    if op == 4: a.insert(n, n); d.appendleft(n); ring.appendleft(n); d.insert(n, n)
                    if op == 5: a.pop(); d.pop(); s.discard((n, 0)); m.pop(n, 0)
                    if op == 6: a.pop(n); d.popleft(); del m[n]
                    if op == 7: a[n] = turn; d[n] = turn; del a[n], d[n]
                    if op == 8: a += [n]; ring.extend([n, 1]); s |= {(n, 0)}; m.setdefault(n, 5)
                    if op == 9: a[1:3] = [n]; d.rotate(n); m.update({n: 0}); d.extendleft([n, 0])
                    if op == 10: a[0], a[n] = a[n], a[0]; a.remove(n); s.remove((n, 0))
                    if op == 11: random.shuffle(a); bisect.insort(a, n); m.popitem()
                    if op == 12: a.sort(); heapq.heapreplace(h, (n, 0))
                    for q in fifo, lifo, best:
                        if op < 3: q.put(n)
                        if op > 19: q.get_nowait()
                except (IndexError, KeyError, ValueError, queue.Empty):
                    pass
            lists = a, d, ring, h, fifo.queue, lifo.queue, best.queue
            print([*map(list, lists), dict.fromkeys(s, True), dict(m)])
        """)
        names = ["a", "d", "ring", "h", "fifo", "lifo", "best", "s", "m"]
        self.assertEqual([*map(replay.variable, names)], ast.literal_eval(self.output))

    def test_threads_can_share_a_queue(self) -> None:
        replay = self.record("""
            import queue, sys, threading
            sys.setswitchinterval(1e-5)
            jobs = queue.Queue()
            def give(q):
                for n in range(1500): q.put([n])
            def take(q):
                for n in range(1500): q.get()
            threads = [threading.Thread(target=f, args=(jobs,)) for f in (give, take) * 2]
            for thread in threads: thread.start()
            for thread in threads: thread.join()
        """)
        self.assertEqual(replay.variable("jobs"), [])

    def test_reads_come_before_the_access(self) -> None:
        replay = self.record("""
            maze, seen, path, cost = ["ab"], set(), [], {}
            maze[0][-1], (0, 1)[0], 5 in path, (0, 1) not in seen, cost.get("k"), maze[:1]
            try: maze[3] += "c"
            except IndexError: pass
        """)
        expected = [[1, 0], ["ab", -1], [3, [5]], [2, [0, 1]], [4, "k"], [1, 3]]
        self.assertEqual([event[1:] for event in replay.named("get")], expected)

    def test_a_tuple_of_rows_is_a_list(self) -> None:
        replay = self.record("""
            from collections import namedtuple
            from enum import IntEnum
            grid, moves = ((0, 1, 0), (1, 1, 0)), ((0, 1), (1, 0))
            at = namedtuple("At", "r c")(grid[1][2], moves[0][1])
            odd = IntEnum("Cell", "WALL").WALL, float("inf"), "\\udc80", print
        """)
        self.assertEqual(replay.variable("grid"), [[0, 1, 0], [1, 1, 0]])
        self.assertEqual(replay.variable("moves"), ((0, 1), (1, 0)))
        self.assertEqual(replay.variable("at"), (0, 1))
        self.assertEqual(replay.variable("odd")[:3], ("WALL", "<inf>", "?"))
        self.assertEqual(replay.named("get"), [["get", 3, 1], ["get", 2, 2]])

    def test_the_programs_methods_run_no_extra_time(self) -> None:
        replay = self.record("""
            from dataclasses import dataclass
            class Loud:
                __slots__ = ("n", "__hidden", "unset")
                def __init__(self, n): self.n = n; self.__hidden = 1; self.__hidden += 1
                def __getattribute__(self, name): print(name); return super().__getattribute__(name)
                def __eq__(self, other): print("eq"); return self.n == other.n
                def __hash__(self): print("hash"); return 1
                def __repr__(self): print("repr"); return ""
                def __bool__(self): print("bool"); return True
                def __len__(self): print("len"); return 0
                @property
                def size(self): print("size")
            class Rows(list):
                def __len__(self): print("len"); return 9
                def __iter__(self): print("iter"); return iter(())
                def __getitem__(self, i): print("get"); return super().__getitem__(i)
                def append(self, x): super().append(x * 2)
            @dataclass(frozen=True)
            class At:
                r: int
                c: int = 0
            one, rows, at = Loud(1), Rows([1]), At(4)
            seen, cost = {one}, {one: 1}
            seen.add(Loud(1)); cost[Loud(1)] = 2; seen.remove(Loud(1)); rows.append(rows[0])
        """)
        self.assertEqual(replay.variable("one"), {"n": 1, "_Loud__hidden": 2})
        self.assertEqual(replay.variable("at"), {"r": 4, "c": 0})
        self.assertEqual(replay.variable("rows"), [1, 2])
        self.assertEqual(replay.variable("seen"), {})
        self.assertEqual(list(replay.variable("cost").values()), [2])

    def test_cycles_are_closed_and_long_chains_do_not_overflow(self) -> None:
        replay = self.record("""
            import functools
            loop = eval("(lambda a: (a.append(a), a)[1])([])")
            chain = functools.reduce(eval("lambda a, _: [a]"), range(5000), [])
        """)
        self.assertEqual(replay.named("splice"), [["splice", 1, 0, 1, [{"ref": 1}]]])
        self.assertEqual(len(replay.named("new")), 5002)

    def test_dead_objects_are_freed_and_live_ones_keep_their_numbers(self) -> None:
        replay = self.record("""
            import gc, weakref
            class Node:
                def __init__(self): self.links = [self]
            class Brief:
                def __del__(self): print("gone")
            brief = Brief(); brief = None; print("after")
            last = Brief()
            kept, first = [[0]], weakref.ref(Node())
            for n in range(12000):
                node = Node()
                fresh = [n]
            kept[0][0] = fresh[0]
            gc.collect(); print(first() is None)
            del last
        """)
        self.assertEqual(self.output, "gone\nafter\nTrue\ngone\n")
        self.assertEqual(replay.variable("kept"), [[11999]])

    @unittest.skipUnless(find_spec("numpy"), "numpy is not installed")
    def test_a_numpy_array_is_a_list_of_lists(self) -> None:
        replay = self.record("""
            import numpy as np
            a = np.zeros((2, 3), dtype=int)
            a[1, np.int64(2)] = 7.5
            a[0][1] = a[1, 2] + 1
            a[:, 0] = 3
            try: a[2, 0]
            except IndexError as error: print(error)
        """)
        self.assertEqual(replay.variable("a"), [[3, 8, 0], [3, 0, 7]])
        expected = [[3, 1], [3, 1], [2, 2], [3, 0], [3, 2]]
        self.assertEqual([event[1:] for event in replay.named("get")], expected)

    @unittest.skipUnless(find_spec("numpy"), "numpy is not installed")
    def test_both_ways_to_index_an_array_give_the_same_events(self) -> None:
        source = """
            import numpy as np
            a, r = np.zeros((2, 3)), np.int64(1)
            a[r, -1] = 0.5
            a[0, r] += 1
            found = a[0, r] > r or a[r, 2] == 0.5
            if a[r, 0]: print((a == 0).sum())
            try: a[0, 3] = 1
            except IndexError: pass
        """
        names = "new", "get", "put", "test", "note"
        events = self.record(source).named(*names)
        nested = re.sub(r"a\[(\w), ", r"a[\1][", source)
        self.assertEqual(self.record(nested).named(*names), events)
        tests = [event[2:] for event in events if event[0] == "test"]
        self.assertEqual(tests, [[False, 1.0, 1], [True, 0.5, 0.5], [False]])
