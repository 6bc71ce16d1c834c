from table import table

table(lambda line: eval(line), r"""
[1, 2] + [3], [0] * 3, 2 * (1,), [1] * -1, [1, 2] < [1, 3], (1, 2) < (1, 2, 0), [1] == (1,), [*"ab", *range(2)], (), (1,)
[0, 1, 2, 3, 4][1:4], [0, 1, 2, 3, 4][::-2], [0, 1, 2][-100:100], (0, 1, 2)[2:0:-1], [0, 1][True], [0, 1, 2][:2 ** 70]
[1][1]
(1,)[-2]
[1][0.0]
[1][::0]
[1] + (1,)
[1] < ["a"]
5[0]
None[0]
len(5)
list(5)
[a := [1], a.append(2), a.extend("ab"), a.insert(-100, 0), a.insert(100, 9), a.pop(), a.pop(1), a.remove("a"), a.reverse()]
[1, 2, 1].index(1, 1), (1, 2).index(2.0), [1, True, 1.0, "1"].count(1), [[1]].copy(), list({"a": 1}), tuple("ab")
(1, 2) in [(1, 3), [1, 2], None, (1.0, 2)], [(0, "a"), (0, "b")].index((0, "b")), 1 in [0.5, "1", True]
[].pop()
[].append(1, 2)
[].insert(1)
[].pop(1, 2)
[].pop(index=1)
list(1, 2)
[1].pop(1)
[1].remove(2)
[1].index("a")
(1,).index(2)
[a := [1], a.append(a), a == a][0]
sorted([3, 1.5, -2, True, 2 ** 70]), sorted("bあAa"), sorted([(2, "a"), (1, "b"), (1, "a")]), sorted([(1, 2), (1,), ()]), sorted({2: 0, 1: 0})
sorted(["bb", "a", "cc", "d"], key=len), sorted(["bb", "a", "cc", "d"], key=len, reverse=True), sorted([0.0, -0.0, 0], reverse=True)
sorted([3, float("nan"), 1, 2]), sorted([{1, 2}, {1}, set()]), sorted(range(20), key=lambda n: (n % 3, [-n] * (n % 2 + 1)))
sorted([1, "a"])
sorted([None, None])
sorted([(1, {}), (1, {1: 1})])
range(3), range(1, 10, 2)[1:3], list(range(5, 0, -2)), len(range(0, 10, 3)), range(10)[-1], 4 in range(0, 10, 2), range(0) == range(2, 2)
range(2, 20, 3).index(8), range(3).count(1), range(1, 5).stop, list(reversed(range(1, 8, 3))), range(10 ** 12)[-1]
range(1.5)
range(1, 2, 0)
range()
range(3)[3]
slice(2), slice(1, None, -1).indices(5), slice(1, 2).start, "abcd"[slice(1, 3)]
sum([1, 2]), sum([0.1] * 3), sum([1, 0.5, True]), sum([[1], [2]], []), sum(range(101)), sum([]), sum([2 ** 47, 2 ** 47]), sum([2 ** 46] * 4)
sum(["a"])
sum(["a"], "")
sum(1)
min(1, 1.0), max([1.0, 1]), max("abc"), min([], default=None), max(["a", "bb", "cc"], key=len), min((1, 2), (1, 1)), max(1, 2, 3), max({1: 5, 2: 0})
max([])
max(1)
max(1, "a")
min()
any([0, "", 3]), all([]), all([1, []]), any(n > 1 for n in range(10 ** 12)), all(iter([1, 0]))
list(enumerate("ab", 1)), list(enumerate(n for n in "a")), list(zip("ab", range(5), [0, 0])), list(zip()), list(zip(*[iter(range(5))] * 2))
list(zip([1], [1, 2], strict=True))
list(zip([1], [1], [], strict=True))
zip(1, [])
list(map(str, [1])), list(map(pow, [2, 3], [2, 2, 2])), list(filter(None, [0, 1])), list(filter(str.isdigit, "a1")), list(reversed({1: 0, 2: 0}))
[type(each).__name__ for each in [map(str, []), filter(None, []), zip(), enumerate([]), range(1)]]
map(str, [1])[0]
len(filter(None, []))
reversed({1})
next(iter([]))
next(iter([]), 5), list(iter([1, 2, 0].pop, 1))
next([1])
2 ** 62 in range(2 ** 62 + 1), 2 ** 70 in range(2 ** 62), -2 ** 50 in range(0, -2 ** 60, -2), False in range(1, 2 ** 60), 2.0 in range(3), 2.5 in range(3), 1e300 in range(3)
range(2 ** 60)[2 ** 50], range(2 ** 60)[-2 ** 50], range(2 ** 60).index(2 ** 50), range(2 ** 60).count(2 ** 50)
range(3)[2 ** 70]
[1][2 ** 50]
[1][2 ** 70]
slice(1) == slice(1.0), slice([1]) == slice([1]), slice(1) < slice(2), slice(1, 2) != slice(1, 3)
(lambda: 0).__qualname__, (lambda: lambda: 0)().__qualname__
""")
