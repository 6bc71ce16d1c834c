"""Tuples and dictionaries whose fields have names."""

from collections.abc import Iterable
from keyword import iskeyword
from typing import Any


def _bind(cls: Any, args: tuple[Any, ...], named: dict[str, Any]) -> list[Any]:
    """The value of each field, refusing wrong arguments in the words of an ordinary call."""
    fields, defaults, who = cls._fields, cls._field_defaults, f"{cls.__name__}.__new__()"
    for name in named:
        if name not in fields:
            raise TypeError(f"{who} got an unexpected keyword argument '{name}'")
        if name in fields[: len(args)]:
            raise TypeError(f"{who} got multiple values for argument '{name}'")
    if len(args) > len(fields):
        most = len(fields) + 1
        count = f"from {most - len(defaults)} to {most}" if defaults else most
        raise TypeError(f"{who} takes {count} positional arguments but {len(args) + 1} were given")
    given = {**defaults, **named}
    if missing := [repr(name) for name in fields[len(args) :] if name not in given]:
        plural = "s" * (len(missing) > 1)
        names = " and ".join(missing)
        if len(missing) > 2:
            names = ", ".join(missing[:-1]) + ", and " + missing[-1]
        raise TypeError(
            f"{who} missing {len(missing)} required positional argument{plural}: {names}"
        )
    return [*args, *[given[name] for name in fields[len(args) :]]]


class _Record(tuple[Any, ...]):
    __slots__ = ()
    _fields: tuple[str, ...]

    def __new__(cls, /, *args: Any, **named: Any) -> Any:
        if named or len(args) != len(cls._fields):
            return tuple.__new__(cls, _bind(cls, args, named))
        return tuple.__new__(cls, args)

    @classmethod
    def _make(cls, iterable: Iterable[Any]) -> Any:
        record = tuple.__new__(cls, iterable)
        if len(record) != len(cls._fields):
            raise TypeError(f"Expected {len(cls._fields)} arguments, got {len(record)}")
        return record

    def _replace(self, /, **changes: Any) -> Any:
        values = [changes.pop(name, value) for name, value in zip(self._fields, self)]
        if changes:
            raise ValueError(f"Got unexpected field names: {list(changes)!r}")
        return self._make(values)

    def _asdict(self) -> dict[str, Any]:
        return dict(zip(self._fields, self))

    def __getnewargs__(self) -> tuple[Any, ...]:
        return tuple(self)

    def __repr__(self) -> str:
        pairs = [f"{name}={value!r}" for name, value in zip(self._fields, self)]
        return f"{type(self).__name__}({', '.join(pairs)})"


def _read_only(record: object, value: object) -> None:
    raise AttributeError("can't set attribute")


def _field(index: int) -> property:
    return property(lambda record: record[index], _read_only)


def _fault(name: str) -> str | None:
    if not name.isidentifier():
        return "Type names and field names must be valid identifiers"
    if iskeyword(name):
        return "Type names and field names cannot be a keyword"
    return None


def namedtuple(
    typename: str,
    field_names: str | Iterable[str],
    *,
    rename: bool = False,
    defaults: Iterable[Any] | None = None,
    module: str | None = None,
) -> type:
    if isinstance(field_names, str):
        field_names = field_names.replace(",", " ").split()
    if fault := _fault(typename):
        raise ValueError(f"{fault}: {typename!r}")
    fields: list[str] = []
    for name in map(str, field_names):
        fault = _fault(name)
        if name.startswith("_"):
            fault = "Field names cannot start with an underscore"
        elif name in fields:
            fault = "Encountered duplicate field name"
        if fault and not rename:
            raise ValueError(f"{fault}: {name!r}")
        fields.append(f"_{len(fields)}" if fault else name)
    values = tuple(defaults or ())
    if len(values) > len(fields):
        raise TypeError("Got more default values than field names")
    namespace = {
        "__slots__": (),
        "__module__": module or "__main__",
        "__match_args__": tuple(fields),
        "_fields": tuple(fields),
        "_field_defaults": dict(zip(fields[len(fields) - len(values) :], values)),
        **{name: _field(index) for index, name in enumerate(fields)},
    }
    return type(typename, (_Record,), namespace)


class _NamedTupleMeta(type):
    def __new__(meta, name: str, bases: tuple[type, ...], namespace: dict[str, Any]) -> Any:
        if not bases:
            return super().__new__(meta, name, bases, namespace)
        fields = list(namespace.get("__annotations__", ()))
        defaults = [namespace[field] for field in fields if field in namespace]
        for field in fields[len(fields) - len(defaults) :]:
            if field not in namespace:
                raise TypeError(f"Non-default namedtuple field {field} cannot follow default field")
        record = namedtuple(name, fields, defaults=defaults)
        for key, value in namespace.items():
            if key not in fields and key != "__classcell__":
                setattr(record, key, value)
        return record

    def __call__(cls, typename: str, fields: Iterable[Any] = (), /, **named: Any) -> type:
        return namedtuple(typename, [name for name, _ in fields] + list(named))


class NamedTuple(metaclass=_NamedTupleMeta):
    pass


class _TypedDictMeta(type):
    def __call__(cls, /, *args: Any, **named: Any) -> Any:
        return dict if cls is TypedDict else dict(*args, **named)


class TypedDict(metaclass=_TypedDictMeta):
    def __init_subclass__(cls, total: bool = True) -> None:
        pass
