"""The containers that are built on `dict` and `list`."""

from collections.abc import Callable, Iterable, Iterator, Mapping, MutableMapping
from typing import Any, Self


class defaultdict(dict[Any, Any]):
    __module__ = "collections"

    def __init__(
        self, default_factory: Callable[[], Any] | None = None, /, *args: Any, **named: Any
    ) -> None:
        if default_factory is not None and not callable(default_factory):
            raise TypeError("first argument must be callable or None")
        self.default_factory = default_factory
        self.update(*args, **named)

    def __missing__(self, key: Any) -> Any:
        if self.default_factory is None:
            raise KeyError(key)
        value = self[key] = self.default_factory()
        return value

    def copy(self) -> Self:
        return type(self)(self.default_factory, self)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.default_factory,), None, None, iter(self.items())

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.default_factory!r}, {dict(self)!r})"


class OrderedDict(dict[Any, Any]):
    __module__ = "collections"

    def move_to_end(self, key: Any, last: bool = True) -> None:
        value = dict.pop(self, key)
        others = {} if last else dict(self)
        if not last:
            dict.clear(self)
        dict.update(self, {key: value, **others})

    def popitem(self, last: bool = True) -> tuple[Any, Any]:
        if not self:
            raise KeyError("dictionary is empty")
        if last:
            return dict.popitem(self)
        key = next(iter(self))
        return key, dict.pop(self, key)

    def copy(self) -> Self:
        return type(self)(self)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, OrderedDict):
            return list(self.items()) == list(other.items())
        return dict(self) == other

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (), None, None, iter(self.items())

    def __repr__(self) -> str:
        return f"{type(self).__name__}({list(self.items()) or ''})"


class Counter(dict[Any, Any]):
    __module__ = "collections"

    def __init__(self, iterable: Any = None, /, **counts: int) -> None:
        self.update(iterable, **counts)

    def __missing__(self, key: Any) -> int:
        return 0

    def _add(self, iterable: Any, sign: int) -> None:
        if isinstance(iterable, Mapping):
            for key, count in iterable.items():
                self[key] = self.get(key, 0) + sign * count
        elif iterable is not None:
            for key in iterable:
                self[key] = self.get(key, 0) + sign

    def update(self, iterable: Any = None, /, **counts: Any) -> None:
        self._add(iterable, 1)
        self._add(counts, 1)

    def subtract(self, iterable: Any = None, /, **counts: Any) -> None:
        self._add(iterable, -1)
        self._add(counts, -1)

    def total(self) -> Any:
        return sum(self.values())

    def most_common(self, n: int | None = None) -> list[tuple[Any, Any]]:
        ranked = sorted(self.items(), key=lambda pair: pair[1], reverse=True)
        return ranked if n is None else ranked[: max(n, 0)]

    def elements(self) -> Iterator[Any]:
        return (key for key, count in self.items() for _ in range(count))

    def copy(self) -> Self:
        return type(self)(self)

    def _combine(self, other: Any, rule: Callable[[Any, Any], Any]) -> Any:
        if not isinstance(other, Counter):
            return NotImplemented
        counts = {key: rule(self[key], other[key]) for key in [*self, *other]}
        return Counter({key: count for key, count in counts.items() if count > 0})

    def __add__(self, other: Any) -> Any:
        return self._combine(other, lambda a, b: a + b)

    def __sub__(self, other: Any) -> Any:
        return self._combine(other, lambda a, b: a - b)

    def __or__(self, other: Any) -> Any:
        return self._combine(other, max)

    def __and__(self, other: Any) -> Any:
        return self._combine(other, min)

    def _become(self, other: Any) -> Any:
        self.clear()
        self.update(other)
        return self

    def __iadd__(self, other: Any) -> Any:
        return self._become(self + Counter(other))

    def __isub__(self, other: Any) -> Any:
        return self._become(self - Counter(other))

    def __ior__(self, other: Any) -> Any:
        return self._become(self | Counter(other))

    def __iand__(self, other: Any) -> Any:
        return self._become(self & Counter(other))

    def __pos__(self) -> Any:
        return self + Counter()

    def __neg__(self) -> Any:
        return Counter() - self

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Counter):
            return all(self[key] == other[key] for key in [*self, *other])
        return dict(self) == other

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __le__(self, other: Self) -> bool:
        return all(self[key] <= other[key] for key in [*self, *other])

    def __lt__(self, other: Self) -> bool:
        return self <= other and self != other

    def __delitem__(self, key: Any) -> None:
        self.pop(key, None)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (dict(self),)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({dict(self.most_common()) or ''})"


class ChainMap(MutableMapping[Any, Any]):
    __module__ = "collections"

    def __init__(self, *maps: Any) -> None:
        self.maps = list(maps) or [{}]

    def __getitem__(self, key: Any) -> Any:
        for mapping in self.maps:
            if key in mapping:
                return mapping[key]
        raise KeyError(key)

    def __setitem__(self, key: Any, value: Any) -> None:
        self.maps[0][key] = value

    def __delitem__(self, key: Any) -> None:
        del self.maps[0][key]

    def __iter__(self) -> Iterator[Any]:
        return iter({key: None for mapping in self.maps[::-1] for key in mapping})

    def __len__(self) -> int:
        return len({key for mapping in self.maps for key in mapping})

    def new_child(self, m: Any = None) -> Self:
        return type(self)({} if m is None else m, *self.maps)

    @property
    def parents(self) -> Self:
        return type(self)(*self.maps[1:])

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(map(repr, self.maps))})"


class UserDict(MutableMapping[Any, Any]):
    __module__ = "collections"

    def __init__(self, other: Any = None, /, **named: Any) -> None:
        self.data: dict[Any, Any] = {}
        self.update(other or (), **named)

    def __getitem__(self, key: Any) -> Any:
        if key not in self.data and hasattr(self, "__missing__"):
            return self.__missing__(key)
        return self.data[key]

    def __setitem__(self, key: Any, value: Any) -> None:
        self.data[key] = value

    def __delitem__(self, key: Any) -> None:
        del self.data[key]

    def __contains__(self, key: object) -> bool:
        return key in self.data

    def __iter__(self) -> Iterator[Any]:
        return iter(self.data)

    def __len__(self) -> int:
        return len(self.data)

    def __repr__(self) -> str:
        return repr(self.data)


class UserList(list[Any]):
    __module__ = "collections"

    def __init__(self, initlist: Iterable[Any] | None = None) -> None:
        super().__init__(initlist or ())

    @property
    def data(self) -> list[Any]:
        return self
