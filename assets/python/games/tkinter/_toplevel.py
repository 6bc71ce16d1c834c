"""Frames, and the top-level windows that hold them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar

from . import _options
from ._borders import Area, block, border, inside
from ._colors import optional_color
from ._events import Bindings
from ._node import Node
from ._state import SCREEN_HEIGHT, SCREEN_WIDTH, call, state
from ._tcl import pixels

if TYPE_CHECKING:
    from pygame.surface import Surface

MAX_WINDOW_SIDE = 4096


class FrameNode(Node):
    kind = "Frame"
    OPTIONS = (
        _options.BORDERED
        + "borderwidth=0 highlightthickness=0 class colormap container=0 height=0 padx=0 pady=0 "
        + "takefocus=0 visual width=0 "
    )
    READERS: ClassVar[dict[str, _options.Reader]] = {
        "width": pixels,
        "height": pixels,
        "background": optional_color,
    }

    def configured(self, changed: dict[str, Any]) -> None:
        width, height = self.values["width"], self.values["height"]
        if width > 0 or height > 0:
            self.requested = max(width, 1), max(height, 1)
        if any(name not in ("background", "cursor", "relief") for name in changed):
            state.needs_layout = True

    def margins(self) -> tuple[int, int, int, int]:
        x, y = self.inset() + self.values["padx"], self.inset() + self.values["pady"]
        return x, y, x, y

    def background(self) -> Any:
        own = self.values["background"]
        return own or (self.parent.background() if self.parent else (217, 217, 217))


class LabelFrameNode(FrameNode):
    kind = "Labelframe"
    OPTIONS = (
        FrameNode.OPTIONS
        + _options.LETTERED
        + "borderwidth=2 relief=groove labelanchor=nw labelwidget text "
    )

    def label_size(self) -> tuple[int, int]:
        if not self.values["text"]:
            return 0, 0
        layout = self.values["font"].layout(self.values["text"])
        return layout.width + 2, max(layout.height + 2, self.values["borderwidth"])

    def side(self) -> int:
        """Which of the four margins holds the label."""
        return max("wnes".find(str(self.values["labelanchor"])[:1]), 0)

    def margins(self) -> tuple[int, int, int, int]:
        margins = list(super().margins())
        if self.values["text"]:
            margins[self.side()] += self.label_size()[self.side() % 2] - self.values["borderwidth"]
        return margins[0], margins[1], margins[2], margins[3]

    def measure(self) -> None:
        super().measure()
        if self.values["text"] and self.side() % 2 and self.layouts:
            least = self.label_size()[0] + 2 * (self.inset() + 4 * bool(self.values["borderwidth"]))
            self.requested = max(self.requested[0], least), self.requested[1]

    def paint(self, surface: Surface, area: Area) -> None:
        values, side = self.values, self.side()
        block(surface, self.background(), area)
        box = list(inside(area, values["highlightthickness"]))
        size = self.label_size()
        across, along = side % 2, 1 - side % 2
        ending = str(values["labelanchor"])[1:]
        share = 1 if not ending else 0 if ending in "wn" else 2
        gap = values["borderwidth"] + 4
        corner = [0, 0]
        corner[along] = box[along] + gap + (box[along + 2] - 2 * gap - size[along]) * share // 2
        corner[across] = box[across] + (box[across + 2] - size[across]) * (side > 1)
        shift = max(size[across] - values["borderwidth"], 0) // 2
        box[across] += shift * (side < 2)
        box[across + 2] -= shift
        frame = box[0], box[1], box[2], box[3]
        border(surface, frame, self.background(), values["borderwidth"], values["relief"])
        block(surface, self.background(), (corner[0], corner[1], size[0], size[1]))
        layout = values["font"].layout(values["text"])
        layout.draw(surface, corner[0] + 1, corner[1] + 1, 0, values["foreground"])


class TopNode(FrameNode):
    kind = "Toplevel"
    OPTIONS = FrameNode.OPTIONS + "menu screen use"

    def __init__(self, widget: Any, parent: Node | None, path: str) -> None:
        super().__init__(widget, parent, path)
        self.top = self
        self.focus: Node = self
        self.requested = (200, 200)
        self.title: str = self.root.title if parent else "tk"
        self.chosen_size: tuple[int, int] | None = None
        self.min_size, self.max_size = (1, 1), (MAX_WINDOW_SIDE, MAX_WINDOW_SIDE)
        self.resizable = (True, True)
        self.mode = "normal"
        self.is_bare = False
        self.attributes: dict[str, Any] = {"alpha": 1.0, "topmost": 0, "fullscreen": 0}
        self.attributes.update(zoomed=0, disabled=0, toolwindow=0, transparentcolor="", type="")
        self.protocols: dict[str, Any] = {}
        self.bar: Node | None = None
        # Where the program believes that the window is, and where it is in the picture.
        self.place = (0, 0)
        self.origin = (0, 0)
        self.dragged = (0, 0)
        self.height_in_stack = 0
        state.tops.append(self)
        state.needs_layout = True

    def configured(self, changed: dict[str, Any]) -> None:
        super().configured(changed)
        if "menu" in changed:
            if self.bar is not None:
                self.bar.destroy()
            menu = getattr(changed["menu"], "_node", None)
            self.bar = None if menu is None else menu.bar_for(self)

    def position(self) -> tuple[int, int]:
        return self.place

    def bar_height(self) -> int:
        size = self.bar.natural_size() if self.bar else None
        return size[1] if size else 0

    def arrange(self) -> None:
        self.measure()
        width, height = self.chosen_size or self.requested
        if self.attributes["fullscreen"] or self.attributes["zoomed"] or self.mode == "zoomed":
            width, height = max(width, SCREEN_WIDTH), max(height, SCREEN_HEIGHT)
        width = min(max(width, self.min_size[0], 1), self.max_size[0], MAX_WINDOW_SIDE)
        height = min(max(height, self.min_size[1], 1), self.max_size[1], MAX_WINDOW_SIDE)
        if self.mode in ("withdrawn", "iconic"):
            self.width, self.height = width, height
            self.unmap()
            return
        if not self.is_mapped:
            self.come_forward()
        self.put(0, 0, width, height)
        if self.bar is not None:
            self.bar.put(0, -self.bar_height(), width, self.bar_height())

    def come_forward(self) -> None:
        self.height_in_stack = state.serial()
        state.needs_paint = True
        if state.grab is None or self.is_within(state.grab):
            self.focus.take_focus(True)

    def ask_to_close(self) -> None:
        call(self.root.widget, self.protocols.get("WM_DELETE_WINDOW") or self.widget.destroy)

    def destroy(self) -> None:
        super().destroy()
        if self in state.tops:
            state.tops.remove(self)


class RootNode(TopNode):
    kind = "Tk"

    def __init__(self, widget: Any, parent: Node | None, path: str) -> None:
        super().__init__(widget, parent, path)
        self.bindings: dict[str, Bindings] = {}
        self.bound_kinds: set[str] = set()
        self.option_database: list[tuple[list[str], Any]] = []
        state.roots.append(self)

    def destroy(self) -> None:
        super().destroy()
        if self in state.roots:
            state.roots.remove(self)
