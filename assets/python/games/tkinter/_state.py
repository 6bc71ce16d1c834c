"""What all windows share: the focus, the grab, timers, and what is to be done when idle."""

from __future__ import annotations

import sys
from collections.abc import Callable
from typing import Any

import _host

SCREEN_WIDTH, SCREEN_HEIGHT = 1366, 768


class State:
    def __init__(self) -> None:
        self.default_root: Any = None
        self.roots: list[Any] = []
        # The top-level windows, oldest first; and the open menus, which lie over them.
        self.tops: list[Any] = []
        self.popups: list[Any] = []
        # The widgets that have never been laid out, and where the program made each.
        self.unplaced: dict[Any, object] = {}
        self.active: Any = None
        self.grab: Any = None
        self.hovered: Any = None
        self.pointer = (0, 0)
        self.needs_layout = False
        self.needs_paint = False
        # Counts the changes to photos and named fonts, which any widget may be showing.
        self.resource_changes = 0
        self.queued: list[tuple[Any, Any]] = []
        self.deferred: list[Callable[[], None]] = []
        self._count = 0

    def serial(self) -> int:
        self._count += 1
        return self._count

    def root(self, purpose: str) -> Any:
        if self.default_root is None:
            raise RuntimeError(f"Too early to {purpose}: no default root window")
        return self.default_root


state = State()


def call(root: Any, function: Callable[..., Any], *args: Any) -> Any:
    """Runs a callback. As in Tk, an exception is reported and the program goes on."""
    try:
        return function(*args)
    except Exception as error:
        root.report_callback_exception(type(error), error, error.__traceback__)
        return None


def report(error: BaseException) -> None:
    import traceback

    print("Exception in Tkinter callback", file=sys.stderr)
    traceback.print_exception(error)
    _host.report(error)
