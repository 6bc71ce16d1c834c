"""A canvas as a widget: its view, its embedded widgets, and the events of its items."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar

from . import _events, _options, _tags, _tcl
from ._anchored import Image, Window
from ._borders import Area
from ._items import Item
from ._node import Layout, Node, ScrollingNode, Slot
from ._scene import Scene
from ._state import state

if TYPE_CHECKING:
    from pygame.surface import Surface


def _region(value: object) -> list[int]:
    corners = _tcl.words(value)
    if len(corners) not in (0, 4):
        raise _tcl.TclError(f'bad scrollRegion "{_tcl.text(value)}"')
    return [_tcl.pixels(corner) for corner in corners]


class Embedded(Layout):
    name = "canvas"

    def arrange(self) -> None:
        canvas: Any = self.master
        for slot in self.slots:
            item: Window = slot.options["item"]
            x1, y1, x2, y2 = item.bounds()
            x, y = canvas.x + x1 - canvas.origin[0], canvas.y + y1 - canvas.origin[1]
            slot.node.put(x, y, 0 if item.look.is_hidden else x2 - x1, y2 - y1)


class CanvasNode(ScrollingNode):
    kind = "Canvas"
    OPTIONS = (
        _options.BORDERED
        + _options.SELECTING
        + _options.TYPING
        + "borderwidth=0 closeenough=1.0 confine=1 height=265 width=378 offset=0,0 scrollregion "
        + "state=normal xscrollcommand xscrollincrement=0 yscrollcommand yscrollincrement=0"
    )
    READERS: ClassVar[dict[str, _options.Reader]] = {
        "width": _tcl.pixels,
        "height": _tcl.pixels,
        "scrollregion": _region,
        "state": _options.one_of("state", "normal hidden disabled"),
    }

    def __init__(self, widget: Any, parent: Node | None, path: str) -> None:
        super().__init__(widget, parent, path)
        self.scene = Scene()
        self.origin = [0, 0]
        self.scan_start = (0, 0, 0, 0)
        self.item_bindings: dict[Any, _events.Bindings] = {}
        self.focused_item: Item | None = None
        self.has_windows = False
        # Whether the pointer has left the current item while it drags it.
        self.has_left = False
        self.resource_changes = state.resource_changes

    def cget(self, key: str) -> Any:
        name = _options.resolve(key, self.defaults)
        is_length = name in ("width", "height", "borderwidth", "highlightthickness")
        return str(self.values[name]) if is_length else _tcl.text(super().cget(name))

    def natural_size(self) -> tuple[int, int]:
        return self.values["width"] + 2 * self.inset(), self.values["height"] + 2 * self.inset()

    def margins(self) -> tuple[int, int, int, int]:
        ring = self.values["borderwidth"]
        return ring, ring, ring, ring

    def configured(self, changed: dict[str, Any]) -> None:
        if "scrollregion" in changed or "xscrollcommand" in changed or "yscrollcommand" in changed:
            self.resized()

    def refresh(self) -> None:
        super().refresh()
        if self.resource_changes != state.resource_changes:
            self.resource_changes = state.resource_changes
            for item in self.scene.items.values():
                item.cached_bounds = None

    def embed(self, item: Window) -> None:
        self.has_windows = state.needs_layout = True
        node = item.node
        if node is not None and not (node.slot and node.slot.options.get("item") is item):
            layout = self.layout(Embedded, "canvas")
            node.leave_layout()
            node.slot = Slot(node, layout, {"item": item})
            layout.slots.append(node.slot)

    def restyle(self, item: Item) -> None:
        """Chooses the item's look by its state."""
        style = item.style
        is_current = item is self.scene.current
        if style.state == "disabled":
            item.look = style.when("disabled")
        else:
            item.look = style.when("active") if is_current else style
        if isinstance(item, Image):
            item.is_active = is_current

    def resized(self) -> None:
        for axis in (0, 1):
            self.set_origin(axis, self.origin[axis])

    def size_along(self, axis: int) -> int:
        return self.height if axis else self.width

    def set_origin(self, axis: int, origin: int) -> None:
        inset, region = self.inset(), self.values["scrollregion"]
        step = self.values["xy"[axis] + "scrollincrement"]
        if step and origin >= 0:
            origin += step // 2
            origin -= (origin + inset) % step
        elif step:
            origin = -origin + step // 2
            origin = -(origin - (origin - inset) % step)
        if region and self.values["confine"]:
            before = origin + inset - region[axis]
            after = region[axis + 2] - (origin + self.size_along(axis) - inset)
            if before * after < 0:
                shift = min(abs(before), abs(after))
                shift -= shift % step if step else 0
                origin += shift if before < 0 else -shift
        state.needs_layout |= self.has_windows and origin != self.origin[axis]
        self.origin[axis] = origin
        self.scrolled()

    def view(self, axis: int) -> tuple[float, float]:
        region = self.values["scrollregion"]
        length = region[axis + 2] - region[axis] if region else 0
        if length <= 0:
            return 0.0, 1.0
        start = self.origin[axis] + self.inset() - region[axis]
        first = max(start / length, 0.0)
        return first, max(
            min((start + self.size_along(axis) - 2 * self.inset()) / length, 1.0), first
        )

    def scroll_to(self, axis: int, fraction: float) -> None:
        region = self.values["scrollregion"] or [0, 0, 0, 0]
        offset = int(fraction * (region[axis + 2] - region[axis]) + 0.5)
        self.set_origin(axis, region[axis] - self.inset() + offset)

    def scroll_by(self, axis: int, count: int, is_pages: bool) -> None:
        shown = self.size_along(axis) - 2 * self.inset()
        unit = self.values["xy"[axis] + "scrollincrement"] or 0.1 * shown
        self.set_origin(axis, int(self.origin[axis] + count * (0.9 * shown if is_pages else unit)))

    def scroll_to_index(self, axis: int, index: object) -> None:
        raise _tcl.TclError(f'unknown option "{index}": must be moveto or scroll')

    def item_at(self, x: float, y: float) -> Item | None:
        reach = self.values["closeenough"]
        if not self.is_enabled():
            return None
        for item in reversed(self.scene.items.values()):
            x1, y1, x2, y2 = item.cached_bounds or item.bounds()
            if x1 - reach <= x <= x2 + reach and y1 - reach <= y <= y2 + reach:
                if item.style.state in ("", "normal") and item.distance(x, y) <= reach:
                    return item
        return None

    def observe(self, event: _events.Event) -> None:
        kind = event.type.name
        if kind.startswith("Key"):
            self.tell_item(self.focused_item, event)
        elif kind in ("Motion", "Enter", "Leave", "ButtonPress"):
            self.pick(event, kind != "Leave", bool(event.state & 0x1F00))
            if kind in ("Motion", "ButtonPress"):
                self.tell_item(self.scene.current, event)
        elif kind == "ButtonRelease":
            self.tell_item(self.scene.current, event)
            self.pick(event, True, False)

    def pick(self, event: _events.Event, is_inside: bool, is_dragging: bool) -> None:
        """Makes the item under the pointer the current one, unless another is being dragged."""
        scene = self.scene
        x, y = event.x + self.origin[0], event.y + self.origin[1]
        found = self.item_at(x, y) if is_inside else None
        if found is scene.current and not self.has_left:
            return
        place = {name: getattr(event, name) for name in ("x", "y", "x_root", "y_root", "widget")}
        if found is not scene.current and not (self.has_left and is_dragging):
            self.tell_item(scene.current, _events.make("Leave", **place))
        self.has_left = is_dragging and found is not scene.current
        if self.has_left:
            return
        left, scene.current = scene.current, found if found and found.id in scene.items else None
        for item in (left, scene.current):
            if item and (item.style.when("active") is not item.style or isinstance(item, Image)):
                scene.touch(item)
                self.restyle(item)
        self.tell_item(scene.current, _events.make("Enter", **place))

    def tell_item(self, item: Item | None, event: _events.Event) -> None:
        if item is None or not self.item_bindings:
            return
        tags = self.scene.tags_of(item)
        expressions = [
            t for t in self.item_bindings if isinstance(t, str) and _tags.is_expression(t)
        ]
        for tag in ("all", *tags, item.id, *[t for t in expressions if _tags.parse(t)(tags)]):
            if tag in self.item_bindings and self.item_bindings[tag].fire(self.root.widget, event):
                return

    def paint(self, surface: Surface, area: Area) -> None:
        x, y = self.origin
        self.scene.paint(surface, area, (x, y, x + area[2], y + area[3]), self.background())
        self.paint_border(surface, area, self.values["relief"])
