"""A list to choose from."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from . import _options, _tcl
from ._borders import Area, block
from ._colors import optional_color
from ._events import Event, make
from ._node import Node, ScrollingNode
from ._widgets import Widget, XView, YView

if TYPE_CHECKING:
    from pygame.surface import Surface


class Row:
    def __init__(self, value: Any) -> None:
        self.value = tuple(value) if isinstance(value, list) else value
        if not isinstance(self.value, (str, int, float, tuple)):
            self.value = str(value)
        self.is_selected = False
        self.colors: dict[str, Any] = {}


class ListboxNode(ScrollingNode):
    kind = "Listbox"
    OPTIONS = (
        _options.BORDERED
        + _options.LETTERED
        + _options.SELECTING
        + "activestyle=dotbox background=#ffffff disabledforeground=#a3a3a3 exportselection=1 "
        + "height=10 justify=left listvariable relief=sunken selectmode=browse setgrid=0 "
        + "state=normal width=20 xscrollcommand yscrollcommand"
    )
    takes_focus = True

    def __init__(self, widget: Any, parent: Node | None, path: str) -> None:
        super().__init__(widget, parent, path)
        self.rows: list[Row] = []
        self.first = self.active = self.anchor = 0

    def configured(self, changed: dict[str, Any]) -> None:
        self.follow()

    def follow(self) -> None:
        variable = self.values["listvariable"]
        if variable is not None and variable.value is not None:
            values = _tcl.words(variable.value)
            if values != [row.value for row in self.rows]:
                self.rows = [Row(value) for value in values]
        self.refresh()
        self.scroll_to_index(1, self.first)

    def edited(self) -> None:
        if self.values["listvariable"] is not None:
            self.values["listvariable"].set([row.value for row in self.rows])
        self.follow()

    def row_height(self) -> int:
        return int(self.values["font"].linespace + 1 + 2 * self.values["selectborderwidth"])

    def natural_size(self) -> tuple[int, int]:
        values, font = self.values, self.values["font"]
        unit, count = font.measure("0"), values["width"]
        if count <= 0:
            count = -(-max([1] + [font.measure(_tcl.text(row.value)) for row in self.rows]) // unit)
        rows = values["height"] if values["height"] > 0 else max(len(self.rows), 1)
        width = count * unit + 2 * (self.inset() + values["selectborderwidth"])
        return width, rows * self.row_height() + 2 * self.inset()

    def shown_count(self) -> int:
        height = self.height if self.height > 1 else self.requested[1]
        return max((height - 2 * self.inset()) // self.row_height(), 1)

    def index(self, where: Any, end_is_after: bool = False) -> int:
        self.check()
        word = _tcl.text(where)
        named = {"end": len(self.rows) - (not end_is_after), "active": self.active}
        named["anchor"] = self.anchor
        if word in named:
            return named[word]
        if word.startswith("@"):
            return self.nearest(_tcl.integer(word.partition(",")[2]))
        if not word.removeprefix("-").isdigit():
            raise _tcl.TclError(
                f'bad listbox index "{word}": must be active, anchor, end, @x,y, or a number'
            )
        return int(word)

    def span(self, first: Any, last: Any) -> slice:
        start = self.index(first)
        return slice(max(start, 0), max((start if last is None else self.index(last)) + 1, 0))

    def nearest(self, y: int) -> int:
        return min(self.first + max((y - self.inset()) // self.row_height(), 0), len(self.rows) - 1)

    def view(self, axis: int) -> tuple[float, float]:
        if not axis or not self.rows:
            return 0.0, 1.0
        return self.first / len(self.rows), min(
            (self.first + self.shown_count()) / len(self.rows), 1.0
        )

    def scroll_to(self, axis: int, fraction: float) -> None:
        self.scroll_to_index(axis, int(fraction * len(self.rows) + 0.5))

    def scroll_by(self, axis: int, count: int, is_pages: bool) -> None:
        step = max(self.shown_count() - 2, 1) if is_pages else 1
        self.scroll_to_index(axis, self.first + count * step)

    def scroll_to_index(self, axis: int, index: object) -> None:
        if axis:
            self.first = max(min(self.index(index), len(self.rows) - self.shown_count()), 0)
            self.scrolled()

    def see(self, index: int) -> None:
        self.scroll_to_index(1, min(max(self.first, index - self.shown_count() + 1), index))

    def choose(self, index: int, mask: int) -> None:
        mode = self.values["selectmode"]
        if not 0 <= index < len(self.rows):
            return
        if mode == "multiple" or (mode == "extended" and mask & 4):
            self.rows[index].is_selected ^= True
        else:
            other = self.anchor if mode == "extended" and mask & 1 else index
            for at, row in enumerate(self.rows):
                row.is_selected = min(index, other) <= at <= max(index, other)
        self.active, self.anchor = index, self.anchor if mask & 1 else index
        self.see(index)
        self.send(make("VirtualEvent", "ListboxSelect"))

    def react(self, event: Event) -> bool:
        kind = event.type.name
        if kind == "MouseWheel":
            self.scroll_by(1, -event.delta // 40, False)
        elif self.is_enabled() and kind == "ButtonPress" and event.num == 1:
            self.take_focus()
            self.choose(self.nearest(event.y), event.state)
        elif self.is_enabled() and kind == "KeyPress" and event.keysym in ("Up", "Down", "space"):
            self.choose(self.active + {"Up": -1, "Down": 1, "space": 0}[event.keysym], event.state)
        return False

    def paint_content(self, surface: Surface, area: Area) -> None:
        font, height, inset = self.values["font"], self.row_height(), self.inset()
        x, y, width = area[0] + inset, area[1] + inset, area[2] - 2 * inset
        for row in self.rows[self.first : self.first + self.shown_count() + 1]:
            colors, prefix = self.values | row.colors, "select" * row.is_selected
            block(surface, colors[prefix + "background"], (x, y, width, height))
            ink = colors[prefix + "foreground" if self.is_enabled() else "disabledforeground"]
            label = _tcl.text(row.value).replace("\n", " ").expandtabs(4)
            shift = max(width - font.measure(label), 0) * _tcl.JUSTIFY[colors["justify"]] // 2
            font.draw(surface, label, x + shift, y, ink or colors["foreground"])
            y += height


class Listbox(Widget, XView, YView):
    _NODE = ListboxNode
    _node: ListboxNode

    def insert(self, index: Any, *elements: Any) -> None:
        node = self._node
        at = max(node.index(index, True), 0)
        if node.is_enabled():
            node.rows[at:at] = [Row(element) for element in elements if element is not None]
            node.edited()

    def delete(self, first: Any, last: Any = None) -> None:
        if self._node.is_enabled():
            del self._node.rows[self._node.span(first, last)]
            self._node.edited()

    def get(self, first: Any, last: Any = None) -> Any:
        values = tuple([row.value for row in self._node.rows[self._node.span(first, last)]])
        return values if last is not None else values[0] if values else ""

    def size(self) -> int:
        return len(self._node.rows)

    def index(self, index: Any) -> int:
        return self._node.index(index, True)

    def nearest(self, y: int) -> int:
        return self._node.nearest(_tcl.integer(y))

    def see(self, index: Any) -> None:
        self._node.see(self._node.index(index))

    def activate(self, index: Any) -> None:
        self._node.active = max(min(self._node.index(index), len(self._node.rows) - 1), 0)

    def curselection(self) -> tuple[int, ...]:
        return tuple([index for index, row in enumerate(self._node.rows) if row.is_selected])

    def _tk_select(self, first: Any, last: Any, is_selected: bool) -> None:
        for row in self._node.rows[self._node.span(first, last)]:
            row.is_selected = is_selected
        self._node.refresh()

    def selection_set(self, first: Any, last: Any = None) -> None:
        self._tk_select(first, last, True)

    def selection_clear(self, first: Any, last: Any = None) -> None:
        self._tk_select(first, last, False)

    def selection_includes(self, index: Any) -> bool:
        return self._node.index(index) in Listbox.curselection(self)

    def selection_anchor(self, index: Any) -> None:
        self._node.anchor = self._node.index(index)

    select_set = selection_set
    select_clear = selection_clear
    select_includes = selection_includes
    select_anchor = selection_anchor

    def itemconfigure(self, index: Any, cnf: Any = None, **options: Any) -> None:
        rows = self._node.rows[self._node.span(index, None)]
        if not rows:
            raise _tcl.TclError(f'item number "{index}" out of range')
        for key, value in _tcl.merge(cnf, options).items():
            name = _options.resolve(key, self._node.defaults)
            rows[0].colors[name] = optional_color(value) or self._node.values[name]
        self._node.refresh()

    itemconfig = itemconfigure
