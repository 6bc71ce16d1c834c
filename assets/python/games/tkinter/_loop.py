"""The event loop: timers, idle callbacks and frames."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import _host

from . import _input, _screen
from ._node import Node
from ._state import call, state

FRAME_TIME = 1000 / 60
# What an `update` takes if no time has passed since the last, so that a busy loop moves the clock.
UPDATE_TIME = 2
_ROUNDING = 1e-6


class Timer:
    def __init__(self, owner: Node, delay: int, function: Callable[..., Any], args: Any) -> None:
        self.name = f"after#{loop.timers_made}"
        self.due = _host.now() + delay
        self.delay = delay
        self.owner = owner if owner.is_alive else owner.root
        self.function = function
        self.args = args
        loop.timers_made += 1

    def run(self) -> None:
        if self.owner.is_alive:
            call(self.owner.root.widget, self.function, *self.args)


class Loop:
    def __init__(self) -> None:
        # The soonest is last.
        self.timers: list[Timer] = []
        self.idle: list[Timer] = []
        self.timers_made = 0
        self.frame_began = 0.0
        self.is_quitting = False
        self.is_in_instant_timer = False


loop = Loop()


def after(owner: Node, delay: int, function: Callable[..., Any], args: Any) -> str:
    # A chain of `after(0)` must let the clock move.
    timer = Timer(owner, max(delay, int(loop.is_in_instant_timer)), function, args)
    timers = loop.timers
    low, high = 0, len(timers)
    while low < high:
        middle = (low + high) // 2
        if timers[middle].due > timer.due + _ROUNDING:
            low = middle + 1
        else:
            high = middle
    timers.insert(low, timer)
    timer.delay = delay
    return timer.name


def after_idle(owner: Node, function: Callable[..., Any], args: Any) -> str:
    loop.idle.append(Timer(owner, 0, function, args))
    return loop.idle[-1].name


def cancel(name: object) -> None:
    for timers in (loop.timers, loop.idle):
        timers[:] = [timer for timer in timers if timer.name != name]


def _run_timer() -> None:
    timer = loop.timers.pop()
    outer, loop.is_in_instant_timer = loop.is_in_instant_timer, timer.delay <= 0
    timer.run()
    loop.is_in_instant_timer = outer


def _run_idle() -> None:
    if state.needs_layout:
        _screen.lay_out()
    for _ in range(len(state.deferred)):
        if state.deferred:
            state.deferred.pop(0)()
    made = loop.timers_made
    while loop.idle and int(loop.idle[0].name[6:]) < made:
        loop.idle.pop(0).run()


def _settle() -> None:
    """Does what Tk does when it has nothing else to do, but for painting."""
    _run_idle()
    for _ in range(len(state.queued) + 100):
        if not state.queued:
            break
        node, event = state.queued.pop(0)
        if node.is_alive:
            node.send(event)
        if not state.queued and state.needs_layout:
            _screen.lay_out()


def _end_frame() -> None:
    _screen.paint()
    _host.end_frame()
    loop.frame_began = _host.now()
    _input.devices.has_read = False


def update_idletasks() -> None:
    _run_idle()
    _screen.paint()


def update() -> None:
    if _host.now() <= loop.frame_began:
        _host.advance(UPDATE_TIME)
    _settle()
    _input.process()
    now = _host.now() + _ROUNDING
    while loop.timers and loop.timers[-1].due <= now:
        _run_timer()
    _settle()
    _end_frame()


def run_until(is_done: Callable[[], bool]) -> None:
    """Handles events, and ends a frame whenever 1/60 s has passed since the last."""
    if _host.now() >= loop.frame_began + FRAME_TIME:
        loop.frame_began = _host.now()
    while not is_done():
        _settle()
        _input.process()
        _settle()
        began = loop.frame_began
        end = began + FRAME_TIME
        while loop.timers and loop.timers[-1].due <= end + _ROUNDING and not is_done():
            _advance_to(loop.timers[-1].due)
            _run_timer()
            _settle()
            if loop.frame_began != began or _host.now() > end + _ROUNDING:
                break
        if loop.frame_began == began and not is_done():
            _advance_to(end)
            _end_frame()


def _advance_to(time: float) -> None:
    if time > _host.now():
        _host.advance(time - _host.now())


def mainloop() -> None:
    loop.is_quitting = False
    run_until(lambda: loop.is_quitting or not state.roots)
    loop.is_quitting = False
    _screen.paint()
