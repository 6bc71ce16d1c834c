"""Tk's timers and event loop on the virtual clock, with the studio's frames."""

import itertools
import tkinter
import tkinter.messagebox
from collections.abc import Callable
from typing import Any

from desktop import Desktop, is_alive
from virtual_clock import FRAME, VirtualClock

UPDATE_TIME = 2
ROUNDING = 1e-6
# What a message box answers to Return, and to Escape.
ANSWERS = {"ok": "ok ok", "okcancel": "ok cancel", "retrycancel": "retry cancel"}
ANSWERS |= {"yesno": "yes no", "yesnocancel": "yes cancel"}


class VirtualLoop:
    def __init__(self, desktop: Desktop, finish_frame: Callable[[], None]) -> None:
        self.desktop = desktop
        self.finish_frame = finish_frame
        self.clock = VirtualClock(finish_frame)
        # Each has its time, its number, its delay and its callback.
        self.timers: list[tuple[float, int, int, Callable[[], object]]] = []
        self.numbers = itertools.count()
        self.frame_began = 0.0
        self.is_quitting = self.is_in_instant_timer = False
        self._replace_tk()

    def _replace_tk(self) -> None:
        real_after, real_cancel = tkinter.Misc.after, tkinter.Misc.after_cancel

        def after(widget: Any, ms: Any, func: Any = None, *args: Any) -> Any:
            if not str(ms).lstrip("-").isdigit():
                return real_after(widget, ms, func, *args)
            if func is None:
                return self.clock.wait(int(ms))
            callback = tkinter.CallWrapper(func, None, widget)
            owner = widget if is_alive(widget) else widget._root()
            due = self.clock.now + max(int(ms), self.is_in_instant_timer)
            number = next(self.numbers)
            self.timers.append((due, number, int(ms), lambda: is_alive(owner) and callback(*args)))
            return f"timer#{number}"

        def after_cancel(widget: Any, id: Any) -> None:
            self.timers = [timer for timer in self.timers if f"timer#{timer[1]}" != id]
            real_cancel(widget, id)

        def wait_window(widget: Any, window: Any = None) -> None:
            self.run_until(lambda: not is_alive(window or widget))

        def wait_variable(widget: Any, name: Any) -> None:
            writes: list[Any] = []
            trace = name.trace_add("write", lambda *details: writes.append(details))
            self.run_until(lambda: bool(writes))
            name.trace_remove("write", trace)

        replacements = {
            "after": after,
            "after_cancel": after_cancel,
            "mainloop": lambda widget, n=0: self.mainloop(),
            "quit": lambda widget: setattr(self, "is_quitting", True),
            "update": lambda widget: self.update(),
            "wait_window": wait_window,
            "wait_variable": wait_variable,
            "wait_visibility": lambda widget, window=None: self.desktop.settle(),
        }
        for name, replacement in replacements.items():
            setattr(tkinter.Misc, name, replacement)
        vars(tkinter)["mainloop"] = lambda n=0: self.mainloop()
        setattr(tkinter.messagebox.Message, "show", lambda box: self.ask(box.options["type"]))

    def ask(self, kind: str) -> str:
        keys: list[str] = []
        self.desktop.boxes.append(keys)
        self.run_until(lambda: bool({"return", "space", "escape"} & set(keys)))
        self.desktop.boxes.pop()
        return ANSWERS[kind].split()["escape" in keys]

    def _run_timer(self, limit: float) -> bool:
        """Runs the next timer, if it is due by `limit`."""
        soonest = min([timer[0] for timer in self.timers], default=float("inf"))
        if soonest > limit + ROUNDING:
            return False
        timer = next(timer for timer in self.timers if timer[0] <= soonest + ROUNDING)
        self.timers.remove(timer)
        self._advance_to(timer[0])
        outer, self.is_in_instant_timer = self.is_in_instant_timer, timer[2] <= 0
        timer[3]()
        self.is_in_instant_timer = outer
        return True

    def _advance_to(self, time: float) -> None:
        if time > self.clock.now:
            self.clock.advance(time - self.clock.now)

    def _take_input(self) -> None:
        self.desktop.settle()
        self.desktop.deliver(self.clock.now)

    def _end_frame(self) -> None:
        self.desktop.settle()
        self.clock.end_frame()
        self.frame_began = self.clock.now
        self.finish_frame()

    def update(self) -> None:
        if self.clock.now <= self.frame_began:
            self.clock.advance(UPDATE_TIME)
        self._take_input()
        now = self.clock.now
        while self._run_timer(now):
            pass
        self._end_frame()

    def run_until(self, is_done: Callable[[], bool]) -> None:
        if self.clock.now >= self.frame_began + FRAME:
            self.frame_began = self.clock.now
        while not is_done():
            self._take_input()
            began = self.frame_began
            while not is_done() and self._run_timer(began + FRAME):
                self.desktop.settle()
                if self.frame_began != began or self.clock.now > began + FRAME + ROUNDING:
                    break
            if self.frame_began == began and not is_done():
                self._advance_to(began + FRAME)
                self._end_frame()

    def mainloop(self) -> None:
        self.is_quitting = False
        self.run_until(lambda: self.is_quitting or not self.desktop.roots())
        self.is_quitting = False
