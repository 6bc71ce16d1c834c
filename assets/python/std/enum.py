"""Enumerations."""

from collections.abc import Iterator
from typing import Any

__all__ = "Enum EnumMeta EnumType Flag IntEnum IntFlag StrEnum auto unique".split()


class auto:
    """Stands for the next value until the class is made. `A | B` of two of them waits too."""

    def __init__(self) -> None:
        self.value: Any = None
        self._parts: tuple[Any, ...] = ()

    def __or__(self, other: Any) -> "auto":
        union = auto()
        union._parts = (self, other)
        return union

    __ror__ = __or__


def _resolve(cls: Any, name: str, value: Any, earlier: list[Any]) -> Any:
    if not isinstance(value, auto):
        return value
    if value._parts:
        left, right = [_resolve(cls, name, part, earlier) for part in value._parts]
        return left | right
    if value.value is None:
        value.value = cls._generate_next_value_(name, 1, len(earlier), earlier[:])
    return value.value


def _is_member(name: str, value: object) -> bool:
    if name.startswith("__") or (len(name) > 2 and name[0] == "_" == name[-1]):
        return False
    return not isinstance(value, (type(_is_member), property, classmethod, staticmethod)) and (
        not hasattr(type(value), "__get__")
    )


def _make_member(cls: Any, name: str | None, value: Any) -> Any:
    mixin = cls._member_type_
    arguments = value if isinstance(value, tuple) and mixin is not tuple else (value,)
    if cls._new_member_:
        member = cls._new_member_(cls, *arguments)
    elif mixin in (int, float, str, bytes, tuple):
        member = mixin.__new__(cls, *arguments)
        value = mixin(*arguments)
    else:
        member = mixin.__new__(cls)
    if not hasattr(member, "_value_"):
        member._value_ = value
    member._name_ = name
    if cls.__init__ is not object.__init__ and cls.__init__ is not getattr(mixin, "__init__"):
        member.__init__(*arguments)
    return member


class EnumType(type):
    _member_map_: dict[str, Any]
    _members_: list[Any]

    def __new__(meta, name: str, bases: tuple[type, ...], namespace: dict[str, Any]) -> Any:
        for base in bases:
            if getattr(base, "_members_", None):
                raise TypeError(f"<enum '{name}'> cannot extend {base!r}")
        values = {key: value for key, value in namespace.items() if _is_member(key, value)}
        rest = {key: value for key, value in namespace.items() if key not in values}
        if "__new__" in rest:
            rest["_new_member_"] = staticmethod(rest.pop("__new__"))
        cls: Any = super().__new__(meta, name, bases, rest)
        cls._member_map_, cls._members_, cls._value2member_map_ = {}, [], {}
        cls._member_type_ = next(
            (base for base in cls.__mro__ if base in (int, float, str, bytes, tuple)), object
        )
        earlier: list[Any] = []
        for key, value in values.items():
            earlier.append(_resolve(cls, key, value, earlier))
            member = _make_member(cls, key, earlier[-1])
            first = cls._find(member._value_)
            if first is None:
                cls._add(member)
            else:
                member = first
            setattr(cls, key, member)
            cls._member_map_[key] = member
        return cls

    def _add(cls: Any, member: Any) -> None:
        value = member._value_
        if not cls._is_flag_ or value.bit_count() == 1:
            cls._members_.append(member)
        try:
            cls._value2member_map_[value] = member
        except TypeError:
            pass  # `_find` searches the list for a value that cannot be hashed.

    def _find(cls: Any, value: Any) -> Any:
        try:
            return cls._value2member_map_.get(value)
        except TypeError:
            return next((member for member in cls._members_ if member._value_ == value), None)

    def __call__(cls: Any, value: Any, names: Any = None, *, start: int = 1, **options: Any) -> Any:
        if names is not None:
            return cls._create(value, names, start)
        member = value if type(value) is cls else cls._find(value)
        if member is None:
            member = cls._missing_(value)
        if member is None:
            raise ValueError(f"{value!r} is not a valid {cls.__qualname__}")
        return member

    def _create(cls: Any, name: str, names: Any, start: int) -> Any:
        names = names.replace(",", " ").split() if isinstance(names, str) else names
        if not isinstance(names, dict) and all(isinstance(key, str) for key in names):
            values: list[Any] = []
            for key in names:
                values.append(cls._generate_next_value_(key, start, len(values), values[:]))
            names = zip(names, values)
        return EnumType(name, (cls,), {"__module__": "__main__", **dict(names)})

    @property
    def __members__(cls) -> Any:
        from types import MappingProxyType

        return MappingProxyType(cls._member_map_)

    def __getitem__(cls, name: str) -> Any:
        return cls._member_map_[name]

    def __iter__(cls) -> Iterator[Any]:
        return iter(cls._members_)

    def __reversed__(cls) -> Iterator[Any]:
        return iter(cls._members_[::-1])

    def __len__(cls) -> int:
        return len(cls._members_)

    def __bool__(cls) -> bool:
        return True

    def __contains__(cls, member: object) -> bool:
        if not isinstance(member, Enum):
            kind = type(member).__qualname__
            raise TypeError(f"unsupported operand type(s) for 'in': '{kind}' and 'EnumType'")
        return type(member) is cls

    def __setattr__(cls, name: str, value: Any) -> None:
        if name in getattr(cls, "_member_map_", ()):
            raise AttributeError(f"cannot reassign member {name!r}")
        super().__setattr__(name, value)

    def __repr__(cls: Any) -> str:
        return f"<{'flag' if cls._is_flag_ else 'enum'} {cls.__name__!r}>"


