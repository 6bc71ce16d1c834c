"""The widget for many lines of text."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar

from . import _keys, _options, _tcl
from ._borders import Area, block
from ._colors import optional_color
from ._events import Bindings, Event
from ._misc import lacks
from ._node import Node, ScrollingNode
from ._state import state
from ._text_buffer import Buffer
from ._widgets import Widget, XView, YView

if TYPE_CHECKING:
    from pygame.surface import Surface


class TextNode(ScrollingNode):
    kind = "Text"
    OPTIONS = (
        _options.BORDERED
        + _options.LETTERED
        + _options.SELECTING
        + _options.TYPING
        + "autoseparators=1 background=#ffffff blockcursor=0 cursor=xterm endline "
        + "exportselection=1 font=TkFixedFont height=24 inactiveselectbackground=#c3c3c3 "
        + "insertunfocussed=none maxundo=0 padx=1 pady=1 relief=sunken setgrid=0 spacing1=0 "
        + "spacing2=0 spacing3=0 startline state=normal tabs tabstyle=tabular undo=0 width=80 "
        + "wrap=char xscrollcommand yscrollcommand"
    )
    READERS: ClassVar[dict[str, _options.Reader]] = {
        "wrap": _options.one_of("wrap", "char none word"),
        "height": _tcl.pixels,
    }
    takes_focus = True

    def __init__(self, widget: Any, parent: Node | None, path: str) -> None:
        super().__init__(widget, parent, path)
        self.buffer = Buffer()
        self.tag_options: dict[str, dict[str, Any]] = {}
        self.tag_bindings: dict[str, Bindings] = {}
        # How many pixels are off the left edge, and how many rows off the top.
        self.offset = [0, 0]
        self.wanted: int | None = None
        self.is_modified = False
        self._rows: list[tuple[int, int]] = []
        self._rows_for: Any = None
        self._breaks: dict[str, list[int]] = {}

    def row_height(self) -> int:
        return int(
            self.values["font"].linespace + self.values["spacing1"] + self.values["spacing3"]
        )

    def edge(self, axis: int) -> int:
        return int(self.inset() + self.values["pad" + "xy"[axis]])

    def natural_size(self) -> tuple[int, int]:
        width = max(self.values["width"], 1) * self.values["font"].measure("0")
        height = max(self.values["height"], 1) * self.row_height()
        return width + 2 * self.edge(0), height + 2 * self.edge(1)

    def rows(self) -> list[tuple[int, int]]:
        """Where each row on the screen begins and ends."""
        font, wrap, content = self.values["font"], self.values["wrap"], self.buffer.content
        room = (self.width if self.width > 1 else self.requested[0]) - 2 * self.edge(0)
        purpose = (font.key, wrap, room), content
        if purpose != self._rows_for:
            known = self._breaks if self._rows_for and self._rows_for[0] == purpose[0] else {}
            self._rows, self._rows_for, self._breaks, start = [], purpose, {}, 0
            for line in content[:-1].split("\n"):
                counts = self._breaks[line] = known.get(line) or self._wrap(line, room)
                for count in counts:
                    self._rows.append((start, start + count))
                    start += count
                start += 1
        return self._rows

    def _wrap(self, line: str, room: int) -> list[int]:
        font, wrap, counts = self.values["font"], self.values["wrap"], []
        while wrap != "none" and (count := font.first_row(line, room, wrap == "word")) < len(line):
            counts.append(count)
            line = line[count:]
        return [*counts, len(line)]

    def extent(self, axis: int) -> tuple[int, int]:
        """How much there is and how much is shown, in pixels across or in rows down."""
        if axis:
            return len(self.rows()), max((self.height - 2 * self.edge(1)) // self.row_height(), 1)
        lines = self.buffer.content.split("\n") if self.values["wrap"] == "none" else [""]
        widest = max(map(self.values["font"].measure, lines))
        return max(widest, 1), self.width - 2 * self.edge(0)

    def settle(self) -> None:
        """Brings into view what was asked for, now that the size is known."""
        if self.wanted is not None:
            row = sum([start <= self.wanted for start, _ in self.rows()]) - 1
            self.offset[1] = min(max(self.offset[1], row - self.extent(1)[1] + 1), row)
            self.wanted = None if self.is_mapped else self.wanted
        for axis in (0, 1):
            if self.offset[axis]:
                total, shown = self.extent(axis)
                self.offset[axis] = max(min(self.offset[axis], total - shown), 0)

    def view(self, axis: int) -> tuple[float, float]:
        self.settle()
        total, shown = self.extent(axis)
        return self.offset[axis] / total, min((self.offset[axis] + shown) / total, 1.0)

    def scroll_to(self, axis: int, fraction: float) -> None:
        self.offset[axis], self.wanted = int(fraction * self.extent(axis)[0] + 0.5), None
        self.scrolled()

    def scroll_by(self, axis: int, count: int, is_pages: bool) -> None:
        self.settle()
        self.offset[axis] += count * (self.extent(axis)[1] if is_pages else 1 if axis else 8)
        self.scrolled()

    def scroll_to_index(self, axis: int, index: object) -> None:
        self.offset[1] = len(self.rows())
        self.see(self.index(index))

    def see(self, at: int) -> None:
        self.wanted = at
        self.scrolled()

    def index(self, where: Any) -> int:
        self.check()
        if not _tcl.text(where).startswith("@"):
            return self.buffer.index(where)
        x, y = [_tcl.integer(part) for part in where[1:].split(",")]
        rows, font = self.rows(), self.values["font"]
        row = self.offset[1] + (y - self.edge(1)) // self.row_height()
        start, end = rows[min(max(row, 0), len(rows) - 1)]
        return int(start + font.fit(self.buffer.content[start:end], x - self.left(start, end)))

    def replace(self, first: int, last: int, added: str, tags: list[Any] | None = None) -> None:
        if self.is_enabled():
            self.buffer.delete(first, last)
            self.buffer.insert(first, added, tags)
            self.is_modified = True
            self.scrolled()

    def observe(self, event: Event) -> None:
        if self.tag_bindings and event.type.name.startswith("Button"):
            at = self.buffer.marks["current"] = self.index(f"@{event.x},{event.y}")
            for tag in self.buffer.tags_at(at):
                self.tag_bindings.get(tag, Bindings()).fire(self.root.widget, event)

    def react(self, event: Event) -> bool:
        kind, marks = event.type.name, self.buffer.marks
        if kind == "MouseWheel":
            self.scroll_by(1, -event.delta // 40, False)
        elif kind == "ButtonPress" and event.num == 1 and self.is_enabled():
            self.take_focus()
            _keys.note_typing()
            marks["insert"] = self.index(f"@{event.x + 3},{event.y}")
            state.needs_paint = True
        elif kind == "KeyPress":
            moves = {"Left": "-1c", "Right": "+1c", "Up": "-1l", "Down": "+1l"}
            moves |= {"Home": "linestart", "End": "lineend"}
            at, last = marks["insert"], len(self.buffer.content) - 1
            if event.keysym in moves:
                marks["insert"] = min(self.index("insert " + moves[event.keysym]), last)
            elif event.keysym == "BackSpace":
                self.replace(max(at - 1, 0), at, "")
            elif event.keysym == "Delete":
                self.replace(at, min(at + 1, last), "")
            elif (event.char >= " " or event.char == "\r") and not event.state & 4:
                self.replace(at, at, event.char.replace("\r", "\n"))
            self.see(marks["insert"])
        return False

    def option_at(self, at: int, name: str) -> Any:
        found = self.values.get(name)
        for tag in self.buffer.tags_at(at) if self.tag_options else ():
            found = self.tag_options.get(tag, {}).get(name) or found
        return found

    def left(self, start: int, end: int) -> int:
        share = _tcl.JUSTIFY[self.option_at(start, "justify") or "left"]
        width = self.values["font"].measure(self.buffer.content[start:end])
        spare = max(self.width - 2 * self.edge(0) - width, 0)
        return int(self.edge(0) - self.offset[0] + spare * share // 2)

    def paint_content(self, surface: Surface, area: Area) -> None:
        self.settle()
        buffer, height, font = self.buffer, self.row_height(), self.values["font"]
        changes = sorted(
            {at for ranges in buffer.ranges.values() for span in ranges for at in span}
        )
        y = area[1] + self.edge(1) + self.values["spacing1"]
        for start, end in self.rows()[self.offset[1] : self.offset[1] + area[3] // height + 1]:
            x = area[0] + self.left(start, end)
            cursor = x + font.measure(buffer.content[start : min(buffer.marks["insert"], end)])
            cuts = [start, *[at for at in changes if start < at < end], end]
            for index, first in enumerate(cuts[:-1]):
                run = buffer.content[first : cuts[index + 1]].replace("\t", "    ")
                own = self.option_at(first, "font")
                if self.option_at(first, "background") != self.background():
                    block(
                        surface,
                        self.option_at(first, "background"),
                        (x, y, own.measure(run), height),
                    )
                own.draw(
                    surface,
                    run,
                    x,
                    y + font.ascent - own.ascent,
                    self.option_at(first, "foreground"),
                )
                x += own.measure(run)
            if self.has_focus() and self.is_enabled() and start <= buffer.marks["insert"] <= end:
                block(surface, self.values["insertbackground"], (cursor - 1, y, 2, font.linespace))
            y += height


class Text(Widget, XView, YView):
    _NODE = TextNode
    _node: TextNode

    def _tk_range(self, first: Any, last: Any) -> tuple[int, int]:
        start = self._node.index(first)
        return start, start + 1 if last is None else self._node.index(last)

    def index(self, index: Any) -> str:
        return self._node.buffer.spell(self._node.index(index))

    def get(self, index1: Any, index2: Any = None) -> str:
        first, last = self._tk_range(index1, index2)
        return self._node.buffer.content[first:last]

    def insert(self, index: Any, chars: Any, *args: Any) -> None:
        node, parts = self._node, [chars, *args]
        at = min(node.index(index), len(node.buffer.content) - 1)
        for i in range(0, len(parts), 2):
            tags = _tcl.words(parts[i + 1]) if parts[i + 1 : i + 2] not in ([], [None]) else None
            node.replace(at, at, _tcl.text(parts[i]), tags)
            at += len(_tcl.text(parts[i]))

    def delete(self, index1: Any, index2: Any = None) -> None:
        self._node.replace(*self._tk_range(index1, index2), "")

    def replace(self, index1: Any, index2: Any, chars: Any, *args: Any) -> None:
        tags = _tcl.words(args[0]) if args else None
        self._node.replace(*self._tk_range(index1, index2), _tcl.text(chars), tags)

    def see(self, index: Any) -> None:
        self._node.see(self._node.index(index))

    yview_pickplace = see

    def compare(self, index1: Any, op: str, index2: Any) -> bool:
        a, b = self._tk_range(index1, index2)
        _tcl.choice(op, "comparison operator", "< <= == >= > !=")
        return {"<": a < b, "<=": a <= b, "==": a == b, ">=": a >= b, ">": a > b, "!=": a != b}[op]

    def search(
        self,
        pattern: str,
        index: Any,
        stopindex: Any = None,
        backwards: Any = None,
        nocase: Any = None,
    ) -> str:
        buffer, start = self._node.buffer, self._node.index(index)
        content = buffer.content.lower() if nocase else buffer.content
        pattern = pattern.lower() if nocase else pattern
        stop = None if stopindex is None else self._node.index(stopindex)
        if backwards:
            at = content.rfind(pattern, stop or 0, start + len(pattern) - 1)
        else:
            at = content.find(pattern, start, stop)
        if at < 0 and stop is None:
            at = content.rfind(pattern) if backwards else content.find(pattern)
        return buffer.spell(at) if at >= 0 else ""

    def mark_set(self, markName: str, index: Any) -> None:
        node = self._node
        node.buffer.marks[markName] = min(
            node.index(index), len(node.buffer.content) - (markName == "insert")
        )
        state.needs_paint = True

    def mark_unset(self, *markNames: str) -> None:
        for name in markNames:
            if name not in ("insert", "current"):
                self._node.buffer.marks.pop(name, None)

    def mark_names(self) -> tuple[str, ...]:
        return tuple(self._node.buffer.marks)

    def mark_gravity(self, markName: str, direction: str | None = None) -> str:
        left = self._node.buffer.left_marks
        if direction is None:
            return "left" if markName in left else "right"
        (left.add if direction == "left" else left.discard)(markName)
        return ""

    def tag_add(self, tagName: str, index1: Any, *args: Any) -> None:
        places = [index1, *args, None]
        for i in range(0, len(places) - 1, 2):
            self._node.buffer.tag(tagName, *self._tk_range(places[i], places[i + 1]))
        state.needs_paint = True

    def tag_remove(self, tagName: str, index1: Any, index2: Any = None) -> None:
        self._node.buffer.untag(tagName, *self._tk_range(index1, index2))
        state.needs_paint = True

    def tag_delete(self, *tagNames: str) -> None:
        for name in tagNames:
            self._node.buffer.ranges.pop(name, None)
            self._node.tag_options.pop(name, None)
        state.needs_paint = True

    def tag_configure(self, tagName: str, cnf: Any = None, **options: Any) -> None:
        self._node.buffer.ranges.setdefault(tagName, [])
        own = self._node.tag_options.setdefault(tagName, {})
        for name, value in _tcl.merge(cnf, options).items():
            if name in ("foreground", "background"):
                own[name] = optional_color(value)
            elif name in ("font", "justify"):
                own[name] = _options.read(name, value, {})
        state.needs_paint = True

    tag_config = tag_configure

    def tag_names(self, index: Any = None) -> tuple[str, ...]:
        buffer = self._node.buffer
        return tuple(buffer.ranges if index is None else buffer.tags_at(self._node.index(index)))

    def tag_ranges(self, tagName: str) -> tuple[str, ...]:
        buffer = self._node.buffer
        return tuple([buffer.spell(at) for span in buffer.ranges.get(tagName, []) for at in span])

    def tag_raise(self, tagName: str) -> None:
        ranges = self._node.buffer.ranges
        ranges[tagName] = ranges.pop(tagName, [])
        state.needs_paint = True

    def tag_bind(self, tagName: str, sequence: str, func: Any, add: Any = None) -> Any:
        return self._node.tag_bindings.setdefault(tagName, Bindings()).bind(sequence, func, add)

    def edit_modified(self, arg: Any = None) -> Any:
        if arg is None:
            return int(self._node.is_modified)
        self._node.is_modified = _tcl.boolean(arg)
        return ""


lacks(
    Text,
    "bbox count debug dlineinfo dump edit edit_redo edit_reset edit_separator edit_undo image_cget "
    "image_configure image_create mark_next mark_previous peer_create scan_dragto scan_mark "
    "tag_cget tag_lower tag_nextrange tag_prevrange tag_unbind window_cget window_config "
    "window_configure window_create",
)
