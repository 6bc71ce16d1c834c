"""Helpers for `with`."""

import sys
from functools import wraps
from typing import Any


class AbstractContextManager:
    def __class_getitem__(cls, argument: object) -> type:
        return cls

    def __enter__(self) -> Any:
        return self


class ContextDecorator:
    def _fresh(self) -> Any:
        return self

    def __call__(self, function: Any) -> Any:
        @wraps(function)
        def wrapper(*args: Any, **named: Any) -> Any:
            with self._fresh():
                return function(*args, **named)

        return wrapper


class _GeneratorContext(ContextDecorator):
    def __init__(self, start: Any) -> None:
        self._start, self._steps = start, start()

    def _fresh(self) -> Any:
        return _GeneratorContext(self._start)

    def __enter__(self) -> Any:
        try:
            return next(self._steps)
        except StopIteration:
            raise RuntimeError("generator didn't yield") from None

    def __exit__(self, kind: Any, error: Any, traceback: Any) -> Any:
        try:
            if error is None:
                next(self._steps)
            else:
                self._steps.throw(error)
        except StopIteration as stop:
            return stop is not error
        except BaseException as raised:
            if raised is not error:
                raise
            return False
        raise RuntimeError("generator didn't stop" + (" after throw()" if kind else ""))


def contextmanager(func: Any) -> Any:
    @wraps(func)
    def helper(*args: Any, **named: Any) -> _GeneratorContext:
        return _GeneratorContext(lambda: func(*args, **named))

    return helper


class nullcontext:
    def __init__(self, enter_result: Any = None) -> None:
        self.enter_result = enter_result

    def __enter__(self) -> Any:
        return self.enter_result

    def __exit__(self, *error: object) -> None:
        pass


class closing(nullcontext):
    def __exit__(self, *error: object) -> None:
        self.enter_result.close()


class suppress:
    def __init__(self, *exceptions: type) -> None:
        self._exceptions = exceptions

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: Any, error: Any, traceback: Any) -> bool:
        return isinstance(error, self._exceptions)


class redirect_stdout:
    _stream = "stdout"

    def __init__(self, new_target: Any) -> None:
        self._target = new_target

    def __enter__(self) -> Any:
        self._former = getattr(sys, self._stream)
        setattr(sys, self._stream, self._target)
        return self._target

    def __exit__(self, *error: object) -> None:
        setattr(sys, self._stream, self._former)


class redirect_stderr(redirect_stdout):
    _stream = "stderr"


class ExitStack(AbstractContextManager):
    def __init__(self) -> None:
        self._exits: list[Any] = []

    def enter_context(self, cm: Any) -> Any:
        entered = cm.__enter__()
        self._exits.append(cm.__exit__)
        return entered

    def callback(self, callback: Any, /, *args: Any, **named: Any) -> Any:
        self._exits.append(lambda *error: callback(*args, **named) and False)
        return callback

    def close(self) -> None:
        self.__exit__(None, None, None)

    def __exit__(self, kind: Any, error: Any, traceback: Any) -> bool:
        current = error
        while self._exits:
            try:
                if self._exits.pop()(current and type(current), current, traceback):
                    current = None
            except BaseException as raised:
                current = raised
        if current is not None and current is not error:
            raise current
        return current is None
