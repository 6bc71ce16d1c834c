"""Tasks that take turns, on the run's virtual clock. Games written for pygbag need this."""

from collections.abc import Generator
from typing import Any

import _host


class CancelledError(BaseException):
    pass


class InvalidStateError(Exception):
    pass


TimeoutError = TimeoutError
# What to call now, and what to call when the clock reaches a time in milliseconds.
_ready: list[Any] = []
_timers: list[tuple[float, Any]] = []
_current: "Task | None" = None


class Future:
    def __init__(self) -> None:
        self._outcome: tuple[Any, BaseException | None] | None = None
        self._callbacks: list[Any] = []

    def _finish(self, result: Any, error: BaseException | None) -> None:
        if self._outcome is None:
            self._outcome = result, error
            for callback in self._callbacks:
                self.add_done_callback(callback)

    def set_result(self, result: Any) -> None:
        self._finish(result, None)

    def set_exception(self, exception: BaseException) -> None:
        self._finish(None, exception)

    def add_done_callback(self, fn: Any) -> None:
        if self.done():
            _ready.append(lambda: fn(self))
        else:
            self._callbacks.append(fn)

    def done(self) -> bool:
        return self._outcome is not None

    def exception(self) -> BaseException | None:
        if self._outcome is None:
            raise InvalidStateError("Result is not set.")
        return self._outcome[1]

    def result(self) -> Any:
        if error := self.exception():
            raise error
        return self._outcome and self._outcome[0]

    def cancel(self) -> bool:
        was_pending = not self.done()
        self._finish(None, CancelledError())
        return was_pending

    def cancelled(self) -> bool:
        return self.done() and isinstance(self.exception(), CancelledError)

    def __await__(self) -> Generator[Any, None, Any]:
        if not self.done():
            yield self
        return self.result()

    __iter__ = __await__


class Task(Future):
    def __init__(self, coro: Any, *, name: str | None = None) -> None:
        super().__init__()
        self._coroutine = coro
        self._awaited: Future | None = None
        self._is_cancelling = False
        _ready.append(self._step)

    def cancel(self) -> bool:
        if not self.done() and not (self._awaited and self._awaited.cancel()):
            self._is_cancelling = True
        return not self.done()

    def _step(self, finished: Future | None = None) -> None:
        global _current
        _current, is_cancelling, self._is_cancelling = self, self._is_cancelling, False
        try:
            steps = self._coroutine
            self._awaited = steps.throw(CancelledError()) if is_cancelling else steps.send(None)
        except StopIteration as stop:
            self.set_result(stop.value)
        except (Exception, CancelledError) as error:
            self.set_exception(error)
        else:
            if self._awaited is None:
                _ready.append(self._step)
            else:
                self._awaited.add_done_callback(self._step)


create_task = Task


def current_task() -> Task | None:
    return _current


def ensure_future(coro_or_future: Any) -> Future:
    return coro_or_future if isinstance(coro_or_future, Future) else Task(coro_or_future)


class _NextTurn:
    def __await__(self) -> Generator[None, None, None]:
        yield

    __iter__ = __await__


def _call_later(seconds: float, callback: Any) -> None:
    _timers.append((_host.now() + seconds * 1000, callback))
    _timers.sort(key=lambda timer: timer[0])


async def sleep(delay: float, result: Any = None) -> Any:
    if delay <= 0:
        await _NextTurn()
    else:
        alarm = Future()
        _call_later(delay, lambda: alarm.set_result(None))
        await alarm
    return result


def gather(*awaitables: Any, return_exceptions: bool = False) -> Future:
    parts, whole = [ensure_future(one) for one in awaitables], Future()

    def collect(finished: Future | None) -> None:
        if finished and (error := finished.exception()) and not return_exceptions:
            whole.set_exception(error)
        elif all(part.done() for part in parts):
            whole.set_result([part.exception() or part.result() for part in parts])

    for part in parts:
        part.add_done_callback(collect)
    whole.add_done_callback(lambda _: whole.cancelled() and [part.cancel() for part in parts])
    if not parts:
        collect(None)
    return whole


async def wait_for(fut: Any, timeout: float | None) -> Any:
    inner, late = ensure_future(fut), []
    if timeout is not None:
        _call_later(timeout, lambda: late.append(inner.cancel()))
    try:
        return await inner
    except CancelledError:
        if late:
            raise TimeoutError from None
        raise


class Event:
    def __init__(self) -> None:
        self._is_set = False
        self._waiting: list[Future] = []

    def is_set(self) -> bool:
        return self._is_set

    def set(self) -> None:
        self._is_set = True
        while self._waiting:
            self._waiting.pop(0).set_result(True)

    def clear(self) -> None:
        self._is_set = False

    async def wait(self) -> bool:
        if not self._is_set:
            self._waiting.append(Future())
            await self._waiting[-1]
        return True


class _Loop:
    def run_until_complete(self, future: Any) -> Any:
        main = ensure_future(future)
        while not main.done():
            if _ready:
                _host.poll()
            else:
                _host.wait(max(_timers[0][0] - _host.now(), 0) if _timers else 1000)
            # The margin allows for the rounding of the clock's sums.
            while _timers and _timers[0][0] <= _host.now() + 1e-6:
                _timers.pop(0)[1]()
            for _ in range(len(_ready)):
                _ready.pop(0)()
        return main.result()

    def run_forever(self) -> None:
        self._stopped = Future()
        self.run_until_complete(self._stopped)

    def stop(self) -> None:
        self._stopped.set_result(None)

    def close(self) -> None:
        _ready.clear()
        _timers.clear()

    def time(self) -> float:
        return _host.now() / 1000

    def call_soon(self, callback: Any, *args: Any) -> None:
        _ready.append(lambda: callback(*args))

    def call_later(self, delay: float, callback: Any, *args: Any) -> None:
        _call_later(delay, lambda: callback(*args))

    create_task, create_future = Task, Future


_loop = _Loop()


def get_event_loop() -> _Loop:
    return _loop


get_running_loop = new_event_loop = get_event_loop


def run(main: Any, *, debug: bool | None = None) -> Any:
    if not hasattr(main, "send"):
        raise ValueError(f"a coroutine was expected, got {main!r}")
    try:
        return _loop.run_until_complete(main)
    finally:
        _loop.close()
