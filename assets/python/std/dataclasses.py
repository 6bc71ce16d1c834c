"""Classes whose methods follow from their annotations."""

from collections.abc import Callable
from typing import Any

__all__ = """Field FrozenInstanceError InitVar KW_ONLY MISSING asdict astuple dataclass field fields
is_dataclass make_dataclass replace""".split()

MISSING: Any = object()


class FrozenInstanceError(AttributeError):
    pass


class KW_ONLY:
    pass


class InitVar:
    def __class_getitem__(cls, argument: object) -> type:
        return cls


class Field:
    name = type = ""

    def __init__(
        self,
        *,
        default: Any = MISSING,
        default_factory: Any = MISSING,
        init: bool = True,
        repr: bool = True,
        hash: bool | None = None,
        compare: bool = True,
        metadata: Any = None,
        kw_only: Any = MISSING,
    ) -> None:
        if default is not MISSING and default_factory is not MISSING:
            raise ValueError("cannot specify both default and default_factory")
        self.default, self.default_factory = default, default_factory
        self.init, self.repr, self.hash, self.compare = init, repr, hash, compare
        self.metadata, self.kw_only = metadata or {}, kw_only
        self._is_stored = True

    def _is_required(self) -> bool:
        return self.default is MISSING and self.default_factory is MISSING


field = Field


def _collect(cls: Any, kw_only: bool) -> dict[str, Field]:
    found: dict[str, Field] = {}
    for base in cls.__mro__[:0:-1]:
        found.update(getattr(base, "__dataclass_fields__", {}))
    for name, annotation in vars(cls).get("__annotations__", {}).items():
        # An annotation is its source text.
        kind = str(annotation).strip("'\"").partition("[")[0].rpartition(".")[2]
        if kind == "KW_ONLY":
            kw_only = True
        if kind in ("KW_ONLY", "ClassVar"):
            continue
        one = getattr(cls, name, MISSING)
        if not isinstance(one, Field):
            one = Field(default=one)
        elif one.default is MISSING:
            delattr(cls, name)
        else:
            setattr(cls, name, one.default)
        one.name, one.type, one._is_stored = name, annotation, kind != "InitVar"
        if one.kw_only is MISSING:
            one.kw_only = kw_only
        if isinstance(one.default, (list, dict, set)):
            raise ValueError(
                f"mutable default {type(one.default)} for field {name} is not allowed:"
                " use default_factory"
            )
        found[name] = one
    return found


def _refuse_missing(who: str, missing: list[Field]) -> None:
    kind = "keyword-only" if all(one.kw_only for one in missing) else "positional"
    names = [repr(one.name) for one in missing if one.kw_only == (kind == "keyword-only")]
    listed = " and ".join(names) if len(names) < 3 else f"{', '.join(names[:-1])}, and {names[-1]}"
    plural = "s" * (len(names) > 1)
    raise TypeError(f"{who} missing {len(names)} required {kind} argument{plural}: {listed}")


def _make_init(cls: Any, every: list[Field], frozen: bool) -> Callable[..., None]:
    positional = [one for one in every if one.init and not one.kw_only]
    for before, after in zip(positional, positional[1:]):
        if after._is_required() and not before._is_required():
            raise TypeError(f"non-default argument {after.name!r} follows default argument")
    order = [one.name for one in positional]
    accepted = {one.name for one in every if one.init}
    required = [one for one in every if one.init and one._is_required()]
    assign = object.__setattr__ if frozen else setattr
    has_post_init = hasattr(cls, "__post_init__")
    is_plain = len(order) == len(every) and all(one._is_stored for one in every)
    who = f"{cls.__qualname__}.__init__()"

    def bind(args: tuple[Any, ...], named: dict[str, Any]) -> dict[str, Any]:
        given = dict(zip(order, args))
        for name in named:
            if name not in accepted:
                raise TypeError(f"{who} got an unexpected keyword argument '{name}'")
            if name in given:
                raise TypeError(f"{who} got multiple values for argument '{name}'")
        if len(args) > len(order):
            least, most = sum(not one.kw_only for one in required) + 1, len(order) + 1
            count = f"from {least} to {most}" if least < most else most
            takes = f"{count} positional argument{'s' * (most > 1)}"
            raise TypeError(f"{who} takes {takes} but {len(args) + 1} were given")
        given.update(named)
        if missing := [one for one in required if one.name not in given]:
            _refuse_missing(who, missing)
        return given

    def __init__(self: Any, /, *args: Any, **named: Any) -> None:
        passed_on = []
        if is_plain and not named and len(args) == len(order):
            for name, value in zip(order, args):
                assign(self, name, value)
        else:
            given = bind(args, named)
            for one in every:
                value = given.get(one.name, one.default)
                if value is MISSING and one.default_factory is not MISSING:
                    value = one.default_factory()
                if not one._is_stored:
                    passed_on.append(value)
                elif value is not MISSING:
                    assign(self, one.name, value)
        if has_post_init:
            self.__post_init__(*passed_on)

    return __init__


