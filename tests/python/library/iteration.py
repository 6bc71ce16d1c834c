import contextlib
import functools
import io
import operator
from itertools import *


def show(*actions):
    for action in actions:
        try:
            print(repr(action()))
        except Exception as error:
            print(type(error).__name__, error)


print(list(islice(count(1, 0.5), 4)), list(islice(cycle("ab"), 1, 8, 3)), list(repeat(1, 2)))
print(list(accumulate([1, 2, 3])), list(accumulate([1, 2], operator.mul, initial=5)))
print(list(chain("ab", [1])), list(chain.from_iterable(["ab", "c"])), next(chain([], [7])))
print(list(compress("abc", [1, 0, 1])), list(filterfalse(None, [0, 1])), list(pairwise("abc")))
print(list(dropwhile(bool, [1, 0, 1])), list(takewhile(bool, [1, 0, 1])))
print(list(starmap(pow, [(2, 3)])), list(zip_longest("ab", [1], fillvalue=0)))
print([(key, list(group)) for key, group in groupby("aaBbca", str.lower)])
print([(key, list(group)) for key, group in list(groupby("aab"))])
left, right = tee(iter("abc"))
print(next(left), list(right), list(left))
rest = iter(range(9))
print(list(islice(rest, 3)), next(rest))
print(list(product("ab", [1, 2])), list(product([0, 1], repeat=2)), list(product()))
for size in range(5):
    for choose in [permutations, combinations, combinations_with_replacement]:
        print(["".join(row) for row in choose("abc", size)])
show(lambda: islice("a", -1), lambda: combinations("a", -1), lambda: functools.reduce(max, []))

print(functools.reduce(operator.sub, [9, 2, 3]), functools.partial(int, base=2)("101"))
print(sorted(["bb", "a", "ccc"], key=functools.cmp_to_key(lambda a, b: len(b) - len(a))))
print(operator.itemgetter(1, 0)("ab"), operator.attrgetter("start")(range(2, 5)))
print(operator.methodcaller("split", ",")("a,b"), operator.abs(-2), operator.contains("ab", "a"))


@functools.lru_cache(maxsize=3)
def fibonacci(n):
    """The n-th."""
    return n if n < 2 else fibonacci(n - 1) + fibonacci(n - 2)


print(fibonacci(80), fibonacci.cache_info(), fibonacci.__name__, fibonacci.__doc__)


@functools.total_ordering
class Card:
    def __init__(self, rank):
        self.rank = rank

    def __eq__(self, other):
        return self.rank == other.rank

    def __gt__(self, other):
        return self.rank > other.rank

    @functools.cached_property
    def double(self):
        print("computed")
        return self.rank * 2


card = Card(2)
print([(card < one, card <= one, card >= one) for one in map(Card, [1, 2, 3])])
print(card.double, card.double)


@contextlib.contextmanager
def guard(name):
    print("enter", name)
    try:
        yield name
    except KeyError:
        print("caught")
    finally:
        print("leave", name)


with guard("a") as name, contextlib.suppress(IndexError):
    [][0]
with guard("b"):
    {}[0]
show(guard("c")(lambda: 1 // 0))
with contextlib.ExitStack() as stack:
    stack.enter_context(guard("d"))
    stack.callback(print, "first")
    {}[0]
with contextlib.redirect_stdout(io.StringIO()) as output:
    print("hidden")
print(repr(output.getvalue()))
