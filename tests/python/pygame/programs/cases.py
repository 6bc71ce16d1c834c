"""Calls a library with seeded arguments, good and bad, and prints all that comes back."""

import random

# The tests that run the real library raise this.
ROUNDS = 2


def plain(thing):
    """Floats are rounded, since the last digit of a sine differs between C libraries."""
    if isinstance(thing, float):
        return f"{thing + 0:.9g}" if abs(thing) > 1e-9 or thing != thing else "0.0"
    if hasattr(thing, "__len__") and hasattr(thing, "__getitem__") and not isinstance(thing, str):
        return f"{type(thing).__name__}({','.join([plain(part) for part in thing])})"
    return repr(thing)


def attempt(function, *arguments, **options):
    try:
        return plain(function(*arguments, **options))
    except Exception as error:
        return f"{type(error).__name__}: {error}"


def check(name, function, *makers):
    """Each maker gives one argument. They are printed before, and the first again after."""
    for _ in range(ROUNDS):
        arguments = [make() for make in makers]
        before = " ".join([plain(argument) for argument in arguments])
        print(name, before, "->", attempt(function, *arguments), plain(arguments[0]))


def method(name, *makers):
    check(name, lambda owner, *arguments: getattr(owner, name)(*arguments), *makers)


def attribute(name, owner, make=None):
    check(name, lambda thing: getattr(thing, name), owner)
    if make:
        check(name + "=", lambda thing, new: setattr(thing, name, new), owner, make)


def either(*makers):
    return lambda: random.choice(makers)()


def one_of(*choices):
    return lambda: random.choice(choices)


def several(make, count, kind=tuple):
    return lambda: kind([make() for _ in range(count)])


def show(*functions):
    for function in functions:
        print(attempt(function))


def whole():
    return random.randint(-6, 12)


def fraction():
    return random.randint(-60, 120) / 10


number = either(whole, whole, fraction)
