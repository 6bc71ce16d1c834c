"""What a program asks of the window manager."""

from __future__ import annotations

from typing import Any

from . import _tcl
from ._misc import lacks
from ._state import SCREEN_HEIGHT, SCREEN_WIDTH, state
from ._tcl import TclError
from ._toplevel import TopNode


def _read_geometry(written: str) -> tuple[list[int], list[str]]:
    """The size, and the two offsets with their signs. Either may be missing."""
    parts = [""]
    for character in written.removeprefix("="):
        if character in "+-" and parts[-1] not in ("+", "-"):
            parts.append("")
        parts[-1] += character
    size, offsets = parts[0].split("x") if parts[0] else [], parts[1:]
    numbers = size + [offset[1:].removeprefix("-") for offset in offsets]
    if len(size) not in (0, 2) or len(offsets) not in (0, 2) or not all(map(str.isdigit, numbers)):
        raise TclError(f'bad geometry specifier "{written}"')
    return [int(side) for side in size], offsets


class Wm:
    _node: Any

    def _tk_top(self, changes: bool = False) -> TopNode:
        top: TopNode = self._node
        top.check_window("wm")
        state.needs_layout |= changes
        return top

    def wm_title(self, string: Any = None) -> str:
        top = self._tk_top()
        if string is None:
            return top.title
        top.title = _tcl.text(string)
        state.needs_paint = True
        return ""

    def wm_geometry(self, newGeometry: Any = None) -> str:
        top = self._tk_top(newGeometry is not None)
        if newGeometry is None:
            return f"{top.width}x{top.height}+{top.place[0]}+{top.place[1]}"
        size, offsets = _read_geometry(_tcl.text(newGeometry))
        if size or not offsets:
            top.chosen_size = (size[0], size[1]) if size else None
        if offsets:
            width, height = top.chosen_size or top.requested
            x, y = [int(offset[1:]) for offset in offsets]
            x = x if offsets[0][0] == "+" else SCREEN_WIDTH - width - x
            top.place = x, y if offsets[1][0] == "+" else SCREEN_HEIGHT - height - y
        return ""

    def wm_resizable(self, width: Any = None, height: Any = None) -> Any:
        top = self._tk_top()
        if width is None:
            return int(top.resizable[0]), int(top.resizable[1])
        if height is None:
            raise TclError('wrong # args: should be "wm resizable window ?width height?"')
        top.resizable = _tcl.boolean(width), _tcl.boolean(height)
        return ""

    def wm_minsize(self, width: Any = None, height: Any = None) -> tuple[int, int] | None:
        if width is None:
            return self._tk_top().min_size
        self._tk_top(True).min_size = _tcl.integer(width), _tcl.integer(height)
        return None

    def wm_maxsize(self, width: Any = None, height: Any = None) -> tuple[int, int] | None:
        top = self._tk_top(width is not None)
        if width is None:
            return min(top.max_size[0], SCREEN_WIDTH), min(top.max_size[1], SCREEN_HEIGHT)
        top.max_size = _tcl.integer(width) or SCREEN_WIDTH, _tcl.integer(height) or SCREEN_HEIGHT
        return None

    def wm_attributes(self, *args: Any) -> Any:
        known = self._tk_top(len(args) > 1).attributes
        if not args:
            return tuple(_tcl.flatten([("-" + name, value) for name, value in known.items()]))
        for index in range(0, len(args), 2):
            name = _tcl.choice(args[index], "attribute", "-" + " -".join(known))[1:]
            if index + 1 == len(args):
                return known[name]
            value = args[index + 1]
            known[name] = int(_tcl.boolean(value)) if isinstance(known[name], int) else value
        return ""

    def wm_state(self, newstate: Any = None) -> str:
        top = self._tk_top(newstate is not None)
        if newstate is None:
            return top.mode
        top.mode = _tcl.choice(newstate, "argument", "normal iconic withdrawn zoomed")
        return ""

    def wm_withdraw(self) -> str:
        return Wm.wm_state(self, "withdrawn")

    def wm_iconify(self) -> str:
        return Wm.wm_state(self, "iconic")

    def wm_deiconify(self) -> str:
        return Wm.wm_state(self, "normal")

    def wm_protocol(self, name: Any = None, func: Any = None) -> Any:
        protocols = self._tk_top().protocols
        if name is None:
            return tuple(protocols)
        if func is None:
            return protocols.get(name, "")
        protocols[name] = func if callable(func) else None if func == "" else lambda: None
        return ""

    def wm_overrideredirect(self, boolean: Any = None) -> bool | None:
        if boolean is None:
            return self._tk_top().is_bare or None
        self._tk_top(True).is_bare = _tcl.boolean(boolean)
        return None

    def _tk_ignore(self, *args: Any, **options: Any) -> str:
        """For hints to a desktop, such as icons, which the picture has no use for."""
        self._tk_top()
        return ""

    wm_iconbitmap = wm_iconphoto = wm_iconname = wm_iconmask = wm_iconposition = _tk_ignore
    wm_transient = wm_group = wm_aspect = wm_client = wm_command = wm_focusmodel = _tk_ignore
    wm_positionfrom = wm_sizefrom = wm_grid = _tk_ignore
    iconbitmap = iconphoto = iconname = iconmask = iconposition = transient = group = _tk_ignore
    aspect = client = command = focusmodel = positionfrom = sizefrom = grid = _tk_ignore

    title = wm_title
    geometry = wm_geometry
    resizable = wm_resizable
    minsize = wm_minsize
    maxsize = wm_maxsize
    attributes = wm_attributes
    withdraw = wm_withdraw
    iconify = wm_iconify
    deiconify = wm_deiconify
    protocol = wm_protocol
    overrideredirect = wm_overrideredirect
    state = wm_state


lacks(Wm, "wm_forget forget wm_frame frame wm_manage manage wm_iconwindow iconwindow")
