from table import attempt

score = 0


def everything(a, b=2, /, c=3, *rest, d, e=5, **names):
    """Takes every kind of argument."""
    return a, b, c, rest, d, e, names


def move(x, y, speed=1):
    return x, y, speed


attempt(everything, 1, d=4)
attempt(everything, 1, 2, 3, 4, 5, d=6, a=7, z=8)
attempt(lambda: everything(*[1, 2], *"ab", **{"d": 1}, e=2, **{"f": 3}))
attempt(everything, 1)
attempt(move)
attempt(move, 1)
attempt(move, 1, 2, 3, 4)
attempt(move, 1, 2, x=3)
attempt(move, 1, 2, z=3)
attempt(lambda: 0, 1)
attempt(lambda a, /: 0, a=1)
attempt(lambda: move(0, *1))
attempt(lambda: move(**[1]))
attempt(lambda: move(x=1, **{"x": 2}))
attempt(5)
print(everything.__name__, everything.__doc__, move.__defaults__, (lambda: 0).__name__)


def remember(item, seen=[]):
    seen.append(item)
    return seen


print(remember(1), remember(2))


def add_point():
    global score
    score += 1


def forget_global():
    score += 1


add_point()
attempt(forget_global)
print(score)


def counter():
    count = 0

    def step(by=1):
        nonlocal count
        count += by
        return count

    return step, lambda: count


step, look = counter()
print(step(), step(5), look(), counter()[1](), step.__qualname__)
print([f() for f in [lambda: n for n in range(3)]], [f() for f in [lambda n=n: n for n in range(3)]])


def too_early():
    def inner():
        return late

    inner()
    late = 1


attempt(too_early)


def repeat(times):
    def decorate(function):
        def wrapper(*arguments, **names):
            wrapper.calls += 1
            return [function(*arguments, **names) for _ in range(times)]

        wrapper.calls = 0
        return wrapper

    return decorate


@repeat(2)
@repeat(3)
def double(n: int, *, extra: "anything" = 0) -> int:
    return 2 * n + extra


print(double(2, extra=1), double.calls)


def depth(n):
    return 0 if n == 0 else 1 + depth(n - 1)


print(depth(900))
try:
    depth(-1)
except RecursionError as error:
    print(str(error)[:32])


def noisy(value):
    print("saw", value)
    return value


print(move(noisy(1), speed=noisy(2), y=noisy(3)), {noisy(4): noisy(5)}, noisy(6) < noisy(5) < noisy(7))
n = "outer"
print([(n, m) for n in range(3) if n for m in range(n)], {n: n * n for n in range(3)}, {n % 2 for n in range(9)}, n)
print([[row * column for column in range(3)] for row in range(2)], [last := n for n in "ab"], last)
print([far in range(-5, 9) for far in (1e300, -1e300, float("inf"), 4.0)])
