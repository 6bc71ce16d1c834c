"""Panes side by side. The lines between them cannot be dragged."""

from __future__ import annotations

from typing import Any

from . import _layouts
from ._toplevel import FrameNode
from ._widgets import Widget


class PanesNode(FrameNode):
    kind = "Panedwindow"
    OPTIONS = (
        FrameNode.OPTIONS
        + "borderwidth=1 handlepad handlesize opaqueresize orient=horizontal sashcursor sashpad "
        + "sashrelief sashwidth showhandle"
    )


class PanedWindow(Widget):
    _NODE = PanesNode

    def add(self, child: Any, **options: Any) -> None:
        side, pad = (
            ("top", "pady") if self._node.values["orient"] == "vertical" else ("left", "padx")
        )
        earlier = self._tk_slaves("pack")
        for pane in earlier:
            _layouts.pack(pane._node, {"expand": 0})
        place = {"in": self, "side": side, "fill": "both", "expand": 1, pad: (3 * bool(earlier), 0)}
        _layouts.pack(child._node, place)

    def remove(self, child: Any) -> None:
        _layouts.forget(child._node, "pack")

    forget = remove

    def panes(self) -> tuple[Any, ...]:
        return tuple(self._tk_slaves("pack"))
