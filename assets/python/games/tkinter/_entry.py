"""Fields for one line of text."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar

from . import _keys, _options, _tcl
from ._borders import Area, block, inside, panel, triangle
from ._events import Event
from ._node import ScrollingNode
from ._state import call, state
from ._tcl import TclError
from ._widgets import Widget, XView

if TYPE_CHECKING:
    from pygame.surface import Surface


class EntryNode(ScrollingNode):
    kind = "Entry"
    OPTIONS = (
        _options.BORDERED
        + _options.LETTERED
        + _options.SELECTING
        + _options.TYPING
        + "background=#ffffff cursor=xterm disabledbackground=#d9d9d9 disabledforeground=#a3a3a3 "
        + "exportselection=1 font=TkTextFont invalidcommand justify=left relief=sunken show "
        + "readonlybackground=#d9d9d9 state=normal textvariable validate=none validatecommand "
        + "width=20 xscrollcommand "
    )
    READERS: ClassVar[dict[str, _options.Reader]] = {
        "state": _options.one_of("state", "disabled normal readonly"),
    }
    takes_focus = True
    content = ""
    # Indices of the cursor, the other end of the selection, and the first character shown.
    cursor = mark = first = 0
    # The width of the buttons at its right.
    gutter = 0

    def configured(self, changed: dict[str, Any]) -> None:
        variable = self.values["textvariable"]
        if variable is not None and variable.value is None:
            variable.set(self.content)
        self.follow()

    def follow(self) -> None:
        variable = self.values["textvariable"]
        if variable is not None:
            self.content = _tcl.text(variable.value)
        self.cursor, self.mark, self.first = [
            min(index, len(self.content)) for index in (self.cursor, self.mark, self.first)
        ]
        self.refresh()
        self.scrolled()

    def shown(self) -> str:
        return str(self.values["show"][:1] * len(self.content) or self.content)

    def natural_size(self) -> tuple[int, int]:
        font, count, edges = self.values["font"], self.values["width"], 2 * self.inset() + 2
        width = font.measure("0") * count if count > 0 else font.measure(self.shown() or "0")
        return width + edges + self.gutter, font.linespace + edges

    def room(self) -> int:
        return self.width - 2 * self.inset() - 2 - self.gutter

    def start(self) -> int:
        """Where the text begins, from the widget's left edge."""
        font, shown = self.values["font"], self.shown()
        spare = self.room() - font.measure(shown)
        shift = spare * _tcl.JUSTIFY[self.values["justify"]] // 2
        if spare < 0:
            shift = max(-font.measure(shown[: self.first]), spare - 2)
        return int(self.inset() + 1 + shift)

    def index(self, where: Any) -> int:
        word = _tcl.text(where)
        named = {"end": len(self.content), "insert": self.cursor, "anchor": self.mark}
        if word in named:
            return named[word]
        if word in ("sel.first", "sel.last"):
            if self.mark == self.cursor:
                raise TclError(f"selection isn't in widget {self.path}")
            return sorted((self.mark, self.cursor))[word == "sel.last"]
        if word.startswith("@"):
            font = self.values["font"]
            return int(
                font.fit(self.shown(), _tcl.integer(word[1:]) - self.start() + font.size / 4)
            )
        if not word.removeprefix("-").isdigit():
            raise TclError(f'bad entry index "{word}"')
        return min(max(int(word), 0), len(self.content))

    def replace(self, first: int, last: int, added: str) -> None:
        if self.values["state"] != "normal" or (first >= last and not added):
            return
        content = self.content[:first] + added + self.content[last:]
        if self.is_allowed(content, first, added or self.content[first:last], bool(added)):
            self.cursor, self.mark = [
                index if index < first else max(index, last) - (last - first) + len(added)
                for index in (self.cursor, self.mark)
            ]
            self.set(content)

    def set(self, content: str) -> None:
        self.content = content
        if self.values["textvariable"] is not None:
            self.values["textvariable"].set(content)
        self.follow()

    def is_allowed(self, content: str, index: int, change: str, is_insertion: bool) -> bool:
        check = self.values["validatecommand"]
        function, *codes = check if isinstance(check, (tuple, list)) else [check]
        if self.values["validate"] not in ("key", "all") or not callable(function):
            return True
        known = {"%P": content, "%s": self.content, "%S": change, "%d": str(int(is_insertion))}
        known |= {"%i": str(index), "%W": self.path, "%V": "key", "%v": self.values["validate"]}
        answer = call(self.root.widget, function, *[known.get(code, str(code)) for code in codes])
        if answer is None:
            self.values["validate"] = "none"
        return answer is None or bool(answer)

    def move_cursor(self, index: int, selects: bool = False) -> None:
        self.cursor = min(max(index, 0), len(self.content))
        if not selects:
            self.mark = self.cursor
        before = self.shown()[: self.cursor]
        fitting = self.values["font"].fit(before[::-1], self.room() - 2)
        self.first = min(max(self.first, self.cursor - fitting), self.cursor)
        self.scrolled()

    def react(self, event: Event) -> bool:
        kind = event.type.name
        if not self.is_enabled():
            return False
        if kind == "KeyPress":
            self.type_key(event)
        elif kind == "ButtonPress" and event.num == 1:
            self.take_focus()
            self.begin_typing()
            self.move_cursor(self.index(f"@{event.x}"))
            if event._repeats > 1:
                self.mark, self.cursor = 0, len(self.content)
        elif kind == "Motion" and event.state & 256:
            self.move_cursor(self.index(f"@{event.x}"), True)
        return False

    def begin_typing(self) -> None:
        _keys.note_typing()

    def type_key(self, event: Event) -> None:
        first, last = sorted((self.mark, self.cursor))
        moves = {"Left": self.cursor - 1, "Right": self.cursor + 1, "Home": 0}
        moves["End"] = len(self.content)
        if event.keysym in moves:
            self.move_cursor(moves[event.keysym], bool(event.state & 1))
            return
        if event.state & 4 and event.keysym == "a":
            self.mark = 0
            self.move_cursor(len(self.content), True)
            return
        if event.keysym in ("BackSpace", "Delete"):
            if first == last:
                first, last = (first, last + 1) if event.keysym == "Delete" else (first - 1, last)
            self.replace(max(first, 0), min(last, len(self.content)), "")
        elif event.char >= " " and not event.state & 4:
            self.replace(first, last, "")
            self.replace(self.cursor, self.cursor, event.char)
        else:
            return
        self.move_cursor(self.cursor)

    def view(self, axis: int) -> tuple[float, float]:
        if axis or not self.content:
            return 0.0, 1.0
        count = self.values["font"].fit(self.shown()[self.first :], self.room())
        return self.first / len(self.content), (self.first + count) / len(self.content)

    def scroll_to(self, axis: int, fraction: float) -> None:
        self.scroll_to_index(axis, int(fraction * len(self.content) + 0.5))

    def scroll_by(self, axis: int, count: int, is_pages: bool) -> None:
        self.scroll_to_index(axis, self.first + count * (self.values["width"] if is_pages else 1))

    def scroll_to_index(self, axis: int, index: object) -> None:
        self.first = self.index(index)
        self.scrolled()

    def background(self) -> Any:
        return self.values.get(self.values["state"] + "background") or self.values["background"]

    def paint_content(self, surface: Surface, area: Area) -> None:
        values, font, shown = self.values, self.values["font"], self.shown()
        x, y = area[0] + self.start(), area[1] + (area[3] - font.linespace) // 2
        cursor, mark = [x + font.measure(shown[:index]) for index in (self.cursor, self.mark)]
        selection = min(cursor, mark), y, abs(cursor - mark), font.linespace
        block(surface, values["selectbackground"], selection)
        faint = not self.is_enabled() and values["disabledforeground"]
        font.draw(surface, shown, x, y, faint or values["foreground"])
        if self.has_focus() and values["state"] == "normal":
            width = values["insertwidth"]
            block(
                surface, values["insertbackground"], (cursor - width // 2, y, width, font.linespace)
            )
        if self.gutter:
            x, y, width, height = inside(area, self.inset())
            self.paint_buttons(surface, (x + width - self.gutter, y, self.gutter, height))

    def paint_buttons(self, surface: Surface, area: Area) -> None:
        """Draws what is in the gutter."""


class SpinboxNode(EntryNode):
    kind = "Spinbox"
    OPTIONS = (
        EntryNode.OPTIONS
        + "activebackground=#ececec buttonbackground=#d9d9d9 buttoncursor buttondownrelief=raised "
        + "buttonuprelief=raised command format from=0.0 increment=1.0 repeatdelay=400 "
        + "repeatinterval=100 to=0.0 values wrap=0"
    )

    def configured(self, changed: dict[str, Any]) -> None:
        self.gutter = max(self.values["font"].measure("0") + 4, 11)
        super().configured(changed)
        if changed.get("values"):
            self.set(_tcl.text(changed["values"][0]))
        elif ("from" in changed or "to" in changed) and self.values["from"] != self.values["to"]:
            self.step(0)

    def step(self, direction: int) -> None:
        values = self.values
        names = [_tcl.text(value) for value in values["values"]]
        low, high = (0, len(names) - 1) if names else (values["from"], values["to"])
        try:
            at = names.index(self.content) if names else float(self.content)
            at += direction * (1 if names else values["increment"])
        except ValueError:
            at = low
        if direction and _tcl.boolean(values["wrap"]) and not low <= at <= high:
            at = low if at > high else high
        at = min(max(at, low), high)
        decimals = len(f"{values['increment']:g}".partition(".")[2])
        self.set(names[int(at)] if names else (values["format"] or f"%.{decimals}f") % at)

    def invoke(self, element: str) -> None:
        if self.is_enabled():
            self.step(1 if element == "buttonup" else -1)
            self.run("command")

    def react(self, event: Event) -> bool:
        kind = event.type.name
        if kind == "ButtonPress" and event.x >= self.width - self.inset() - self.gutter:
            self.invoke("buttonup" if event.y < self.height // 2 else "buttondown")
        elif kind == "KeyPress" and event.keysym in ("Up", "Down"):
            self.invoke("button" + event.keysym.lower())
        else:
            super().react(event)
        return False

    def paint_buttons(self, surface: Surface, area: Area) -> None:
        x, y, width, height = area
        for row in (0, 1):
            button = x, y + row * (height // 2), width, height // 2
            panel(surface, button, self.values["buttonbackground"], 1, "raised")
            triangle(surface, (0, 0, 0), button, 0, 2 * row - 1)


class Field(Widget, XView):
    _node: Any

    def _tk_field(self) -> EntryNode:
        node: EntryNode = self._node
        node.check()
        return node

    def get(self) -> str:
        return self._tk_field().content

    def index(self, index: Any) -> int:
        return self._tk_field().index(index)

    def insert(self, index: Any, string: Any) -> None:
        if string is None:
            raise TclError(f'wrong # args: should be "{self._node.path} insert index text"')
        at = self._tk_field().index(index)
        self._node.replace(at, at, _tcl.text(string))

    def delete(self, first: Any, last: Any = None) -> None:
        node = self._tk_field()
        start = node.index(first)
        node.replace(
            start, min(start + 1, len(node.content)) if last is None else node.index(last), ""
        )

    def icursor(self, index: Any) -> None:
        node = self._tk_field()
        node.move_cursor(node.index(index))

    def selection_range(self, start: Any, end: Any) -> None:
        node = self._tk_field()
        node.mark, node.cursor = node.index(start), node.index(end)
        state.needs_paint = True

    def selection_clear(self) -> None:
        self._tk_field().move_cursor(self._node.cursor)

    def selection_present(self) -> bool:
        return self._tk_field().mark != self._tk_field().cursor

    select_range = selection_range
    select_clear = selection_clear
    select_present = selection_present


class Entry(Field):
    _NODE = EntryNode


class Spinbox(Field):
    _NODE = SpinboxNode

    def invoke(self, element: str) -> str:
        self._node.invoke(element)
        return ""
