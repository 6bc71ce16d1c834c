"""What the prelude can ask of the machine. It is written in `src/python/natives`.

The prelude adds the functions that compiled code and the machine call, such as `build_class`.
"""

from collections.abc import Callable
from typing import Any, NoReturn

modules: dict[str, Any]

class Unsupported(BaseException):
    """Names something that Python has and Ugoki lacks. Only library code can catch it."""

def unsupported(what: str) -> NoReturn: ...
def write(text: str, is_error: bool) -> None: ...
def new_module(name: str) -> Any: ...
def has_source(path: str, is_library: bool) -> bool: ...
def has_folder(path: str) -> bool: ...
def compile_file(module: Any, path: str, is_library: bool) -> Callable[[], None]:
    """A function that runs the file with the module's variables."""

def compile_text(module: Any, text: str, names: list[str] | None) -> Callable[..., Any]:
    """A function that runs statements, or with `names` evaluates an expression of those."""

def caller(up: int) -> tuple[Any, dict[str, Any]]:
    """The module and the local variables of the call that is `up` calls outside this one."""

def own_attributes(of: object) -> dict[str, Any]: ...
def insert_entry(container: object, key: object, value: object) -> None:
    """Sets a key of a dict, or adds a member to a set if `value` is `None`."""

def handled_exception() -> BaseException | None: ...
def as_exception(value: object) -> BaseException:
    """What `raise value` would raise."""

def exception_places(exception: BaseException) -> list[tuple[str, int, str, str]]:
    """The file, line number, function and text of each of the student's calls, outermost first."""
