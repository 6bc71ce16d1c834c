"""Annotations are never evaluated, so these names only have to exist and take a subscript."""

TYPE_CHECKING = False


class _Form:
    """A name such as `Optional`, which only a type checker looks into."""

    def __init__(self, name: str, *arguments: object, **options: object) -> None:
        self.__name__ = name

    def __repr__(self) -> str:
        return "typing." + self.__name__

    def __getitem__(self, arguments: object) -> "_Form":
        return self

    __or__ = __ror__ = __getitem__


class TypeVar(_Form):
    def __repr__(self) -> str:
        return "~" + self.__name__


class Generic:
    __slots__ = ()

    def __class_getitem__(cls, arguments: object) -> type:
        return cls


class Protocol(Generic):
    __slots__ = ()


def cast(typ: object, val: object) -> object:
    return val


def _unchanged(value: object) -> object:
    return value


def NewType(name: str, tp: object) -> object:
    return _unchanged


def get_type_hints(obj: object) -> dict[str, object]:
    return dict(getattr(obj, "__annotations__", {}))


def assert_never(arg: object) -> None:
    raise AssertionError(f"Expected code to be unreachable, but got: {arg!r}")


overload = final = runtime_checkable = no_type_check = _unchanged
ParamSpec = TypeVarTuple = TypeVar
List, Dict, Set, FrozenSet, Tuple, Type, Text = list, dict, set, frozenset, tuple, type, str

_FORMS = """Annotated Any AnyStr BinaryIO ClassVar Concatenate Final IO Literal LiteralString Match
Never NoReturn NotRequired Optional Pattern Required Self SupportsAbs SupportsFloat SupportsIndex
SupportsInt SupportsRound TextIO TypeAlias TypeGuard Union Unpack ContextManager""".split()
_PROTOCOLS = """AsyncIterable AsyncIterator Awaitable Callable Collection Container Coroutine
Generator Hashable ItemsView Iterable Iterator KeysView Mapping MutableMapping MutableSequence
MutableSet Reversible Sequence Sized ValuesView""".split()
_CONTAINERS = "ChainMap Counter DefaultDict Deque OrderedDict".split()
_RECORDS = ["NamedTuple", "TypedDict"]
__all__ = """TYPE_CHECKING TypeVar Generic Protocol cast NewType get_type_hints assert_never
overload final runtime_checkable no_type_check ParamSpec TypeVarTuple List Dict Set FrozenSet Tuple
Type Text""".split()
__all__ += _FORMS + _PROTOCOLS + _CONTAINERS + _RECORDS


def __getattr__(name: str) -> object:
    found: object
    if name in _FORMS:
        found = _Form(name)
    elif name in _PROTOCOLS:
        import collections.abc

        found = getattr(collections.abc, name)
    elif name in _CONTAINERS:
        import collections

        found = getattr(collections, name.lower() if name[0] == "D" else name)
    elif name in _RECORDS:
        from importlib import import_module

        found = getattr(import_module("collections._records"), name)
    else:
        raise AttributeError(f"module 'typing' has no attribute '{name}'")
    globals()[name] = found
    return found