EnumMeta = EnumType


class Enum(metaclass=EnumType):
    _is_flag_ = False
    _new_member_ = None
    _name_: Any
    _value_: Any

    @property
    def name(self) -> Any:
        return self._name_

    @property
    def value(self) -> Any:
        return self._value_

    @staticmethod
    def _generate_next_value_(name: str, start: int, count: int, last_values: list[Any]) -> Any:
        return max(last_values) + 1 if last_values else start

    @classmethod
    def _missing_(cls, value: Any) -> Any:
        return None

    def __init_subclass__(cls) -> None:
        # A mixed-in type comes first among the bases, but must not decide how members print.
        for name in ("__repr__", "__str__", "__format__"):
            owners = [base for base in cls.__mro__ if isinstance(base, EnumType)]
            setattr(cls, name, next(vars(base)[name] for base in owners if name in vars(base)))

    def __repr__(self) -> str:
        return f"<{type(self).__name__}.{self._name_}: {self._value_!r}>"

    def __str__(self) -> str:
        return f"{type(self).__name__}.{self._name_}"

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._value_,)


class _PrintsValue(Enum):
    def __str__(self) -> str:
        return str(self._value_)

    def __format__(self, spec: str) -> str:
        return format(self._value_, spec)


class IntEnum(int, _PrintsValue):
    pass


class StrEnum(str, _PrintsValue):
    @staticmethod
    def _generate_next_value_(name: str, start: int, count: int, last_values: list[Any]) -> Any:
        return name.lower()


class Flag(Enum):
    _is_flag_ = True

    @staticmethod
    def _generate_next_value_(name: str, start: int, count: int, last_values: list[Any]) -> Any:
        return 1 << max(last_values).bit_length() if last_values else start

    @classmethod
    def _missing_(cls: Any, value: Any) -> Any:
        if not isinstance(value, int):
            return None
        names = [member._name_ for member in cls if member._value_ & value]
        if unknown := value & ~sum(member._value_ for member in cls):
            if not issubclass(cls, int):
                return None
            names += [str(unknown)] if names else []
        member = _make_member(cls, "|".join(names) or None, value)
        getattr(cls, "_value2member_map_")[value] = member
        return member

    def _bits(self, other: Any) -> Any:
        if isinstance(other, type(self)):
            return other._value_
        return other if isinstance(self, int) and isinstance(other, int) else None

    def __or__(self: Any, other: Any) -> Any:
        bits = self._bits(other)
        return NotImplemented if bits is None else type(self)(self._value_ | bits)

    def __and__(self: Any, other: Any) -> Any:
        bits = self._bits(other)
        return NotImplemented if bits is None else type(self)(self._value_ & bits)

    def __xor__(self: Any, other: Any) -> Any:
        bits = self._bits(other)
        return NotImplemented if bits is None else type(self)(self._value_ ^ bits)

    def __invert__(self: Any) -> Any:
        return type(self)(sum(member._value_ for member in type(self)) & ~self._value_)

    def __contains__(self, other: Any) -> bool:
        return bool(other._value_ & self._value_ == other._value_)

    def __iter__(self: Any) -> Iterator[Any]:
        return (member for member in type(self) if member._value_ & self._value_)

    def __len__(self) -> int:
        return int(self._value_.bit_count())

    def __bool__(self) -> bool:
        return bool(self._value_)

    def __repr__(self) -> str:
        name = "" if self._name_ is None else "." + self._name_
        return f"<{type(self).__name__}{name}: {self._value_!r}>"

    def __str__(self) -> str:
        return type(self).__name__ + (f".{self._name_}" if self._name_ else f"({self._value_})")


class IntFlag(int, Flag):
    __or__ = __ror__ = Flag.__or__
    __and__ = __rand__ = Flag.__and__
    __xor__ = __rxor__ = Flag.__xor__
    __invert__ = Flag.__invert__

    def __str__(self) -> str:
        return str(self._value_)

    def __format__(self, spec: str) -> str:
        return format(self._value_, spec)


def unique(enumeration: Any) -> Any:
    members = enumeration._member_map_.items()
    if aliases := [f"{key} -> {member.name}" for key, member in members if key != member.name]:
        raise ValueError(f"duplicate values found in {enumeration!r}: {', '.join(aliases)}")
    return enumeration
