from table import table

table(lambda line: eval(line), r"""
{"b": 1, "a": 2, "b": 3}, {1: "a", 1.0: "b", True: "c"}, {(1, 2): 0}[1, 2], {**{1: 2}, 3: 4}, {1: 2} | {1: 3, 0: 0}, {1: 2, 3: 4} == {3: 4, 1: 2}
dict(), dict(a=1), dict([(1, 2), "ab"], c=3), dict(zip("ab", range(2))), dict({1: 2}), dict.fromkeys("aba", 0)
dict([1])
dict([(1, 2, 3)])
dict(1)
{}["a"]
{}[1, 2]
{[1]: 2}
{}.get([])
{1: 2} < {1: 2}
{1: 2}.get(1), {}.get(1), {}.get(1, 5), {1: 2}.pop(1), {}.pop(1, None), {1: 2, 3: 4}.popitem(), {1: 2}.copy()
{}.pop("a")
{}.popitem()
[d := {1: 2}, d.setdefault(1, 0), d.setdefault(2, []), d.update({3: 4}, a=5), d.pop(1), d.update([(1, 0)])]
{1: 2}.keys(), {1: 2}.values(), {1: 2}.items(), len({1: 2}.items()), (1, 2) in {1: 2}.items(), 2 in {1: 2}.values()
{1: 0, 2: 0}.keys() & {2, 3}, {1: 0}.keys() | [2], {1: 0}.keys() == {1}, {1: 0}.keys().isdisjoint([2])
{1: 2}.keys()[0]
[d.__setitem__(2, 0) for d in [{1: 2}] for _ in d]
{3, 1, 2, 1}, set(), set("aa"), frozenset([1]), frozenset(), {frozenset([1, 2]): 0}[frozenset([2, 1])], {1} == frozenset([1])
list({3, 1, 2}), list(set([5, 3, 5, 0, 9, 1, 3])), [n for n in {n * n for n in range(6)}], {100, 8, 1, -1}, tuple(frozenset([2, 1]))
{1, 2} | {3}, {1, 2} & {2, 3}, {1, 2} - {2}, {1, 2} ^ {2, 3}, frozenset([1]) | {2}, {1} < {1, 2}, {1} >= {2}
{1}.union([2], (3,)), {1, 2}.intersection(range(2)), {1, 2}.difference([1]), {1}.symmetric_difference([1, 2]), {1}.issubset([1]), {1}.issuperset([]), {1}.isdisjoint([2])
[s := {1, 2}, s.add(3), s.discard(9), s.remove(1), s.update([4, 5]), s.difference_update([4]), s.pop()]
set().pop()
{1}.remove(2)
{[1]}
{1} | [2]
{1} + {2}
{1}[0]
frozenset().add(1)
{1} in {frozenset([1])}, {2} in frozenset([frozenset([1])]), [s := {frozenset([1]), frozenset([2]), 3}, s.remove({1}), s.discard({2})]
{1}.remove({1})
{1} in {1: 2}
{1: 2}.values() | {1}
{1} - {1: 2}.values()
{1: 2}.keys() | {1: 2}.values(), {1: 2}.items() - {1}
""")
