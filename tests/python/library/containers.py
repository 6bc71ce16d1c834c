import bisect
import copy
import heapq
import random
from collections import ChainMap, Counter, OrderedDict, UserDict, defaultdict, deque, namedtuple
from collections.abc import Callable, Hashable, Iterable, Mapping, MutableMapping, Sequence
from queue import LifoQueue, PriorityQueue, Queue
from typing import Dict, Generic, List, NamedTuple, Optional, TypedDict, TypeVar, cast


def show(*actions):
    for action in actions:
        try:
            print(repr(action()))
        except Exception as error:
            print(type(error).__name__, error)


r = random.Random(1)
for limit in [None, 0, 5]:
    queue = deque(range(8), limit)
    for step in range(300):
        name = r.choice(["append", "appendleft", "pop", "popleft", "append", "rotate"])
        if "pop" not in name:
            getattr(queue, name)(r.randint(-9, 9))
        elif queue:
            getattr(queue, name)()
    print(queue, len(queue), list(reversed(queue)), bool(queue))
snake = deque([(1, 1), (2, 1)])
snake.extendleft([(0, 1), (0, 0)])
snake[1] = (5, 5)
snake.insert(2, "x")
snake.remove("x")
del snake[-1]
print(snake, snake[0], snake[-1], (5, 5) in snake, snake.index((1, 1)), snake == snake.copy())
show(
    lambda: snake[3],
    lambda: snake[1:],
    lambda: deque().popleft(),
    lambda: snake.remove(1),
    lambda: [snake.append(part) for part in snake],
    lambda: deque([1]) + deque([2]) * 2,
    lambda: copy.deepcopy(deque([[1]], 3)),
)

groups = defaultdict(list, z=[0])
for word in "one two three four".split():
    groups[len(word)].append(word)
print(groups, groups.get(9), 9 in groups, copy.deepcopy(groups) == groups)
letters = Counter("abracadabra")
print(letters, letters.most_common(2), letters["z"], letters.total(), sorted(letters.elements()))
other = Counter(a=1, z=2)
print(letters + other, letters - other, letters & other, letters | other, -other, Counter())
other -= letters
print(other, other <= letters, other == Counter(z=2, y=0))
ordered = OrderedDict(a=1, b=2, c=3)
ordered.move_to_end("a")
ordered.move_to_end("c", last=False)
print(ordered, ordered == OrderedDict(a=1, b=2, c=3), ordered == dict(a=1, b=2, c=3))
print(ordered.popitem(last=False), ordered.popitem(), ordered, OrderedDict())
chain = ChainMap({"a": 1}, {"a": 2, "b": 3})
chain["c"] = 4
print(chain, dict(chain), len(chain), chain.get("x", 0), chain.pop("c"))


class Lower(UserDict):
    def __setitem__(self, key, value):
        super().__setitem__(key.lower(), value)


print(Lower(A=1), list(Lower(B=2).items()))
for kind in [Callable, Hashable, Iterable, Mapping, MutableMapping, Sequence]:
    print([isinstance(one, kind) for one in [1, "", [], {}, (), len, chain, snake, letters]])

Point = namedtuple("Point", "x, y z", defaults=[0])
point = Point(1, y=2)
print(point, point.y, point[0], point._asdict(), point._replace(z=5), Point._make("abc"))
print(point == (1, 2, 0), {point: 1}[1, 2, 0], Point._fields, copy.deepcopy(point), point + (1,))
show(
    lambda: Point(),
    lambda: Point(1, 2, 3, 4),
    lambda: Point(1, 2, w=1),
    lambda: Point(1, x=2),
    lambda: setattr(point, "x", 1),
    lambda: namedtuple("A", "x x"),
    lambda: namedtuple("A", "x def"),
    lambda: namedtuple("A", "x _y x", rename=True)._fields,
)


class Step(NamedTuple):
    dx: int
    dy: int = 0

    def size(self):
        return abs(self.dx) + abs(self.dy)


class Save(TypedDict, total=False):
    score: int


T = TypeVar("T")
Grid = List[List[Optional[int]]]
Table = Dict[str, Callable[[int], int]]


class Box(Generic[T]):
    def __init__(self, item):
        self.item = item


print(Step(-3), Step(1, 2).size(), Save(score=3), Box[int](cast(int, 4)).item, T)
match Step(1, 2):
    case Step(a, b):
        print(a, b)


class Task(NamedTuple):
    cost: int
    name: int

    def __lt__(self, other):
        return self.cost < other.cost


heap = [Task(r.randrange(4), name) for name in range(15)]
heapq.heapify(heap)
for name in range(15, 25):
    heapq.heappush(heap, Task(r.randrange(4), name))
print(heapq.heappushpop(heap, Task(2, 99)), heapq.heapreplace(heap, Task(1, 98)))
print([heapq.heappop(heap).name for _ in range(25)], list(heapq.merge([1, 4], [], [2, 3, 9])))
print(heapq.nlargest(2, "abc"), heapq.nsmallest(2, [-3, 1, 2], key=abs))
marks = [1, 2, 2, 4]
bisect.insort(marks, 3)
print(marks, [(bisect.bisect_left(marks, x), bisect.bisect(marks, x)) for x in range(6)])
show(lambda: heapq.heappop([]))
for queue in [Queue(3), LifoQueue(3), PriorityQueue(3)]:
    for item in [2, 1, 3]:
        queue.put(item)
    show(queue.full, lambda: queue.put_nowait(4), queue.get, queue.get, queue.get, queue.get_nowait)
