"""A queue with two ends."""

from collections.abc import Iterable, Iterator, MutableSequence
from typing import Any, Generic, Self, TypeVar

T = TypeVar("T")


class deque(Generic[T]):
    """The items are `_items[_start:]`. The room before them makes the left end cheap too."""

    __module__ = "collections"

    def __init__(self, iterable: Iterable[T] = (), maxlen: int | None = None) -> None:
        if maxlen is not None and not isinstance(maxlen, int):
            raise TypeError("an integer is required")
        if maxlen is not None and maxlen < 0:
            raise ValueError("maxlen must be non-negative")
        self.maxlen = maxlen
        self._changes = 0
        items = list(iterable)
        self._replace(items if maxlen is None else items[max(len(items) - maxlen, 0) :])

    def _replace(self, items: list[Any]) -> None:
        self._items = items
        self._start = 0
        self._changes += 1

    def _list(self) -> list[T]:
        return self._items[self._start :]

    def _position(self, index: int) -> int:
        if not isinstance(index, int):
            raise TypeError(f"sequence index must be integer, not '{type(index).__name__}'")
        position = index + (len(self._items) if index < 0 else self._start)
        if not self._start <= position < len(self._items):
            raise IndexError("deque index out of range")
        return position

    def append(self, item: T, /) -> None:
        self._items.append(item)
        self._changes += 1
        if self.maxlen is not None and len(self._items) - self._start > self.maxlen:
            self.popleft()

    def appendleft(self, item: T, /) -> None:
        if self._start == 0:
            self._start = len(self._items) // 2 + 4
            self._items = [None] * self._start + self._items
        self._start -= 1
        self._items[self._start] = item
        self._changes += 1
        if self.maxlen is not None and len(self._items) - self._start > self.maxlen:
            self._items.pop()

    def pop(self) -> T:
        if len(self._items) == self._start:
            raise IndexError("pop from an empty deque")
        self._changes += 1
        item: T = self._items.pop()
        return item

    def popleft(self) -> T:
        items, start = self._items, self._start
        if len(items) == start:
            raise IndexError("pop from an empty deque")
        item: T = items[start]
        items[start] = None
        self._start = start + 1
        self._changes += 1
        if start > 32 and start * 2 > len(items):
            self._replace(self._list())
        return item

    def extend(self, iterable: Iterable[T], /) -> None:
        for item in list(iterable):
            self.append(item)

    def extendleft(self, iterable: Iterable[T], /) -> None:
        for item in list(iterable):
            self.appendleft(item)

    def clear(self) -> None:
        self._replace([])

    def copy(self) -> Self:
        return type(self)(self._list(), self.maxlen)

    __copy__ = copy

    def count(self, value: T, /) -> int:
        return self._list().count(value)

    def index(self, value: T, start: int = 0, stop: int | None = None, /) -> int:
        items = self._list()
        if value not in items[start:stop]:
            raise ValueError(f"{value!r} is not in deque")
        return items.index(value, start)

    def insert(self, index: int, value: T, /) -> None:
        if len(self) == self.maxlen:
            raise IndexError("deque already at its maximum size")
        self._replace(self._list())
        self._items.insert(index, value)

    def remove(self, value: T, /) -> None:
        del self[self.index(value)]

    def reverse(self) -> None:
        self._replace(self._list()[::-1])

    def rotate(self, n: int = 1, /) -> None:
        if items := self._list():
            cut = -n % len(items)
            self._replace(items[cut:] + items[:cut])

    def __len__(self) -> int:
        return len(self._items) - self._start

    def __getitem__(self, index: int) -> Any:
        return self._items[self._position(index)]

    def __setitem__(self, index: int, value: T) -> None:
        self._items[self._position(index)] = value

    def __delitem__(self, index: int) -> None:
        del self._items[self._position(index)]
        self._changes += 1

    def __contains__(self, value: object) -> bool:
        return value in self._list()

    def _visit(self, positions: range, changes: int) -> Iterator[T]:
        for position in positions:
            if changes != self._changes:
                break
            yield self._items[position]
        if changes != self._changes:
            raise RuntimeError("deque mutated during iteration")

    def __iter__(self) -> Iterator[T]:
        return self._visit(range(self._start, len(self._items)), self._changes)

    def __reversed__(self) -> Iterator[T]:
        return self._visit(range(len(self._items) - 1, self._start - 1, -1), self._changes)

    def __eq__(self, other: object) -> bool:
        return self._list() == other._list() if isinstance(other, deque) else NotImplemented

    def __lt__(self, other: object) -> bool:
        return self._list() < other._list() if isinstance(other, deque) else NotImplemented

    def __le__(self, other: object) -> bool:
        return self._list() <= other._list() if isinstance(other, deque) else NotImplemented

    def __add__(self, other: Self) -> Self:
        if not isinstance(other, deque):
            raise TypeError(f'can only concatenate deque (not "{type(other).__name__}") to deque')
        return type(self)(self._list() + other._list(), self.maxlen)

    def __iadd__(self, other: Iterable[T]) -> Self:
        self.extend(other)
        return self

    def __mul__(self, times: int) -> Self:
        return type(self)(self._list() * times, self.maxlen)

    __rmul__ = __mul__

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), ((), self.maxlen), None, iter(self)

    def __repr__(self) -> str:
        limit = "" if self.maxlen is None else f", maxlen={self.maxlen}"
        return f"{type(self).__name__}({self._list()!r}{limit})"


MutableSequence.register(deque)
