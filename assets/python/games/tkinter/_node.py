"""A widget's own state and behaviour.

The classes that a program sees only forward to a node. So a subclass of `Frame` or `Canvas` may
give its attributes and methods any names, as it may in the real library.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, ClassVar

from . import _options
from ._borders import Area, block, border, inside, ring
from ._events import Bindings, Event, make
from ._images import Photo, name_of
from ._state import call, state
from ._tcl import TclError, text
from ._variables import Cell

if TYPE_CHECKING:
    from pygame.surface import Surface


class Slot:
    """The place of one widget in a layout."""

    def __init__(self, node: Node, layout: Layout, options: dict[str, Any]) -> None:
        self.node = node
        self.layout = layout
        self.options = options


class Layout:
    """The widgets that one geometry manager arranges in one master."""

    name = ""

    def __init__(self, master: Node) -> None:
        self.master = master
        self.slots: list[Slot] = []
        self.propagates = True

    def request(self) -> tuple[int, int] | None:
        """The size that the master needs, inside its margins."""
        return None

    def arrange(self) -> None:
        raise NotImplementedError


_read_defaults: dict[type, tuple[dict[str, Any], dict[str, Any]]] = {}


class Node:
    kind = ""
    OPTIONS = ""
    READERS: ClassVar[dict[str, _options.Reader]] = {}
    takes_focus = False
    is_closing = False

    def __init__(self, widget: Any, parent: Node | None, path: str) -> None:
        self.widget = widget
        self.parent = parent
        self.path = path
        self.root: Any = parent.root if parent else self
        self.top: Any = parent.top if parent else self
        self.children: list[Node] = []
        self.name_counts: dict[str, int] = {}
        self.layouts: dict[str, Layout] = {}
        self.slot: Slot | None = None
        self.tags: tuple[str, ...] | None = None
        # The position is within the top-level window.
        self.x = self.y = 0
        self.width = self.height = 1
        self.requested = (1, 1)
        self.is_mapped = False
        self.is_alive = True
        if type(self) not in _read_defaults:
            listed = _options.defaults(self.OPTIONS)
            values = {name: _options.read(name, listed[name], self.READERS) for name in listed}
            _read_defaults[type(self)] = listed, values
        self.defaults, values = _read_defaults[type(self)]
        self.given: dict[str, Any] = {}
        self.values = values.copy()

    def name_child(self, class_name: str) -> str:
        name = class_name.lower()
        count = self.name_counts[name] = self.name_counts.get(name, 0) + 1
        return f"!{name}{count if count > 1 else ''}"

    def check(self) -> None:
        if not self.is_alive:
            raise TclError(f'invalid command name "{self.path}"')

    def check_window(self, command: str) -> None:
        if not self.root.is_alive:
            raise TclError(f'can\'t invoke "{command}" command: application has been destroyed')
        if not self.is_alive:
            raise TclError(f'bad window path name "{self.path}"')

    def configure(self, options: dict[str, Any]) -> None:
        given = {_options.resolve(key, self.defaults): options[key] for key in options}
        values = {name: _options.read(name, given[name], self.READERS) for name in given}
        for name, value in values.items():
            if isinstance(self.values[name], Cell):
                self.unfollow(self.values[name])
            if isinstance(value, Cell):
                value.followers.append(self.follow)
        self.given.update(given)
        self.values.update(values)
        self.configured(values)
        self.refresh()

    def cget(self, key: str) -> Any:
        name = _options.resolve(key, self.defaults)
        value = self.given.get(name, self.defaults[name])
        if isinstance(self.values[name], Photo):
            return name_of(self.values[name])
        if _options.READERS.get(name) is _options.READERS["width"] and name not in self.READERS:
            return self.values[name]
        if isinstance(value, bool):
            return int(value)
        return value if isinstance(value, (int, float)) or callable(value) else text(value)

    def configured(self, changed: dict[str, Any]) -> None:
        """Called when options have been given."""

    def follow(self) -> None:
        """Called when a variable of its options has been set."""

    def unfollow(self, variable: Cell) -> None:
        if self.follow in variable.followers:
            variable.followers.remove(self.follow)

    def natural_size(self) -> tuple[int, int] | None:
        return None

    def refresh(self) -> None:
        size = self.natural_size()
        if size is not None:
            size = max(size[0], 1), max(size[1], 1)
            if size != self.requested:
                self.requested = size
                state.needs_layout = True
        state.needs_paint = True

    def inset(self) -> int:
        return int(self.values["borderwidth"] + self.values["highlightthickness"])

    def margins(self) -> tuple[int, int, int, int]:
        """What a layout leaves free at the left, top, right and bottom."""
        inset = self.inset()
        return inset, inset, inset, inset

    def interior(self) -> Area:
        left, top, right, bottom = self.margins()
        return self.x + left, self.y + top, self.width - left - right, self.height - top - bottom

    def measure(self) -> None:
        for child in self.children:
            if child.slot is None and child.top is not child:
                child.measure()
        for layout in self.layouts.values():
            for slot in layout.slots:
                slot.node.measure()
            size = layout.request() if layout.slots and layout.propagates else None
            if size is not None:
                left, top, right, bottom = self.margins()
                self.requested = max(size[0] + left + right, 1), max(size[1] + top + bottom, 1)

    def put(self, x: int, y: int, width: int, height: int) -> None:
        if width <= 0 or height <= 0:
            self.unmap()
            return
        is_resized = (width, height) != (self.width, self.height)
        is_moved = (x, y) != (self.x, self.y)
        self.x, self.y, self.width, self.height = x, y, width, height
        if is_resized or is_moved or not self.is_mapped:
            left, top = self.position()
            self.queue("Configure", x=left, y=top, width=width, height=height)
        if not self.is_mapped:
            self.is_mapped = True
            for kind in ("Map", "Visibility", "Expose"):
                self.queue(kind)
        for layout in self.layouts.values():
            layout.arrange()
        if is_resized:
            self.resized()

    def resized(self) -> None:
        """Called when its size has changed."""

    def position(self) -> tuple[int, int]:
        if self.parent is None or (self.width, self.height, self.x, self.y) == (1, 1, 0, 0):
            return 0, 0
        return self.x - self.parent.x, self.y - self.parent.y

    def unmap(self) -> None:
        if self.is_mapped:
            self.is_mapped = False
            self.queue("Unmap")
            for layout in self.layouts.values():
                for slot in layout.slots:
                    slot.node.unmap()

    def leave_layout(self) -> None:
        if self.slot is not None:
            self.slot.layout.slots.remove(self.slot)
            self.slot = None
            state.unplaced.pop(self, None)
            state.needs_layout = True

    def layout(self, kind: Callable[[Node], Any], name: str) -> Any:
        if name not in self.layouts:
            self.layouts[name] = kind(self)
        return self.layouts[name]

    def is_within(self, ancestor: Node) -> bool:
        return self is ancestor or (self.parent is not None and self.parent.is_within(ancestor))

    def at(self, x: int, y: int) -> Node | None:
        """The innermost widget at a point of the top-level window."""
        if not (self.x <= x < self.x + self.width and self.y <= y < self.y + self.height):
            return None
        for child in self.children[::-1]:
            found = child.at(x, y) if child.is_mapped and child.top is not child else None
            if found is not None:
                return found
        return self

    def bindtags(self) -> tuple[str, ...]:
        if self.tags is not None:
            return self.tags
        if self.top is self:
            return self.path, self.kind, "all"
        return self.path, self.kind, self.top.path, "all"

    def queue(self, kind: str, detail: Any = None, **fields: Any) -> None:
        """Sends an event later, if anything is bound to its kind."""
        if kind in self.root.bound_kinds:
            state.queued.append((self, make(kind, detail, **fields)))

    def send(self, event: Event) -> bool:
        """Runs the bindings of each of its tags. True if one of them ended the event."""
        event.widget = self.widget
        tables: dict[str, Bindings] = self.root.bindings
        self.observe(event)
        for tag in self.bindtags():
            if not self.is_alive:
                return True
            if tag in tables and tables[tag].fire(self.root.widget, event):
                return True
            if tag == self.kind and self.is_alive and self.react(event):
                return True
        return False

    def observe(self, event: Event) -> None:
        """Sees each event before any binding does."""

    def react(self, event: Event) -> bool:
        """What the widget's class does with an event. True ends the event."""
        return False

    def run(self, option: str, *args: Any) -> Any:
        """Calls the callback that an option holds."""
        function = self.values[option]
        return None if function is None else call(self.root.widget, function, *args)

    def is_enabled(self) -> bool:
        return bool(self.values.get("state") != "disabled")

    def has_focus(self) -> bool:
        return state.active is self.top and self.top.focus is self

    def take_focus(self, is_forced: bool = False) -> None:
        before = state.active.focus if state.active else None
        self.top.focus = self
        if is_forced or state.active is None or state.active.root is self.root:
            state.active = self.top
            if before is not self:
                if before is not None:
                    before.queue("FocusOut")
                self.queue("FocusIn")
                state.needs_paint = True

    def destroy(self) -> None:
        if self.is_closing:
            return
        self.is_closing = True
        for child in self.children[:]:
            child.destroy()
        if "Destroy" in self.root.bound_kinds:
            self.send(make("Destroy"))
        self.is_alive = self.is_mapped = False
        self.leave_layout()
        for layout in self.layouts.values():
            for slot in layout.slots[:]:
                slot.node.leave_layout()
                slot.node.unmap()
        for value in self.values.values():
            if isinstance(value, Cell):
                self.unfollow(value)
        if self.parent is not None and self in self.parent.children:
            self.parent.children.remove(self)
        self.root.bindings.pop(self.path, None)
        if self.top.focus is self:
            self.top.focus = self.top
        if state.grab is self:
            state.grab = None
        state.needs_paint = True

    def background(self) -> Any:
        return self.values["background"]

    def paint(self, surface: Surface, area: Area) -> None:
        """Draws the widget without its children. The surface is clipped to `area`."""
        block(surface, self.background(), area)
        self.paint_content(surface, area)
        self.paint_border(surface, area, self.values["relief"])

    def paint_content(self, surface: Surface, area: Area) -> None:
        """Draws what lies within the border."""

    def paint_border(self, surface: Surface, area: Area, relief: str) -> None:
        values = self.values
        width = values["highlightthickness"]
        border(surface, inside(area, width), self.background(), values["borderwidth"], relief)
        if width:
            color = values["highlightcolor" if self.has_focus() else "highlightbackground"]
            ring(surface, color, area, width)


class ScrollingNode(Node):
    """A widget that shows a part of its content, and tells a scrollbar which."""

    _told: tuple[Any, ...] = ()

    def view(self, axis: int) -> tuple[float, float]:
        raise NotImplementedError

    def scrolled(self) -> None:
        """Called when the view or the content may have changed."""
        state.needs_paint = True
        is_followed = self.values["xscrollcommand"] or self.values.get("yscrollcommand")
        if is_followed and self.tell_scrollbars not in state.deferred:
            state.deferred.append(self.tell_scrollbars)

    def resized(self) -> None:
        self.scrolled()

    def tell_scrollbars(self) -> None:
        views = self.view(0), self.view(1)
        if self.is_alive and views != self._told:
            self._told = views
            for option, view in zip(("xscrollcommand", "yscrollcommand"), views, strict=True):
                if option in self.values:
                    self.run(option, str(view[0]), str(view[1]))


def refresh_all(node: Node) -> None:
    node.refresh()
    for child in node.children:
        refresh_all(child)
