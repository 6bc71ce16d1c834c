from table import attempt

a, (b, *c), *d, e = 1, "xyz", 2, 3, 4
print(a, b, c, d, e, sep="|", end=".\n")
a = b = items = [0, 1, 2, 3, 4, 5]
a += (6,)
a[1:3] = "x"
a[::2] = [7, 8, 9]
del a[-1], a[::3]
print(b, a is b)
i = 0
i, items[i] = 1, "set"
items[0], items[1] = items[1], items[0]
print(items)
count: int = 5
nothing: "is never looked at"
count **= 2
count //= 2
count <<= 1
print(count, (half := count / 2), half, 0 or "" or None, 1 and [] and 2, 1 < 2 > 0 != 1)


def unpack(value):
    x, y = value
    return x, y


for value in [1, [1], [1, 2, 3], "ab", {1: 2, 3: 4}, None]:
    attempt(unpack, value)

for n in range(2, 8):
    for factor in range(2, n):
        if n % factor == 0:
            break
    else:
        print(n, "is prime")
        continue
    while n > 4:
        n -= 1
        if n == 4:
            break
    else:
        print("small", n)

bullets = [1, 2, 2, 3]
for bullet in bullets:
    if bullet == 2:
        bullets.remove(bullet)
print(bullets)


def change_tuple():
    pair = ([], 1)
    try:
        pair[0] += [1]
    except TypeError as error:
        return pair, error


def change_text():
    text = "abc"
    text[0] = "x"


def delete():
    x = 1
    del x
    return x


def check():
    assert 1 > 2, "too small"


for function in [change_tuple, change_text, delete, check, lambda: unknown]:
    attempt(function)


class Point:
    __match_args__ = ("x", "y")

    def __init__(self, x, y):
        self.x, self.y = x, y


def describe(value):
    match value:
        case 0 | 1 as bit:
            return f"bit {bit}"
        case None | "":
            return "nothing"
        case str(text) if len(text) > 2:
            return "long " + text
        case [value, "never"]:
            pass
        case [x, [y, _], *rest]:
            return x, y, rest
        case (first, *_):
            return "starts with", first, value
        case {"kind": kind, **rest}:
            return kind, rest
        case Point(0, y=y):
            return "on the axis", y
        case float() | int():
            return "number"
    return "other"


for value in [1, None, "abc", "a", [1, (2, 3), 4], (5, 6), [], {"kind": 1, "b": 2}, Point(0, 2), Point(1, 2), 2.5]:
    print(describe(value))
