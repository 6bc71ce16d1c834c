"""What all of pygame's modules share: its error, and which of them have been started."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from collections.abc import Callable


class error(RuntimeError):
    """The exception that pygame raises for its own troubles."""

    __module__ = "pygame"


# The names of the modules that are initialised, with "pygame" after `init` and "window" after
# `display.set_mode`. Starting a module does not import it, so an unused one costs nothing.
started: set[str] = set()

# What `pygame.quit` calls, last first.
quit_hooks: list["Callable[[], object]"] = []

# What follows the clock, such as a fading sound. These run at each frame and each look at events.
clock_hooks: list["Callable[[], None]"] = []


def require_video() -> None:
    if "display" not in started:
        raise error("video system not initialized")


def path_of(file: Any) -> str | None:
    """The path that a string, bytes or `Path` names, or `None` for anything else."""
    if hasattr(file, "__fspath__"):
        file = file.__fspath__()
    if isinstance(file, bytes):
        return file.decode()
    return file if isinstance(file, str) else None


def whole(number: Any) -> int:
    """An argument that must be an integer."""
    if isinstance(number, int):
        return int(number)
    if hasattr(number, "__index__"):
        return int(number.__index__())
    raise TypeError(f"'{type(number).__name__}' object cannot be interpreted as an integer")


def real(number: Any) -> float:
    """An argument that must be a number."""
    if isinstance(number, (int, float)) or hasattr(number, "__float__"):
        return float(number)
    raise TypeError(f"must be real number, not {type(number).__name__}")


def whole_pair(pair: Any, complaint: str) -> tuple[int, int]:
    """An argument that must be two numbers, without their fractions."""
    try:
        if isinstance(pair, tuple) and len(pair) == 1:
            pair = pair[0]
        if len(pair) == 2:
            return int(real(pair[0])), int(real(pair[1]))
    except TypeError:
        pass
    raise TypeError(complaint)


def add_methods(native: type, methods: type) -> None:
    """Gives a native class the methods of a class that was written in Python for the purpose."""
    for name, member in vars(methods).items():
        if callable(member) or isinstance(member, (property, classmethod)):
            setattr(native, name, member)


def rebuild(kind: Any, parts: tuple[Any, ...]) -> Any:
    """A rectangle, a vector or a colour of this class, made without its `__init__`."""
    made = kind.__new__(kind)
    made[:] = parts
    return made


def reduce(thing: Any) -> tuple[Any, ...]:
    return rebuild, (type(thing), tuple(thing)), dict(getattr(thing, "__dict__", {})) or None