def _make_repr(names: list[str]) -> Callable[[Any], str]:
    entered: set[int] = set()

    def __repr__(self: Any) -> str:
        if id(self) in entered:
            return "..."
        entered.add(id(self))
        try:
            pairs = [f"{name}={getattr(self, name)!r}" for name in names]
        finally:
            entered.remove(id(self))
        return f"{type(self).__qualname__}({', '.join(pairs)})"

    return __repr__


def _comparison(names: list[str], test: Callable[[Any, Any], Any]) -> Callable[[Any, Any], Any]:
    def compare(self: Any, other: Any) -> Any:
        if type(self) is not type(other):
            return NotImplemented
        return test([getattr(self, n) for n in names], [getattr(other, n) for n in names])

    return compare


def _freeze(cls: Any, names: list[str]) -> None:
    def __setattr__(self: Any, name: str, value: Any) -> None:
        if type(self) is cls or name in names:
            raise FrozenInstanceError(f"cannot assign to field {name!r}")
        object.__setattr__(self, name, value)

    def __delattr__(self: Any, name: str) -> None:
        raise FrozenInstanceError(f"cannot delete field {name!r}")

    cls.__setattr__, cls.__delattr__ = __setattr__, __delattr__


def dataclass(
    cls: Any = None,
    /,
    *,
    init: bool = True,
    repr: bool = True,
    eq: bool = True,
    order: bool = False,
    unsafe_hash: bool = False,
    frozen: bool = False,
    match_args: bool = True,
    kw_only: bool = False,
    slots: bool = False,
    weakref_slot: bool = False,
) -> Any:
    def complete(cls: Any) -> Any:
        own = dict(vars(cls))
        cls.__dataclass_fields__ = _collect(cls, kw_only)
        every = list(cls.__dataclass_fields__.values())
        compared = [one.name for one in fields(cls) if one.compare]
        made: dict[str, Any] = {}
        if init:
            made["__init__"] = _make_init(cls, every, frozen)
        if repr:
            made["__repr__"] = _make_repr([one.name for one in fields(cls) if one.repr])
        if eq:
            made["__eq__"] = _comparison(compared, lambda a, b: a == b)
        if order:
            made["__lt__"] = _comparison(compared, lambda a, b: a < b)
            made["__le__"] = _comparison(compared, lambda a, b: a <= b)
            made["__gt__"] = _comparison(compared, lambda a, b: a > b)
            made["__ge__"] = _comparison(compared, lambda a, b: a >= b)
        if unsafe_hash or (eq and frozen):
            hashed = [f.name for f in fields(cls) if (f.compare if f.hash is None else f.hash)]
            made["__hash__"] = lambda self: hash(tuple([getattr(self, name) for name in hashed]))
        elif eq:
            made["__hash__"] = None
        if match_args:
            made["__match_args__"] = tuple([f.name for f in every if f.init and not f.kw_only])
        for name, value in made.items():
            if own.get(name) is None:
                setattr(cls, name, value)
        if frozen:
            _freeze(cls, [one.name for one in every])
        return cls

    return complete if cls is None else complete(cls)


def make_dataclass(cls_name: str, fields: Any, *, bases: Any = (), **options: Any) -> Any:
    specs: list[Any] = [(spec, "Any") if isinstance(spec, str) else spec for spec in fields]
    namespace = {spec[0]: spec[2] for spec in specs if len(spec) > 2}
    namespace["__annotations__"] = {spec[0]: spec[1] for spec in specs}
    return dataclass(type(cls_name, bases, namespace), **options)


def is_dataclass(obj: Any) -> bool:
    return hasattr(obj if isinstance(obj, type) else type(obj), "__dataclass_fields__")


def fields(class_or_instance: Any) -> tuple[Field, ...]:
    if not is_dataclass(class_or_instance):
        raise TypeError("must be called with a dataclass type or instance")
    return tuple([one for one in class_or_instance.__dataclass_fields__.values() if one._is_stored])


def _plain(value: Any, build: Callable[[list[tuple[str, Any]]], Any]) -> Any:
    from copy import deepcopy

    if is_dataclass(type(value)):
        return build([(one.name, _plain(getattr(value, one.name), build)) for one in fields(value)])
    if isinstance(value, (list, tuple)):
        make = getattr(value, "_make", type(value))
        return make([_plain(item, build) for item in value])
    if isinstance(value, dict):
        return {_plain(key, build): _plain(item, build) for key, item in value.items()}
    return deepcopy(value)


def _require_instance(obj: Any, function: str) -> None:
    if not is_dataclass(type(obj)):
        raise TypeError(f"{function}() should be called on dataclass instances")


def asdict(obj: Any, *, dict_factory: Any = dict) -> Any:
    _require_instance(obj, "asdict")
    return _plain(obj, dict_factory)


def astuple(obj: Any, *, tuple_factory: Any = tuple) -> Any:
    _require_instance(obj, "astuple")
    return _plain(obj, lambda pairs: tuple_factory([value for _, value in pairs]))


def replace(obj: Any, /, **changes: Any) -> Any:
    _require_instance(obj, "replace")
    kept = {one.name: getattr(obj, one.name) for one in fields(obj) if one.init}
    return type(obj)(**{**kept, **changes})
