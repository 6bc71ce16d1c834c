import copy
import random


def show(*actions):
    for action in actions:
        try:
            print(repr(action()))
        except Exception as error:
            print(type(error).__name__, error)


for seed in [0, 1, -7, 2**32, 3**90, 1.5, -0.25, "enemy", "敵" * 50, b"\0\1", True]:
    random.seed(seed)
    print(random.random(), random.randint(1, 6), random.getrandbits(70), random.getrandbits(5))

r = random.Random(42)
print([r.randint(-5, 5) for _ in range(10)], [r.randrange(1) for _ in range(3)])
print([r.randrange(10, 100, 7) for _ in range(5)], [r.randrange(50, -50, -3) for _ in range(5)])
print(r.randrange(2**31), r.randrange(2**32), r.randrange(2**50), r.randint(-(10**30), 10**30))
print(r.randint(0, 640 / 2), r.randrange(10.0), r.randrange(0, 10.0, 2.0), r.randint(True, 3))
print(r.uniform(-2, 3), r.choice("abcdef"), r.choice(range(1000)), r.choice({0: "a", 1: "b"}))
cards = list(range(20))
r.shuffle(cards)
print(cards, r.randbytes(7), r.getrandbits(0), r.getrandbits(32), r.getrandbits(64))
for size, count in [(5, 5), (21, 3), (22, 3), (85, 6), (86, 6), (1000, 22), (3, 0)]:
    print(r.sample(range(size), count))
print(r.sample("ab", 4, counts=[3, 2]), r.choices("abc", k=5), r.choices("abc", [1, 0, 5.5], k=8))
print(r.choices("abc", cum_weights=[1, 2, 10], k=5))
for name, *arguments in [
    ("triangular",),
    ("triangular", 1, 9, 2),
    ("gauss", 5, 2),
    ("normalvariate", 5, 2),
    ("lognormvariate", 0, 1),
    ("expovariate", 2),
    ("paretovariate", 3),
    ("weibullvariate", 1, 2),
    ("vonmisesvariate", 1, 4),
    ("vonmisesvariate", 1, 0),
    ("gammavariate", 0.5, 2),
    ("gammavariate", 1, 2),
    ("gammavariate", 7, 2),
    ("betavariate", 2, 3),
]:
    print(name, round(sum(getattr(r, name)(*arguments) for _ in range(21)), 8))

state, twin = r.getstate(), copy.deepcopy(r)
first = r.random()
r.setstate(state)
print(first == r.random() == twin.random(), random.Random().random() != random.Random().random())
show(
    lambda: r.randint(5, 1),
    lambda: r.randrange(0),
    lambda: r.randrange(3, 3),
    lambda: r.randrange(0, 9, -2),
    lambda: r.randrange(0, 9, 0),
    lambda: r.randrange(5, step=2),
    lambda: r.randint(0, 2.5),
    lambda: r.randint(0.5, 2),
    lambda: r.randrange(0, 9, 0.5),
    lambda: r.choice([]),
    lambda: r.choice({1, 2}),
    lambda: r.sample([1], 2),
    lambda: r.sample({1}, 1),
    lambda: r.choices("ab", [1]),
    lambda: r.choices("ab", [0, 0]),
    lambda: r.getrandbits(-1),
    lambda: r.seed([]),
)
