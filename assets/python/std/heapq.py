"""Binary heaps in lists. Equal items come out in the same order as in CPython."""

from collections.abc import Iterable, Iterator
from typing import Any

__all__ = "heapify heappop heappush heappushpop heapreplace merge nlargest nsmallest".split()


def _rise(heap: list[Any], item: Any, at: int, top: int) -> None:
    while at > top:
        parent = (at - 1) // 2
        if not item < heap[parent]:
            break
        heap[at] = heap[parent]
        at = parent
    heap[at] = item


def _sink(heap: list[Any], item: Any, top: int) -> None:
    """Moves the gap at `top` down to a leaf, and lets the item rise from there."""
    at, size = top, len(heap)
    while (child := 2 * at + 1) < size:
        if child + 1 < size and not heap[child] < heap[child + 1]:
            child += 1
        heap[at] = heap[child]
        at = child
    _rise(heap, item, at, top)


def heappush(heap: list[Any], item: Any, /) -> None:
    heap.append(item)
    _rise(heap, item, len(heap) - 1, 0)


def heapreplace(heap: list[Any], item: Any, /) -> Any:
    if not heap:
        raise IndexError("index out of range")
    least = heap[0]
    _sink(heap, item, 0)
    return least


def heappop(heap: list[Any], /) -> Any:
    if not heap:
        raise IndexError("index out of range")
    last = heap.pop()
    return heapreplace(heap, last) if heap else last


def heappushpop(heap: list[Any], item: Any, /) -> Any:
    return heapreplace(heap, item) if heap and heap[0] < item else item


def heapify(heap: list[Any], /) -> None:
    for top in range(len(heap) // 2 - 1, -1, -1):
        _sink(heap, heap[top], top)


def nsmallest(n: int, iterable: Iterable[Any], key: Any = None) -> list[Any]:
    return sorted(iterable, key=key)[: max(n, 0)]


def nlargest(n: int, iterable: Iterable[Any], key: Any = None) -> list[Any]:
    return sorted(iterable, key=key, reverse=True)[: max(n, 0)]


def merge(*iterables: Iterable[Any], key: Any = None, reverse: bool = False) -> Iterator[Any]:
    sources = [iter(iterable) for iterable in iterables]
    heads: dict[int, Any] = {}

    def draw(source: int) -> None:
        try:
            heads[source] = next(sources[source])
        except StopIteration:
            heads.pop(source, None)

    for source in range(len(sources)):
        draw(source)
    while heads:
        source = (max if reverse else min)(heads, key=lambda s: key(heads[s]) if key else heads[s])
        yield heads[source]
        draw(source)
