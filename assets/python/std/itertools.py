"""Iterators for loops."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

_NOTHING: Any = object()


def count(start: Any = 0, step: Any = 1) -> Iterator[Any]:
    while True:
        yield start
        start += step


def cycle(iterable: Iterable[Any], /) -> Iterator[Any]:
    saved = []
    for item in iterable:
        saved.append(item)
        yield item
    while saved:
        for item in saved:
            yield item


def repeat(object: Any, times: int | None = None) -> Iterator[Any]:
    for _ in count() if times is None else range(times):
        yield object


def accumulate(
    iterable: Iterable[Any], func: Callable[[Any, Any], Any] | None = None, *, initial: Any = None
) -> Iterator[Any]:
    items = iter(iterable)
    total = next(items, _NOTHING) if initial is None else initial
    if total is not _NOTHING:
        yield total
        for item in items:
            total = total + item if func is None else func(total, item)
            yield total


class chain:
    def __init__(self, *iterables: Iterable[Any]) -> None:
        self._items = self.from_iterable(iterables)

    @staticmethod
    def from_iterable(iterables: Iterable[Iterable[Any]], /) -> Iterator[Any]:
        return (item for iterable in iterables for item in iterable)

    def __iter__(self) -> Iterator[Any]:
        return self._items

    def __next__(self) -> Any:
        return next(self._items)


def compress(data: Iterable[Any], selectors: Iterable[Any]) -> Iterator[Any]:
    return (item for item, is_chosen in zip(data, selectors) if is_chosen)


def dropwhile(predicate: Callable[[Any], Any], iterable: Iterable[Any], /) -> Iterator[Any]:
    is_dropping = True
    for item in iterable:
        is_dropping = is_dropping and predicate(item)
        if not is_dropping:
            yield item


def takewhile(predicate: Callable[[Any], Any], iterable: Iterable[Any], /) -> Iterator[Any]:
    for item in iterable:
        if not predicate(item):
            return
        yield item


def filterfalse(function: Callable[[Any], Any] | None, iterable: Iterable[Any], /) -> Iterator[Any]:
    return (item for item in iterable if not (function or bool)(item))


def starmap(function: Callable[..., Any], iterable: Iterable[Any], /) -> Iterator[Any]:
    return (function(*arguments) for arguments in iterable)


class groupby:
    def __init__(self, iterable: Iterable[Any], key: Callable[[Any], Any] | None = None) -> None:
        self._items, self._key_of = iter(iterable), key
        self._item = self._key = self._group_key = _NOTHING
        self._groups = 0

    def _look_ahead(self) -> bool:
        if self._item is _NOTHING:
            self._item = next(self._items, _NOTHING)
            if self._item is _NOTHING:
                return False
            self._key = self._item if self._key_of is None else self._key_of(self._item)
        return True

    def _group(self, number: int) -> Iterator[Any]:
        while number == self._groups and self._look_ahead() and self._key == self._group_key:
            item, self._item = self._item, _NOTHING
            yield item

    def __iter__(self) -> "groupby":
        return self

    def __next__(self) -> tuple[Any, Iterator[Any]]:
        self._groups += 1
        while self._look_ahead():
            if self._group_key is _NOTHING or self._key != self._group_key:
                self._group_key = self._key
                return self._key, self._group(self._groups)
            self._item = _NOTHING
        raise StopIteration


def _slice(items: Iterator[Any], start: int, stop: int | None, step: int) -> Iterator[Any]:
    for index, item in zip(count() if stop is None else range(max(start, stop)), items):
        if index >= start and (index - start) % step == 0 and (stop is None or index < stop):
            yield item


def islice(iterable: Iterable[Any], /, *bounds: int | None) -> Iterator[Any]:
    span = slice(*bounds)
    if span.stop is not None and (not isinstance(span.stop, int) or span.stop < 0):
        raise ValueError(
            "Stop argument for islice() must be None or an integer: 0 <= x <= sys.maxsize."
        )
    if span.start is not None and (not isinstance(span.start, int) or span.start < 0):
        raise ValueError("Indices for islice() must be None or an integer: 0 <= x <= sys.maxsize.")
    if span.step is not None and (not isinstance(span.step, int) or span.step < 1):
        raise ValueError("Step for islice() must be a positive integer or None.")
    return _slice(iter(iterable), span.start or 0, span.stop, span.step or 1)


def pairwise(iterable: Iterable[Any], /) -> Iterator[tuple[Any, ...]]:
    previous = _NOTHING
    for item in iterable:
        if previous is not _NOTHING:
            yield previous, item
        previous = item


def _follow(items: Iterator[Any], link: list[Any]) -> Iterator[Any]:
    """Walks a linked list of `[item, next link]`, which the copy that is furthest on extends."""
    while True:
        if not link:
            item = next(items, _NOTHING)
            if item is _NOTHING:
                return
            link += [item, []]
        item, link = link
        yield item


def tee(iterable: Iterable[Any], n: int = 2, /) -> tuple[Iterator[Any], ...]:
    items = iter(iterable)
    first: list[Any] = []
    return tuple([_follow(items, first) for _ in range(n)])


def zip_longest(*iterables: Iterable[Any], fillvalue: Any = None) -> Iterator[tuple[Any, ...]]:
    sources = [iter(iterable) for iterable in iterables]
    while True:
        row = [next(source, _NOTHING) for source in sources]
        if all(item is _NOTHING for item in row):
            return
        yield tuple([fillvalue if item is _NOTHING else item for item in row])


def _pool(iterable: Iterable[Any], r: int) -> tuple[Any, ...]:
    if r < 0:
        raise ValueError("r must be non-negative")
    return tuple(iterable)


def _product(pools: list[tuple[Any, ...]]) -> Iterator[tuple[Any, ...]]:
    if not pools:
        yield ()
        return
    last = pools[-1]
    for head in _product(pools[:-1]):
        for item in last:
            yield head + (item,)


def product(*iterables: Iterable[Any], repeat: int = 1) -> Iterator[tuple[Any, ...]]:
    if repeat < 0:
        raise ValueError("repeat argument cannot be negative")
    return _product([tuple(iterable) for iterable in iterables] * repeat)


def _arrange(head: tuple[Any, ...], pool: tuple[Any, ...], r: int) -> Iterator[tuple[Any, ...]]:
    if r == 0:
        yield head
    elif r == 1:
        for item in pool:
            yield head + (item,)
    elif r <= len(pool):
        for index, item in enumerate(pool):
            yield from _arrange(head + (item,), pool[:index] + pool[index + 1 :], r - 1)


def permutations(iterable: Iterable[Any], r: int | None = None) -> Iterator[tuple[Any, ...]]:
    pool = _pool(iterable, r or 0)
    return _arrange((), pool, len(pool) if r is None else r)


def _choose(
    head: tuple[Any, ...], pool: tuple[Any, ...], r: int, gap: int
) -> Iterator[tuple[Any, ...]]:
    """`gap` is 1 if an item may be chosen only once, and otherwise 0."""
    if r == 0:
        yield head
    elif r == 1:
        for item in pool:
            yield head + (item,)
    else:
        for index in range(len(pool) - gap * (r - 1)):
            yield from _choose(head + (pool[index],), pool[index + gap :], r - 1, gap)


def combinations(iterable: Iterable[Any], r: int) -> Iterator[tuple[Any, ...]]:
    return _choose((), _pool(iterable, r), r, 1)


def combinations_with_replacement(iterable: Iterable[Any], r: int) -> Iterator[tuple[Any, ...]]:
    return _choose((), _pool(iterable, r), r, 0)
