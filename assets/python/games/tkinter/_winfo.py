"""What a widget can tell of itself, and of the layouts that it holds."""

from __future__ import annotations

from typing import Any

import _host

from . import _input, _tcl
from ._colors import color
from ._grid import GridLayout, Track
from ._layouts import PackLayout, option_name
from ._node import Node
from ._state import SCREEN_HEIGHT, SCREEN_WIDTH, state

_NOT_GIVEN: Any = object()


class Info:
    """Private names begin with `_tk_`, since a program's subclass may well have a `_grid`."""

    _node: Node

    def _tk_window(self, command: str = "winfo") -> Node:
        self._node.check_window(command)
        return self._node

    def winfo_width(self) -> int:
        node = self._node
        return node.width if node.is_alive else self._tk_window().width

    def winfo_height(self) -> int:
        node = self._node
        return node.height if node.is_alive else self._tk_window().height

    def winfo_reqwidth(self) -> int:
        return self._tk_window().requested[0]

    def winfo_reqheight(self) -> int:
        return self._tk_window().requested[1]

    def winfo_x(self) -> int:
        return self._tk_window().position()[0]

    def winfo_y(self) -> int:
        return self._tk_window().position()[1]

    def winfo_rootx(self) -> int:
        return int(self._tk_window().x + self._node.top.place[0])

    def winfo_rooty(self) -> int:
        return int(self._tk_window().y + self._node.top.place[1])

    def winfo_geometry(self) -> str:
        node = self._tk_window()
        return f"{node.width}x{node.height}+{node.position()[0]}+{node.position()[1]}"

    def winfo_exists(self) -> int:
        self._node.root.check_window("winfo")
        return int(self._node.is_alive)

    def winfo_ismapped(self) -> int:
        return int(self._tk_window().is_mapped)

    winfo_viewable = winfo_ismapped

    def winfo_children(self) -> list[Any]:
        return [child.widget for child in self._tk_window().children]

    def winfo_class(self) -> str:
        return self._tk_window().kind

    def winfo_name(self) -> str:
        return self._tk_window().path.rpartition(".")[2] or "tk"

    def winfo_parent(self) -> str:
        parent = self._tk_window().parent
        return parent.path if parent else ""

    def winfo_toplevel(self) -> Any:
        return self._tk_window().top.widget

    def winfo_manager(self) -> str:
        node = self._tk_window()
        return "wm" if node.top is node else node.slot.layout.name if node.slot else ""

    def winfo_id(self) -> int:
        return id(self)

    def winfo_screenwidth(self) -> int:
        return SCREEN_WIDTH

    def winfo_screenheight(self) -> int:
        return SCREEN_HEIGHT

    winfo_vrootwidth = winfo_screenwidth
    winfo_vrootheight = winfo_screenheight

    def winfo_screenmmwidth(self) -> int:
        return round(SCREEN_WIDTH / _tcl.distance("1m"))

    def winfo_screenmmheight(self) -> int:
        return round(SCREEN_HEIGHT / _tcl.distance("1m"))

    def winfo_vrootx(self) -> int:
        return 0

    winfo_vrooty = winfo_vrootx

    def winfo_depth(self) -> int:
        return 24

    winfo_screendepth = winfo_depth

    def winfo_pixels(self, number: Any) -> int:
        return _tcl.pixels(number)

    def winfo_fpixels(self, number: Any) -> float:
        return _tcl.distance(number)

    def winfo_rgb(self, name: str) -> tuple[int, ...]:
        return tuple([part * 257 for part in color(name)])

    def _tk_to_screen(self) -> tuple[int, int]:
        """What turns a point of the picture into a point of the screen."""
        top = self._tk_window().top
        return top.place[0] - top.origin[0], top.place[1] - top.origin[1]

    def winfo_pointerxy(self) -> tuple[int, int]:
        _host.poll()
        dx, dy = self._tk_to_screen()
        return state.pointer[0] + dx, state.pointer[1] + dy

    def winfo_pointerx(self) -> int:
        return Info.winfo_pointerxy(self)[0]

    def winfo_pointery(self) -> int:
        return Info.winfo_pointerxy(self)[1]

    def winfo_containing(self, rootX: int, rootY: int, displayof: Any = 0) -> Any:
        dx, dy = self._tk_to_screen()
        node = _input.widget_at(_tcl.pixels(rootX) - dx, _tcl.pixels(rootY) - dy)
        return node and node.widget

    def _tk_slaves(self, name: str) -> list[Any]:
        layout = self._tk_window(name).layouts.get(name)
        return [slot.node.widget for slot in layout.slots] if layout else []

    def pack_slaves(self) -> list[Any]:
        return self._tk_slaves("pack")

    slaves = pack_slaves

    def place_slaves(self) -> list[Any]:
        return self._tk_slaves("place")[::-1]

    def grid_slaves(self, row: int | None = None, column: int | None = None) -> list[Any]:
        found = self._tk_grid().slots[::-1]
        for name, index in (("row", row), ("column", column)):
            if index is not None:
                at = _tcl.integer(index)
                found = [s for s in found if 0 <= at - s.options[name] < s.options[name + "span"]]
        return [slot.node.widget for slot in found]

    def _tk_grid(self) -> GridLayout:
        layout: GridLayout = self._tk_window("grid").layout(GridLayout, "grid")
        return layout

    def pack_propagate(self, flag: Any = _NOT_GIVEN) -> bool | None:
        return _propagate(self._tk_window("pack").layout(PackLayout, "pack"), flag)

    propagate = pack_propagate

    def grid_propagate(self, flag: Any = _NOT_GIVEN) -> bool | None:
        return _propagate(self._tk_grid(), flag)

    def grid_anchor(self, anchor: str | None = None) -> None:
        if anchor is not None:
            self._tk_grid().anchor = _tcl.anchor(anchor)
            state.needs_layout = True

    anchor = grid_anchor

    def grid_size(self) -> Any:
        return self._tk_grid().count(0), self._tk_grid().count(1)

    size = grid_size

    def grid_bbox(
        self, column: Any = None, row: Any = None, col2: Any = None, row2: Any = None
    ) -> Any:
        spans = []
        for edges, first, last in zip(
            self._tk_grid().edges, (column, row), (col2, row2), strict=True
        ):
            ends = [0, len(edges)] if first is None else [first, first if last is None else last]
            start, end = [edges[min(i, len(edges) - 1)] for i in (min(ends), max(ends) + 1)]
            spans.append((start, end - start))
        return spans[0][0] - self._node.x, spans[1][0] - self._node.y, spans[0][1], spans[1][1]

    bbox: Any = grid_bbox

    def grid_location(self, x: int, y: int) -> tuple[int, ...]:
        places = _tcl.pixels(x) + self._node.x, _tcl.pixels(y) + self._node.y
        return tuple(
            [
                -1 if at < edges[0] else sum([edge < at for edge in edges[1:]])
                for edges, at in zip(self._tk_grid().edges, places, strict=True)
            ]
        )

    def _tk_configure_track(self, axis: int, index: Any, cnf: Any, options: dict[str, Any]) -> Any:
        layout = self._tk_grid()
        if options or (cnf and not isinstance(cnf, str)):
            return layout.configure_tracks(axis, index, _tcl.merge(cnf, options))
        found = dict(vars(layout.tracks[axis].get(_tcl.integer(index), Track())))
        found["uniform"] = found["uniform"] or None
        return found[option_name(cnf, "minsize pad uniform weight")] if cnf else found

    def grid_columnconfigure(self, index: Any, cnf: Any = None, **options: Any) -> Any:
        return self._tk_configure_track(0, index, cnf, options)

    def grid_rowconfigure(self, index: Any, cnf: Any = None, **options: Any) -> Any:
        return self._tk_configure_track(1, index, cnf, options)

    columnconfigure = grid_columnconfigure
    rowconfigure = grid_rowconfigure


def _propagate(layout: Any, flag: Any) -> bool | None:
    if flag is _NOT_GIVEN or flag is None:
        return bool(layout.propagates) or None
    layout.propagates = _tcl.boolean(flag)
    state.needs_layout = True
    return None
