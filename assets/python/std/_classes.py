"""What `class` and `match` statements compile to, and the built-in classes in Python."""

from _machine import unsupported

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator
    from typing import Any

    from ._prelude import builtin, extend, provide
else:
    from _prelude import builtin, extend, provide

_subclasses: dict[type, list[type]] = {}
# Each of these matches its one positional pattern against the whole subject.
_SELF_MATCHING = (bool, bytes, dict, float, frozenset, int, list, set, str, tuple)


@provide
def build_class(body: Callable[[Any], None], name: str, /, *bases: Any, **options: Any) -> Any:
    metaclass = options.pop("metaclass") if "metaclass" in options else type
    for base in bases:
        if not isinstance(base, type):
            bases = _real_bases(bases)
            break
    if isinstance(metaclass, type):
        for base in bases:
            if isinstance(base, type) and issubclass(type(base), metaclass):
                metaclass = type(base)
    prepare = getattr(metaclass, "__prepare__", None)
    attributes = prepare(name, bases, **options) if prepare else {}
    body(attributes)
    if "__getattribute__" in attributes:
        unsupported("__getattribute__")
    made = metaclass(name, bases, attributes, **options)
    for base in bases:
        _subclasses[base] = [*_subclasses[base], made] if base in _subclasses else [made]
    return made


def _real_bases(bases: tuple[Any, ...]) -> tuple[Any, ...]:
    real: list[Any] = []
    for base in bases:
        has_entries = not isinstance(base, type) and hasattr(base, "__mro_entries__")
        real += base.__mro_entries__(bases) if has_entries else [base]
    return (*real,)


@provide
def annotate(attributes: dict[str, Any], name: str, text: str) -> None:
    if "__annotations__" not in attributes:
        attributes["__annotations__"] = {}
    attributes["__annotations__"][name] = text


@extend(type)
class _Type:
    def mro(self: Any) -> list[type]:
        return [*self.__mro__]

    def __subclasses__(self: Any) -> list[type]:
        return [*_subclasses.get(self, [])]

    @property
    def __base__(self: Any) -> Any:
        return self.__bases__[0] if self.__bases__ else None


@provide
def match_sequence(subject: Any, count: int, star: int | None) -> list[Any] | None:
    if not isinstance(subject, (list, tuple, range)):
        return None
    items = [*subject]
    if star is None:
        return items if len(items) == count else None
    end = len(items) - (count - star - 1)
    return [*items[:star], items[star:end], *items[end:]] if end >= star else None


@provide
def match_mapping(subject: Any, keys: list[Any]) -> list[Any] | None:
    if not isinstance(subject, dict) or any(key not in subject for key in keys):
        return None
    return [subject[key] for key in keys]


@provide
def mapping_without(subject: dict[Any, Any], keys: list[Any]) -> dict[Any, Any]:
    return {key: value for key, value in subject.items() if key not in keys}


@provide
def match_class(subject: Any, cls: type, count: int, names: tuple[str, ...]) -> list[Any] | None:
    if not isinstance(subject, cls):
        return None
    positional = getattr(cls, "__match_args__", ())
    parts = []
    if count == 1 and not positional and issubclass(cls, _SELF_MATCHING):
        parts.append(subject)
    elif count > len(positional):
        plural = "" if len(positional) == 1 else "s"
        accepts = f"accepts {len(positional)} positional sub-pattern{plural}"
        raise TypeError(f"{cls.__name__}() {accepts} ({count} given)")
    try:
        return parts + [getattr(subject, name) for name in (*positional[:count], *names)]
    except AttributeError:
        return None


class _Lazy:
    """A loop runs the generator itself, which is much quicker than calling `__next__`."""

    _items: Iterator[Any]

    def __iter__(self) -> Iterator[Any]:
        return self._items

    def __next__(self) -> Any:
        return next(self._items)


@builtin
class map(_Lazy):
    def __init__(self, function: Any = None, /, *iterables: Iterable[Any]) -> None:
        if len(iterables) == 1:
            self._items = (function(item) for item in iterables[0])
        elif iterables:
            self._items = (function(*row) for row in zip(*iterables))
        else:
            raise TypeError("map() must have at least two arguments.")


@builtin
class filter(_Lazy):
    def __init__(self, test: Any, items: Iterable[Any], /) -> None:
        self._items = (item for item in items if (item if test is None else test(item)))
