from table import attempt


def countdown(n):
    while n:
        yield n
        n -= 1
    return "done"


def both():
    result = yield from countdown(2)
    yield result
    yield from [7, 8]


def averager():
    total = count = 0
    try:
        while True:
            try:
                total += yield count and total / count
                count += 1
            except ValueError:
                total = count = 0
    finally:
        print("closed")


def through(inner):
    try:
        yield from inner
    finally:
        print("outer closed")


print(list(both()), sum(countdown(4)), 2 in countdown(3), dict(zip("ab", countdown(9))), [*countdown(1)])
for generator in [averager(), through(averager())]:
    attempt(generator.send, 1)
    print(next(generator), generator.send(4), generator.send(2), generator.throw(ValueError), generator.send(9))
    generator.close()
    attempt(next, generator)

generator = countdown(1)
next(generator)
try:
    next(generator)
except StopIteration as stop:
    print(stop.value, list(generator))


def leaks():
    yield next(iter([]))


def stubborn():
    try:
        yield
    except GeneratorExit:
        yield


def selfish():
    yield next(generator)


attempt(list, leaks())
generator = stubborn()
next(generator)
attempt(generator.close)
generator = selfish()
attempt(next, generator)

items = [1, 2]
squares = (n * n for n in items)
items.append(3)
items = []
print(next(squares), list(squares), list(squares))
lazy = map(print, "ab")
print("before")
first, second = lazy


class Frames:
    def __init__(self):
        self.frame = 0

    def __iter__(self):
        return self

    def __next__(self):
        if self.frame == 3:
            raise StopIteration
        self.frame += 1
        return self.frame


print(list(Frames()), max(Frames()), list(enumerate(Frames())), list(zip(Frames(), countdown(2))), sorted(Frames(), reverse=True))


async def load(n):
    return n * 2


async def main():
    return await load(1) + await load(2)


try:
    main().send(None)
except StopIteration as stop:
    print(stop.value)


def exhausted():
    yield next(iter([]))


try:
    next(exhausted())
except RuntimeError as error:
    print(error, type(error.__context__).__name__)
