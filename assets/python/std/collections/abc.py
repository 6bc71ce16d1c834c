"""The protocols of containers.

Most files import these only for annotations, so they are plain classes that are quick to make.
A subclass that lacks a method fails when the method is needed, not when it is instantiated.
"""

from typing import Any


class _Protocol(type):
    """A class belongs to a protocol if it has all of `_needs`, or derives from one of `_types`."""

    def __instancecheck__(cls, instance: object) -> bool:
        return callable(instance) if cls is Callable else cls.__subclasscheck__(type(instance))

    def __subclasscheck__(cls, subclass: type) -> bool:
        own = vars(cls)
        if cls in subclass.__mro__ or issubclass(subclass, own.get("_types", ())):
            return True
        needs = own.get("_needs")
        return needs is not None and all(getattr(subclass, name, None) for name in needs)

    def __getitem__(cls, arguments: object) -> type:
        return cls

    def register(cls, subclass: type) -> type:
        for base in cls.__mro__:
            if "_types" in vars(base):
                setattr(base, "_types", (*vars(base)["_types"], subclass))
        return subclass


class Callable(metaclass=_Protocol):
    pass


class Hashable(metaclass=_Protocol):
    _needs = ["__hash__"]


class Sized(metaclass=_Protocol):
    _needs = ["__len__"]


class Container(metaclass=_Protocol):
    _needs = ["__contains__"]


class Awaitable(metaclass=_Protocol):
    _needs = ["__await__"]


class Coroutine(Awaitable):
    _needs = ["__await__", "send", "throw", "close"]


class AsyncIterable(metaclass=_Protocol):
    _needs = ["__aiter__"]


class AsyncIterator(AsyncIterable):
    _needs = ["__aiter__", "__anext__"]


class Iterable(metaclass=_Protocol):
    _needs = ["__iter__"]


class Iterator(Iterable):
    _needs = ["__iter__", "__next__"]

    def __iter__(self) -> Any:
        return self


class Generator(Iterator):
    _needs = ["__iter__", "__next__", "send", "throw", "close"]


class Reversible(Iterable):
    _needs = ["__iter__", "__reversed__"]


class Collection(Sized, Iterable, Container):
    _needs = ["__len__", "__iter__", "__contains__"]


class KeysView(Collection):
    _types: Any = (type({}.keys()),)


class ValuesView(Collection):
    _types: Any = (type({}.values()),)


class ItemsView(Collection):
    _types: Any = (type({}.items()),)


class Sequence(Reversible, Collection):
    _types: tuple[type, ...] = (list, tuple, str, bytes, bytearray, range)

    def __iter__(self: Any) -> Any:
        index = 0
        while index < len(self):
            yield self[index]
            index += 1

    def __contains__(self, value: object) -> bool:
        return any(item is value or item == value for item in self)

    def __reversed__(self: Any) -> Any:
        for index in range(len(self) - 1, -1, -1):
            yield self[index]

    def index(self: Any, value: Any, start: int = 0, stop: int | None = None) -> int:
        for index in range(len(self))[start:stop]:
            if self[index] == value:
                return index
        raise ValueError

    def count(self, value: Any) -> int:
        return list(self).count(value)


class MutableSequence(Sequence):
    _types = (list, bytearray)

    def append(self: Any, value: Any) -> None:
        self.insert(len(self), value)

    def extend(self, values: Any) -> None:
        for value in list(values):
            self.append(value)

    def pop(self: Any, index: int = -1) -> Any:
        value = self[index]
        del self[index]
        return value

    def remove(self: Any, value: Any) -> None:
        del self[self.index(value)]

    def clear(self) -> None:
        while self:
            self.pop()

    def reverse(self: Any) -> None:
        for index, value in enumerate(list(self)[::-1]):
            self[index] = value

    def __iadd__(self, values: Any) -> Any:
        self.extend(values)
        return self


class Set(Collection):
    _types: tuple[type, ...] = (set, frozenset)

    def __le__(self: Any, other: Any) -> bool:
        return all(item in other for item in self)

    def __ge__(self: Any, other: Any) -> bool:
        return all(item in self for item in other)

    def __lt__(self: Any, other: Any) -> bool:
        return len(self) < len(other) and self <= other

    def __gt__(self: Any, other: Any) -> bool:
        return len(self) > len(other) and self >= other

    def __eq__(self: Any, other: Any) -> bool:
        return issubclass(type(other), Set) and self <= other and self >= other

    def __and__(self: Any, other: Any) -> Any:
        return type(self)(item for item in other if item in self)

    def __or__(self: Any, other: Any) -> Any:
        return type(self)([*self, *other])

    def __sub__(self: Any, other: Any) -> Any:
        return type(self)(item for item in self if item not in other)

    def isdisjoint(self: Any, other: Any) -> bool:
        return not any(item in self for item in other)


class MutableSet(Set):
    _types = (set,)

    def remove(self: Any, value: Any) -> None:
        if value not in self:
            raise KeyError(value)
        self.discard(value)

    def clear(self: Any) -> None:
        for value in list(self):
            self.discard(value)


class Mapping(Collection):
    _types = (dict,)

    def get(self: Any, key: Any, default: Any = None) -> Any:
        try:
            return self[key]
        except KeyError:
            return default

    def __contains__(self: Any, key: object) -> bool:
        try:
            self[key]
        except KeyError:
            return False
        return True

    def keys(self: Any) -> Any:
        return dict.fromkeys(self).keys()

    def items(self: Any) -> Any:
        return {key: self[key] for key in self}.items()

    def values(self: Any) -> Any:
        return {key: self[key] for key in self}.values()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Mapping) and dict(self.items()) == dict(other.items())


class MutableMapping(Mapping):
    _types = (dict,)

    def pop(self: Any, key: Any, *default: Any) -> Any:
        if default and key not in self:
            return default[0]
        value = self[key]
        del self[key]
        return value

    def popitem(self: Any) -> tuple[Any, Any]:
        for key in self:
            return key, self.pop(key)
        raise KeyError

    def clear(self: Any) -> None:
        for key in list(self):
            del self[key]

    def update(self: Any, other: Any = (), /, **named: Any) -> None:
        for key, value in dict(other, **named).items():
            self[key] = value

    def setdefault(self: Any, key: Any, default: Any = None) -> Any:
        if key not in self:
            self[key] = default
        return self[key]
