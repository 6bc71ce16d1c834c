"""Pages with tabs."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from . import _tcl
from ._borders import Area, panel
from ._events import Event
from ._fonts import face
from ._layouts import enter, node_of
from ._node import Layout, Slot
from ._state import state
from ._themes import Themed
from ._toplevel import FrameNode

if TYPE_CHECKING:
    from pygame.surface import Surface

_TAB_HEIGHT = 24


class Pages(Layout):
    name = "notebook"
    current: Slot | None = None

    def request(self) -> tuple[int, int]:
        width, height = [max([slot.node.requested[i] for slot in self.slots]) for i in (0, 1)]
        return self.master.values["width"] or width, self.master.values["height"] or height

    def arrange(self) -> None:
        if self.current not in self.slots:
            self.current = self.slots[0] if self.slots else None
        for slot in self.slots:
            slot.node.put(*(self.master.interior() if slot is self.current else (0, 0, 0, 0)))


class NotebookNode(Themed, FrameNode):
    kind = "TNotebook"
    OPTIONS = FrameNode.OPTIONS + "padding style"

    def pages(self) -> Pages:
        found: Pages = self.layout(Pages, "notebook")
        return found

    def margins(self) -> tuple[int, int, int, int]:
        return 1, _TAB_HEIGHT + 1, 1, 1

    def add(self, child: Any, options: dict[str, Any]) -> None:
        node = node_of(child, self)
        earlier = (
            node.slot.options if node.slot and node.slot.layout is self.pages() else {"text": ""}
        )
        enter(node, self.pages(), earlier | {"state": "normal"} | options)
        if self.pages().current is None and node.slot is not None:
            self.select(node.slot)

    def page(self, which: Any) -> Slot:
        pages = self.pages()
        for index, slot in enumerate(pages.slots):
            if which in (index, slot.node.widget, slot.node.path):
                return slot
        if which == "current" and pages.current is not None:
            return pages.current
        raise _tcl.TclError(f"Slave index {which} out of bounds")

    def select(self, slot: Slot) -> None:
        if slot.options["state"] != "disabled" and slot is not self.pages().current:
            self.pages().current, slot.options["state"] = slot, "normal"
            self.queue("VirtualEvent", "NotebookTabChanged")
            state.needs_layout = True

    def tabs(self) -> list[tuple[Slot, int, int]]:
        found, x = [], 0
        for slot in self.pages().slots:
            if slot.options["state"] != "hidden":
                width = face("TkDefaultFont").measure(_tcl.text(slot.options["text"])) + 16
                found.append((slot, x, width))
                x += width
        return found

    def react(self, event: Event) -> bool:
        if event.type.name == "ButtonPress" and event.y < _TAB_HEIGHT:
            for slot, x, width in self.tabs():
                if x <= event.x < x + width:
                    self.select(slot)
        return False

    def paint_content(self, surface: Surface, area: Area) -> None:
        left, top, width, height = area
        panel(
            surface,
            (left, top + _TAB_HEIGHT, width, height - _TAB_HEIGHT),
            self.background(),
            1,
            "raised",
        )
        for slot, x, width in self.tabs():
            color = self.background() if slot is self.pages().current else (195, 195, 195)
            panel(surface, (left + x, top, width, _TAB_HEIGHT), color, 1, "raised")
            ink = (0, 0, 0) if slot.options["state"] == "normal" else (140, 140, 140)
            face("TkDefaultFont").draw(
                surface, _tcl.text(slot.options["text"]), left + x + 8, top + 5, ink
            )
