"""Functions that make or change functions."""

from collections.abc import Callable, Iterable
from typing import Any

_NOTHING: Any = object()


def reduce(function: Any, sequence: Iterable[Any], initial: Any = _NOTHING, /) -> Any:
    items = iter(sequence)
    value = next(items, _NOTHING) if initial is _NOTHING else initial
    if value is _NOTHING:
        raise TypeError("reduce() of empty iterable with no initial value")
    for item in items:
        value = function(value, item)
    return value


def update_wrapper(wrapper: Any, wrapped: Any) -> Any:
    for name in ("__module__", "__name__", "__qualname__", "__doc__"):
        if hasattr(wrapped, name):
            setattr(wrapper, name, getattr(wrapped, name))
    for name, value in getattr(wrapped, "__dict__", {}).items():
        setattr(wrapper, name, value)
    wrapper.__wrapped__ = wrapped
    return wrapper


def wraps(wrapped: Any) -> Callable[[Any], Any]:
    return lambda wrapper: update_wrapper(wrapper, wrapped)


class partial:
    def __init__(self, func: Any, /, *args: Any, **keywords: Any) -> None:
        if not callable(func):
            raise TypeError("the first argument must be callable")
        self.func, self.args, self.keywords = func, args, keywords

    def __call__(self, /, *args: Any, **keywords: Any) -> Any:
        return self.func(*self.args, *args, **{**self.keywords, **keywords})

    def __repr__(self) -> str:
        parts = [repr(part) for part in (self.func, *self.args)]
        parts += [f"{name}={value!r}" for name, value in self.keywords.items()]
        return f"functools.partial({', '.join(parts)})"


def partialmethod(func: Any, /, *args: Any, **keywords: Any) -> Any:
    return lambda self, *more, **named: func(self, *args, *more, **{**keywords, **named})


def _cached(function: Any, maxsize: int | None, typed: bool) -> Any:
    # The entry that was used longest ago is first.
    results: dict[Any, Any] = {}
    hits = misses = 0

    def wrapper(*args: Any, **named: Any) -> Any:
        nonlocal hits, misses
        key = (*args, _NOTHING, *named.items()) if named else args
        if typed:
            key += tuple(map(type, [*args, *named.values()]))
        result = results.get(key, _NOTHING) if maxsize is None else results.pop(key, _NOTHING)
        if result is _NOTHING:
            misses += 1
            result = function(*args, **named)
        else:
            hits += 1
        results[key] = result
        if maxsize is not None and len(results) > maxsize:
            del results[next(iter(results))]
        return result

    def cache_info() -> Any:
        from typing import NamedTuple

        class CacheInfo(NamedTuple):
            hits: int
            misses: int
            maxsize: int | None
            currsize: int

        return CacheInfo(hits, misses, maxsize, len(results))

    def cache_clear() -> None:
        nonlocal hits, misses
        hits = misses = 0
        results.clear()

    made = update_wrapper(wrapper, function)
    made.cache_info, made.cache_clear = cache_info, cache_clear
    return made


def lru_cache(maxsize: Any = 128, typed: bool = False) -> Any:
    if callable(maxsize):
        return _cached(maxsize, 128, typed)
    return lambda function: _cached(function, maxsize, typed)


def cache(user_function: Any, /) -> Any:
    return _cached(user_function, None, False)


class cached_property:
    def __init__(self, func: Any) -> None:
        self.func, self.attrname = func, func.__name__

    def __get__(self, instance: Any, owner: Any = None) -> Any:
        if instance is None:
            return self
        value = self.func(instance)
        object.__setattr__(instance, self.attrname, value)
        return value


def total_ordering(cls: Any) -> Any:
    names = ["__lt__", "__le__", "__gt__", "__ge__"]
    given = [name for name in names if any(name in vars(base) for base in cls.__mro__[:-1])]
    if not given:
        raise ValueError("must define at least one ordering operation: < > <= >=")
    root = given[0]

    def derive(name: str) -> Any:
        def compare(self: Any, other: Any) -> Any:
            verdict = getattr(self, root)(other)
            if verdict is NotImplemented:
                return verdict
            if self == other:
                return "e" in name
            return bool(verdict) == (name[2] == root[2])

        return compare

    for name in names:
        if name not in given:
            setattr(cls, name, derive(name))
    return cls


def cmp_to_key(mycmp: Any) -> Any:
    class Key:
        def __init__(self, obj: Any) -> None:
            self.obj = obj

        def __lt__(self, other: Any) -> Any:
            return mycmp(self.obj, other.obj) < 0

        def __le__(self, other: Any) -> Any:
            return mycmp(self.obj, other.obj) <= 0

        def __eq__(self, other: Any) -> Any:
            return mycmp(self.obj, other.obj) == 0

    return Key
