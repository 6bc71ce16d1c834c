"""The root window, the base of all other widgets, and frames."""

from __future__ import annotations

from typing import Any, ClassVar

import _host
from _machine import unsupported

from . import _grid, _images, _layouts, _loop, _tcl
from ._misc import Misc
from ._node import Node, Slot
from ._state import report, state
from ._toplevel import FrameNode, LabelFrameNode, RootNode, TopNode
from ._wm import Wm


class Interpreter:
    """Stands for Tcl, in the few commands that programs send to it themselves."""

    def call(self, *args: Any) -> Any:
        parts = _tcl.flatten(args)
        command = [_tcl.text(part) for part in parts[:2]]
        if command == ["tk", "windowingsystem"]:
            return "win32"
        if command == ["tk", "scaling"]:
            return _tcl.distance("1p")
        if command == ["info", "patchlevel"]:
            return "8.6.13"
        if command in (["wm", "iconphoto"], ["wm", "iconbitmap"]) or "tk::PlaceWindow" in command:
            return ""
        if command[1:] == ["copy"] and isinstance(parts[0], (str, _images.PhotoImage)):
            _images.photo(parts[0])
            _images.PhotoImage(command[0])._copy_from(parts[2], parts[3:])
            return ""
        return unsupported(f"tkinter.Tk.call({' '.join(command)!r})")

    def eval(self, script: str) -> Any:
        return self.call(*_tcl.words(script))

    def splitlist(self, value: Any) -> tuple[Any, ...]:
        return tuple(_tcl.words(value))

    def mainloop(self, n: int = 0) -> None:
        _loop.mainloop()


class Tk(Misc, Wm):
    _w = "."

    def __init__(
        self,
        screenName: Any = None,
        baseName: Any = None,
        className: str = "Tk",
        useTk: bool = True,
        sync: bool = False,
        use: Any = None,
    ) -> None:
        self.master = None
        self.children = {}
        self.tk = Interpreter()
        self._node = node = RootNode(self, None, ".")
        node.title = className[:1].lower() + className[1:]
        node.title += f" #{len(state.roots)}" * (len(state.roots) > 1)
        if state.default_root is None:
            state.default_root = self

    def destroy(self) -> None:
        Misc.destroy(self)
        if state.default_root is self:
            state.default_root = None

    def call(self, *args: Any) -> Any:
        return Interpreter().call(*args)

    def eval(self, script: str) -> Any:
        return Interpreter().eval(script)

    def report_callback_exception(self, exc: Any, val: BaseException, tb: Any) -> None:
        report(val)


class Pack:
    _node: Node

    def pack_configure(self, cnf: Any = None, **options: Any) -> None:
        _layouts.pack(self._node, _tcl.merge(cnf, options))

    def pack_forget(self) -> None:
        _layouts.forget(self._node, "pack")

    def pack_info(self) -> dict[str, Any]:
        slot = _layouts.slot_of(self._node, "pack")
        if slot is None:
            raise _tcl.TclError(f'window "{self._node.path}" isn\'t packed')
        return _layouts.describe(slot)

    pack = pack_configure
    forget: Any = pack_forget
    info = pack_info


class Place:
    _node: Node

    def place_configure(self, cnf: Any = None, **options: Any) -> None:
        _layouts.place(self._node, _tcl.merge(cnf, options))

    def place_forget(self) -> None:
        _layouts.forget(self._node, "place")

    def place_info(self) -> dict[str, Any]:
        slot = _layouts.slot_of(self._node, "place")
        if slot is None:
            return {}
        shown = {k: f"{v:.4g}" if isinstance(v, float) else str(v) for k, v in slot.options.items()}
        return {"in": slot.layout.master.widget, **shown}

    place = place_configure


class Grid:
    _node: Node
    _tk_removed_slot: Slot | None = None

    # `Grid.rowconfigure(root, 0, weight=1)` is a common spelling.
    columnconfigure = grid_columnconfigure = Misc.grid_columnconfigure
    rowconfigure = grid_rowconfigure = Misc.grid_rowconfigure

    def grid_configure(self, cnf: Any = None, **options: Any) -> None:
        _grid.grid(self._node, _tcl.merge(cnf, options), self._tk_removed_slot)

    def grid_forget(self) -> None:
        self._tk_removed_slot = None
        _layouts.forget(self._node, "grid")

    def grid_remove(self) -> None:
        self._tk_removed_slot = _layouts.slot_of(self._node, "grid") or self._tk_removed_slot
        _layouts.forget(self._node, "grid")

    def grid_info(self) -> dict[str, Any]:
        slot = _layouts.slot_of(self._node, "grid")
        return {} if slot is None else _layouts.describe(slot)

    grid = grid_configure


class BaseWidget(Misc):
    _NODE: ClassVar[type[Node]] = FrameNode

    def __init__(self, master: Any = None, cnf: Any = None, **options: Any) -> None:
        if master is None:
            master = state.default_root or Tk()
        self.master = master
        self.tk = master.tk
        self.children = {}
        parent: Node = master._node
        options = _tcl.merge(cnf, options)
        self._name = name = options.pop("name", None) or parent.name_child(type(self).__name__)
        self._w = parent.path.removesuffix(".") + "." + name
        self.widgetName = self._NODE.kind.lower()
        parent.check_window(self.widgetName)
        if name in master.children:
            master.children[name].destroy()
        self._node = node = self._NODE(self, parent, self._w)
        try:
            node.configure(_from_database(node) | options)
        except _tcl.TclError:
            node.destroy()
            raise
        master.children[name] = self
        parent.children.append(node)
        if node.top is not node:
            state.unplaced[node] = _host.own_place()


def _from_database(node: Node) -> dict[str, Any]:
    """The options that `option_add` has set for this widget."""
    found = {}
    for parts, value in node.root.option_database:
        is_meant = len(parts) == 1 or parts[-2] in (node.kind, node.widget._name)
        if is_meant and parts[-1].lower() in node.defaults:
            found[parts[-1].lower()] = value
    return found


class Widget(BaseWidget, Pack, Place, Grid):
    pass


class Toplevel(BaseWidget, Wm):
    _NODE = TopNode


class Frame(Widget):
    _NODE = FrameNode


class LabelFrame(Widget):
    _NODE = LabelFrameNode


def _scroll(node: Any, axis: int, args: tuple[Any, ...]) -> Any:
    node.check()
    if not args:
        return node.view(axis)
    if args[0] == "moveto":
        node.scroll_to(axis, _tcl.number(args[1]))
    elif args[0] == "scroll":
        is_pages = _tcl.choice(args[2], "argument", "pages units") == "pages"
        node.scroll_by(axis, int(_tcl.number(args[1])), is_pages)
    else:
        node.scroll_to_index(axis, args[0])
    return None


class XView:
    _node: Any

    def xview(self, *args: Any) -> Any:
        return _scroll(self._node, 0, args)

    def xview_moveto(self, fraction: float) -> None:
        _scroll(self._node, 0, ("moveto", fraction))

    def xview_scroll(self, number: int, what: str) -> None:
        _scroll(self._node, 0, ("scroll", number, what))


class YView:
    _node: Any

    def yview(self, *args: Any) -> Any:
        return _scroll(self._node, 1, args)

    def yview_moveto(self, fraction: float) -> None:
        _scroll(self._node, 1, ("moveto", fraction))

    def yview_scroll(self, number: int, what: str) -> None:
        _scroll(self._node, 1, ("scroll", number, what))
