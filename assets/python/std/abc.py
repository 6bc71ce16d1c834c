"""Abstract base classes."""

from typing import Any


def abstractmethod(function: Any) -> Any:
    function.__isabstractmethod__ = True
    return function


def abstractproperty(function: Any) -> Any:
    return property(abstractmethod(function))


def abstractclassmethod(function: Any) -> Any:
    return classmethod(abstractmethod(function))


def abstractstaticmethod(function: Any) -> Any:
    return staticmethod(abstractmethod(function))


def _is_abstract(value: Any) -> bool:
    if isinstance(value, property):
        return _is_abstract(value.fget) or _is_abstract(value.fset)
    if isinstance(value, (classmethod, staticmethod)):
        value = value.__func__
    return getattr(value, "__isabstractmethod__", False) is True


class ABCMeta(type):
    def __init__(
        cls, name: str, bases: tuple[type, ...], namespace: dict[str, Any], **options: Any
    ) -> None:
        abstract = {key for key, value in namespace.items() if _is_abstract(value)}
        for base in bases:
            for key in getattr(base, "__abstractmethods__", ()):
                if key not in namespace and _is_abstract(getattr(cls, key)):
                    abstract.add(key)
        cls.__abstractmethods__ = frozenset(abstract)
        cls._abc_registry: list[type] = []
        for base in cls.__mro__[1:]:
            if isinstance(base, ABCMeta):
                base._abc_heirs.append(cls)
        cls._abc_heirs: list[ABCMeta] = []

    def __call__(cls, /, *args: Any, **kwargs: Any) -> Any:
        if cls.__abstractmethods__:
            names = sorted(cls.__abstractmethods__)
            raise TypeError(
                f"Can't instantiate abstract class {cls.__name__} with abstract"
                f" method{'s' if len(names) > 1 else ''} {', '.join(names)}"
            )
        return super().__call__(*args, **kwargs)

    def register(cls, subclass: type) -> type:
        cls._abc_registry.append(subclass)
        return subclass

    def __instancecheck__(cls, instance: object) -> bool:
        return cls.__subclasscheck__(type(instance))

    def __subclasscheck__(cls, subclass: type) -> bool:
        if cls in subclass.__mro__:
            return True
        if hook := getattr(cls, "__subclasshook__", None):
            verdict = hook(subclass)
            if verdict is not NotImplemented:
                return bool(verdict)
        return any(issubclass(subclass, tuple(one._abc_registry)) for one in [cls, *cls._abc_heirs])


class ABC(metaclass=ABCMeta):
    __slots__ = ()
