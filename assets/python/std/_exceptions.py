"""The methods of exceptions, and what `except`, `raise` and `with` compile to."""

import builtins

from _machine import as_exception, handled_exception

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ._prelude import extend, provide
else:
    from _prelude import extend, provide

setattr(builtins, "IOError", OSError)
setattr(builtins, "EnvironmentError", OSError)

# Nothing here raises these, but programs name them in `except`.
for _base, _names in (
    (Exception, "StopAsyncIteration BufferError ReferenceError"),
    (OSError, "BlockingIOError ChildProcessError InterruptedError ProcessLookupError"),
    (ConnectionError, "BrokenPipeError ConnectionAbortedError"),
    (ConnectionError, "ConnectionRefusedError ConnectionResetError"),
    (IndentationError, "TabError"),
    (Warning, "ImportWarning PendingDeprecationWarning ResourceWarning SyntaxWarning"),
):
    for _name in _names.split():
        setattr(builtins, _name, type(_name, (_base,), {"__module__": "builtins"}))


@extend(BaseException)
class _BaseException:
    args: tuple[Any, ...] = ()
    __traceback__ = __context__ = __cause__ = None
    __suppress_context__ = False

    def __str__(self) -> str:
        return str(self.args[0] if len(self.args) == 1 else self.args or "")

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join([repr(each) for each in self.args])})"

    def add_note(self, note: str) -> None:
        self.__notes__: list[str] = [*getattr(self, "__notes__", ()), note]

    def with_traceback(self, traceback: Any) -> Any:
        self.__traceback__ = traceback
        return self


@extend(KeyError)
class _KeyError:
    def __str__(self: Any) -> str:
        return repr(self.args[0]) if len(self.args) == 1 else str(self.args or "")


@extend(StopIteration)
class _StopIteration:
    @property
    def value(self: Any) -> Any:
        return self.args[0] if self.args else None


@extend(SystemExit)
class _SystemExit:
    @property
    def code(self: Any) -> Any:
        return self.args[0] if len(self.args) == 1 else self.args or None


@extend(ImportError)
class _ImportError:
    name: str | None = None
    path: str | None = None

    def __init__(self, *args: Any, name: str | None = None, path: str | None = None) -> None:
        self.args, self.name, self.path = args, name, path


@extend(OSError)
class _OSError:
    errno = strerror = filename = None

    def __init__(self, *args: Any) -> None:
        self.args = args[:2] if len(args) == 3 else args
        if len(args) in (2, 3):
            self.errno, self.strerror, self.filename = (*args, None)[:3]

    def __str__(self) -> str:
        if self.errno is None:
            return str(self.args[0] if len(self.args) == 1 else self.args or "")
        file = "" if self.filename is None else f": {self.filename!r}"
        return f"[Errno {self.errno}] {self.strerror}{file}"


@provide
def exception_matches(exception: BaseException, classes: Any) -> bool:
    for cls in classes if type(classes) is tuple else (classes,):
        if not isinstance(cls, type) or not issubclass(cls, BaseException):
            raise TypeError(
                "catching classes that do not inherit from BaseException is not allowed"
            )
    return isinstance(exception, classes)


@provide
def exception_to_reraise() -> BaseException:
    exception = handled_exception()
    return RuntimeError("No active exception to reraise") if exception is None else exception


@provide
def with_cause(raised: object, cause: object) -> BaseException:
    exception = as_exception(raised)
    exception.__cause__ = None if cause is None else as_exception(cause)
    exception.__suppress_context__ = True
    return exception


@provide
def enter_context(manager: Any) -> Any:
    cls = type(manager)
    if not hasattr(cls, "__enter__") or not hasattr(cls, "__exit__"):
        raise TypeError(f"'{cls.__name__}' object does not support the context manager protocol")
    return manager.__enter__()


@provide
def exit_context(manager: Any, exception: BaseException | None) -> BaseException | None:
    """Returns the exception that is still to be raised."""
    if exception is None:
        manager.__exit__(None, None, None)
        return None
    is_handled = manager.__exit__(type(exception), exception, exception.__traceback__)
    return None if is_handled else exception
