"""A table, such as a list of high scores. Rows may hold rows, which show when they are open."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar

from . import _options, _tcl
from ._borders import Area, block, panel, triangle
from ._colors import WHITE, color
from ._events import Event
from ._fonts import face
from ._node import Node, ScrollingNode
from ._state import call
from ._themes import Themed, ThemedWidget, lookup
from ._widgets import XView, YView

if TYPE_CHECKING:
    from pygame.surface import Surface

_INDENT = 20


class TreeNode(Themed, ScrollingNode):
    kind = "Treeview"
    OPTIONS = (
        _options.BORDERED
        + _options.LETTERED
        + "background=#ffffff class columns displaycolumns height=10 highlightthickness=0 padding "
        + "relief=sunken selectmode=extended show=both style xscrollcommand yscrollcommand"
    )
    READERS: ClassVar[dict[str, _options.Reader]] = {"columns": _tcl.words}

    def __init__(self, widget: Any, parent: Node | None, path: str) -> None:
        super().__init__(widget, parent, path)
        self.rows: dict[str, dict[str, Any]] = {"": {"children": [], "open": True}}
        self.columns: dict[str, dict[str, Any]] = {}
        self.tag_options: dict[str, dict[str, Any]] = {}
        self.selected: list[str] = []
        self.first = self.made = 0

    def styled(self, part: str, option: str, plain: Any) -> Any:
        return lookup((self.values["style"] or self.kind) + part, option, set()) or plain

    def column(self, which: Any) -> dict[str, Any]:
        names, name = [_tcl.text(column) for column in self.values["columns"]], _tcl.text(which)
        if name not in (*names, "#0"):
            index = (
                int(name.removeprefix("#")) - name.startswith("#")
                if name.lstrip("#").isdigit()
                else -1
            )
            if not 0 <= index < len(names):
                raise _tcl.TclError(f"Invalid column index {name}")
            name = names[index]
        plain = {"width": 200, "anchor": "w", "heading": {"text": "", "anchor": "center"}}
        found = self.columns.setdefault(name, plain)
        found["index"] = names.index(name) if name in names else -1
        return found

    def shown_columns(self) -> list[dict[str, Any]]:
        has_tree = self.values["show"] == "both" or "tree" in self.values["show"]
        return [self.column(name) for name in ["#0"] * has_tree + self.values["columns"]]

    def spans(self) -> list[tuple[dict[str, Any], int, int]]:
        """The columns share the width that the widget has."""
        columns, x, found = self.shown_columns(), 1, []
        spare = self.width - 2 - sum([_tcl.pixels(column["width"]) for column in columns])
        for column in columns:
            width = _tcl.pixels(column["width"])
            width += spare // len(columns) if width else 0
            found.append((column, x, width))
            x += width
        return found

    def heights(self) -> tuple[int, int]:
        """Of the headings, and of a row."""
        font = face(self.styled(".Heading", "font", "TkHeadingFont"))
        has_headings = self.values["show"] == "both" or "headings" in self.values["show"]
        return (font.linespace + 6) * has_headings, _tcl.pixels(self.styled("", "rowheight", 20))

    def natural_size(self) -> tuple[int, int]:
        head, row = self.heights()
        width = sum([_tcl.pixels(column["width"]) for column in self.shown_columns()])
        return width + 2, head + row * self.values["height"] + 2

    def row(self, name: Any) -> dict[str, Any]:
        self.check()
        if _tcl.text(name) not in self.rows:
            raise _tcl.TclError(f"Item {_tcl.text(name)} not found")
        return self.rows[_tcl.text(name)]

    def listed(self, parent: str = "", depth: int = 0) -> list[tuple[str, int]]:
        found = []
        for name in self.rows[parent]["children"] if self.rows[parent]["open"] else ():
            found += [(name, depth), *self.listed(name, depth + 1)]
        return found

    def shown_count(self) -> int:
        return max((self.height - 2 - self.heights()[0]) // self.heights()[1], 1)

    def view(self, axis: int) -> tuple[float, float]:
        count = len(self.listed()) * axis
        return (
            (self.first / count, min((self.first + self.shown_count()) / count, 1.0))
            if count
            else (0.0, 1.0)
        )

    def scroll_to(self, axis: int, fraction: float) -> None:
        self.scroll_to_index(axis, int(fraction * len(self.listed()) + 0.5))

    def scroll_by(self, axis: int, count: int, is_pages: bool) -> None:
        self.scroll_to_index(axis, self.first + count * (self.shown_count() if is_pages else 1))

    def scroll_to_index(self, axis: int, index: object) -> None:
        if axis:
            self.first = max(min(_tcl.integer(index), len(self.listed()) - self.shown_count()), 0)
            self.scrolled()

    def select(self, names: list[str]) -> None:
        self.selected = names
        self.queue("VirtualEvent", "TreeviewSelect")
        self.scrolled()

    def name_at(self, y: int) -> str:
        head, height = self.heights()
        found = self.listed()[self.first + (y - head - 1) // height :][:1] if y > head else []
        return found[0][0] if found else ""

    def react(self, event: Event) -> bool:
        if event.type.name == "MouseWheel":
            self.scroll_by(1, -event.delta // 40, False)
        elif event.type.name == "ButtonPress" and self.name_at(event.y):
            self.rows[self.name_at(event.y)]["open"] ^= True
            if self.values["selectmode"] != "none":
                self.select([self.name_at(event.y)])
        elif event.type.name == "ButtonPress" and event.y <= self.heights()[0]:
            for column, x, width in self.spans():
                if x <= event.x < x + width and callable(column["heading"].get("command")):
                    call(self.root.widget, column["heading"]["command"])
        return False

    def paint_content(self, surface: Surface, area: Area) -> None:
        (head, height), spans = self.heights(), self.spans()
        font = face(self.styled(".Heading", "font", "TkHeadingFont"))
        for column, x, width in spans if head else ():
            cell = area[0] + x, area[1] + 1, width, head
            panel(
                surface, cell, color(self.styled(".Heading", "background", "#d9d9d9")), 1, "raised"
            )
            ink = color(self.styled(".Heading", "foreground", "black"))
            _write(surface, cell, column["heading"]["text"], column["heading"]["anchor"], font, ink)
        y = area[1] + 1 + head
        for name, depth in self.listed()[self.first : self.first + self.shown_count() + 1]:
            row, look = self.rows[name], dict(self.values)
            for tag in _tcl.words(row["tags"]):
                look |= self.tag_options.get(tag, {})
            if name in self.selected:
                look.update(background=(74, 105, 132), foreground=WHITE)
            block(surface, look["background"], (area[0], y, area[2], height))
            for column, x, width in spans:
                values, x = [*_tcl.words(row["values"]), *[""] * len(spans)], x + area[0]
                if column["index"] < 0:
                    x, width = x + _INDENT * (depth + 1), width - _INDENT * (depth + 1)
                    if row["children"]:
                        arrow = x - _INDENT, y, _INDENT, height
                        triangle(surface, look["foreground"], arrow, not row["open"], row["open"])
                shown = row["text"] if column["index"] < 0 else values[column["index"]]
                _write(
                    surface,
                    (x, y, width, height),
                    shown,
                    column["anchor"],
                    look["font"],
                    look["foreground"],
                )
            y += height


def _write(surface: Surface, cell: Area, value: Any, anchor: str, font: Any, ink: Any) -> None:
    shown = _tcl.text(value)
    shown = shown[: font.fit(shown, cell[2] - 8)]
    shift = (cell[2] - 8 - font.measure(shown)) * _tcl.ANCHORS[_tcl.anchor(anchor)][0] // 2
    font.draw(surface, shown, cell[0] + 4 + shift, cell[1] + (cell[3] - font.linespace) // 2, ink)


def _as_tcl_gives(value: Any) -> Any:
    word = _tcl.text(value)
    return int(word) if word.removeprefix("-").isdigit() else word


class Treeview(ThemedWidget, XView, YView):
    _NODE = TreeNode

    def _tk_access(self, own: dict[str, Any], option: str | None, options: dict[str, Any]) -> Any:
        own.update(options)
        if options:
            self._node.refresh()
            return {}
        return dict(own) if option is None else own.get(option, "")

    def column(self, column: Any, option: str | None = None, **options: Any) -> Any:
        return self._tk_access(self._node.column(column), option, options)

    def heading(self, column: Any, option: str | None = None, **options: Any) -> Any:
        return self._tk_access(self._node.column(column)["heading"], option, options)

    def item(self, item: Any, option: str | None = None, **options: Any) -> Any:
        row = self._node.row(item)
        values = _tcl.words(row["values"])
        if option == "values":
            return tuple(map(_tcl.text, values)) or ""
        if option is not None or options:
            return self._tk_access(row, option, options)
        shown = {"text": row["text"], "image": "", "values": list(map(_as_tcl_gives, values)) or ""}
        return shown | {"open": int(row["open"]), "tags": _tcl.words(row["tags"]) or ""}

    def set(self, item: Any, column: Any = None, value: Any = None) -> Any:
        row, names = self._node.row(item), self._node.values["columns"]
        values = _tcl.words(row["values"])
        if column is None:
            return dict(zip(names, map(_tcl.text, values), strict=False))
        values += [""] * (len(names) - len(values))
        index = self._node.column(column)["index"]
        if value is None:
            return _tcl.text(values[index])
        values[index] = value
        self._tk_access(row, None, {"values": values})
        return ""

    def insert(self, parent: Any, index: Any, iid: Any = None, **options: Any) -> str:
        node = self._node
        node.row(parent)
        node.made += iid is None
        name = f"I{node.made:03X}" if iid is None else _tcl.text(iid)
        if name in node.rows:
            raise _tcl.TclError(f"Item {name} already exists")
        node.rows[name] = {
            "text": "",
            "values": (),
            "tags": (),
            "open": False,
            "children": [],
        } | options
        Treeview.move(self, name, parent, index)
        return name

    def move(self, item: Any, parent: Any, index: Any) -> None:
        name, row, siblings = (
            _tcl.text(item),
            self._node.row(item),
            self._node.row(parent)["children"],
        )
        if "parent" in row:
            self._node.rows[row["parent"]]["children"].remove(name)
        row["parent"] = _tcl.text(parent)
        siblings.insert(len(siblings) if index == "end" else max(_tcl.integer(index), 0), name)
        self._node.scrolled()

    def delete(self, *items: Any) -> None:
        node = self._node
        for name in map(_tcl.text, _tcl.flatten(items)):
            Treeview.delete(self, *node.row(name)["children"])
            node.rows[node.rows.pop(name)["parent"]]["children"].remove(name)
        node.selected = [name for name in node.selected if name in node.rows]
        node.scroll_to_index(1, node.first)

    def get_children(self, item: Any = None) -> tuple[str, ...]:
        return tuple(self._node.row(item or "")["children"])

    def exists(self, item: Any) -> bool:
        return _tcl.text(item) in self._node.rows

    def parent(self, item: Any) -> str:
        return str(self._node.row(item).get("parent", ""))

    def index(self, item: Any) -> int:
        return Treeview.get_children(self, Treeview.parent(self, item)).index(_tcl.text(item))

    def identify_row(self, y: int) -> str:
        return str(self._node.name_at(y))

    def see(self, item: Any) -> None:
        node, names = self._node, [name for name, _ in self._node.listed()]
        at = names.index(item) if item in names else node.first
        node.scroll_to_index(1, min(max(node.first, at - node.shown_count() + 1), at))

    def selection(self) -> tuple[str, ...]:
        return tuple(self._node.selected)

    def selection_set(self, *items: Any) -> None:
        self._node.select(list(map(_tcl.text, _tcl.flatten(items))))

    def selection_remove(self, *items: Any) -> None:
        self._node.select([name for name in self._node.selected if name not in _tcl.flatten(items)])

    def focus(self, item: Any = None) -> str:
        return "".join(self._node.selected[-1:]) if item is None else ""

    def tag_configure(self, tagname: str, **options: Any) -> None:
        own = self._node.tag_options.setdefault(tagname, {})
        own.update({name: _options.read(name, value, {}) for name, value in options.items()})
        self._node.scrolled()
