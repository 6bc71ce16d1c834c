"""Menus: the bar of a window, and the lists that drop from it or pop up."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from . import _options, _tcl
from ._borders import Area, block, tick, triangle
from ._buttons import Menubutton
from ._colors import shadows
from ._events import Event
from ._node import Node
from ._screen import screen
from ._state import call, state
from ._tcl import TclError
from ._variables import Cell, cell
from ._widgets import Widget

if TYPE_CHECKING:
    from pygame.surface import Surface

_ENTRY_OPTIONS = _options.defaults(
    "accelerator activebackground activeforeground background bitmap columnbreak command compound "
    "font foreground hidemargin image indicatoron label menu offvalue=0 onvalue=1 selectcolor "
    "selectimage state=normal underline value variable"
)
_MARGIN = 24
# Rows are taller than Tk's, for fingers.
_ROW_PADDING = 12


class MenuEntry:
    def __init__(self, kind: str) -> None:
        self.kind = kind
        self.options = _ENTRY_OPTIONS.copy()
        self.variable: Cell | None = None

    def configure(self, options: dict[str, Any]) -> None:
        self.options.update({_options.resolve(key, self.options): options[key] for key in options})
        if self.kind.endswith("button"):
            shared = "selectedButton" if self.kind == "radiobutton" else self.label()
            given = self.options["variable"]
            self.variable = cell(shared if isinstance(given, str) and not given else given)
        state.needs_layout = True

    def label(self) -> str:
        return _tcl.text(self.options["label"])

    def on_value(self) -> Any:
        if self.kind == "checkbutton":
            return self.options["onvalue"]
        return self.label() if self.options["value"] == "" else self.options["value"]

    def is_chosen(self) -> bool:
        variable = self.variable
        return variable is not None and _tcl.text(variable.value) == _tcl.text(self.on_value())

    def is_usable(self) -> bool:
        return self.kind not in ("separator", "tearoff") and self.options["state"] != "disabled"

    def submenu(self) -> Any:
        return getattr(self.options["menu"], "_node", None) if self.is_usable() else None

    def invoke(self, root: Any) -> Any:
        if not self.is_usable():
            return ""
        if self.variable is not None:
            is_off = self.kind == "checkbutton" and self.is_chosen()
            self.variable.set(self.options["offvalue"] if is_off else self.on_value())
        return call(root, self.options["command"]) if callable(self.options["command"]) else ""


class MenuNode(Node):
    kind = "Menu"
    OPTIONS = (
        "activebackground=#ececec activeborderwidth=1 activeforeground=#000000 background=#d9d9d9 "
        "borderwidth=1 cursor=arrow disabledforeground=#a3a3a3 font=TkMenuFont foreground=#000000 "
        "postcommand relief=raised selectcolor=#000000 takefocus=0 tearoff=1 tearoffcommand title "
        "type=normal"
    )

    def __init__(self, widget: Any, parent: Node | None, path: str) -> None:
        super().__init__(widget, parent, path)
        self.values["highlightthickness"] = 0
        # While it is open it is a window of its own.
        self.top = self.focus = self
        self.origin = self.place = (0, 0)
        self.entries: list[MenuEntry] = []
        self.lit: MenuEntry | None = None

    def configured(self, changed: dict[str, Any]) -> None:
        """The line for tearing off is not drawn, but it has an index."""
        self.entries[:] = [entry for entry in self.entries if entry.kind != "tearoff"]
        self.entries[:0] = [MenuEntry("tearoff")] * self.values["tearoff"]

    def bar_for(self, top: Node) -> Node:
        return BarNode(self, top)

    def areas(self) -> list[tuple[MenuEntry, Area]]:
        font, found, y = self.values["font"], [], 2
        texts = [f"{entry.label()}    {entry.options['accelerator']}" for entry in self.entries]
        width = max([40, *map(font.measure, texts)]) + 2 * _MARGIN
        for entry in self.entries:
            height = {"separator": 7, "tearoff": 0}.get(entry.kind, font.linespace + _ROW_PADDING)
            found.append((entry, (2, y, width, height)))
            y += height
        return found

    def post(self, x: int, y: int) -> None:
        self.run("postcommand")
        self.close()
        areas = self.areas()
        if areas and self.is_alive:
            _, top, width, height = areas[-1][1]
            self.width, self.height = width + 4, top + height + 2
            x, y = min(x, screen.size[0] - self.width), min(y, screen.size[1] - self.height)
            self.origin, self.lit = (max(x, 0), max(y, 0)), None
            state.popups.append(self)

    def close(self) -> None:
        if self in state.popups:
            del state.popups[state.popups.index(self) :]
        state.needs_paint = True

    def destroy(self) -> None:
        self.close()
        super().destroy()

    def entry_at(self, x: int, y: int) -> MenuEntry | None:
        for entry, (left, top, width, height) in self.areas():
            if 0 <= x - left < width and 0 <= y - top < height and entry.is_usable():
                return entry
        return None

    def light(self, entry: MenuEntry | None) -> None:
        if entry is not self.lit:
            self.lit = entry
            del state.popups[state.popups.index(self) + 1 :]
            state.needs_paint = True

    def choose(self, entry: MenuEntry) -> None:
        if entry.submenu() is not None:
            top = next(area[1] for other, area in self.areas() if other is entry)
            entry.submenu().post(self.origin[0] + self.width - 2, self.origin[1] + top - 2)
        else:
            state.popups[0].close()
            entry.invoke(self.root.widget)

    def react(self, event: Event) -> bool:
        kind = event.type.name
        usable = [entry for entry in self.entries if entry.is_usable()]
        if self not in state.popups:
            return True
        if kind in ("Motion", "ButtonPress"):
            self.light(self.entry_at(event.x, event.y))
        elif kind == "ButtonRelease" and self.lit is not None:
            self.choose(self.lit)
        elif kind == "KeyPress" and event.keysym in ("Up", "Down") and usable:
            at = usable.index(self.lit) if self.lit in usable else -(event.keysym == "Down")
            self.light(usable[(at + (1 if event.keysym == "Down" else -1)) % len(usable)])
        elif kind == "KeyPress" and event.keysym in ("Return", "space") and self.lit is not None:
            self.choose(self.lit)
        elif kind == "KeyPress" and event.keysym in ("Escape", "Left"):
            self.close()
        return True

    def ink(self, entry: MenuEntry) -> Any:
        name = "activeforeground" if entry is self.lit else "foreground"
        return self.values[name if entry.is_usable() else "disabledforeground"] or (0, 0, 0)

    def paint_content(self, surface: Surface, area: Area) -> None:
        font = self.values["font"]
        for entry, (x, y, width, height) in self.areas():
            x, y, ink = x + area[0], y + area[1], self.ink(entry)
            if entry is self.lit:
                block(surface, self.values["activebackground"], (x, y, width, height))
            if entry.kind == "separator":
                block(surface, shadows(self.background())[1], (x, y + 3, width, 1))
            keys = _tcl.text(entry.options["accelerator"])
            font.draw(surface, entry.label(), x + _MARGIN, y + _ROW_PADDING // 2, ink)
            font.draw(surface, keys, x + width - 8 - font.measure(keys), y + _ROW_PADDING // 2, ink)
            if entry.is_chosen():
                tick(surface, ink, (x + 5, y + height // 2 - 7, 14, 14))
            if entry.kind == "cascade":
                triangle(surface, ink, (x + width - _MARGIN, y, _MARGIN, height), 1, 0)


class BarNode(Node):
    """A menu's entries, side by side above a window."""

    kind = "Menu"
    OPTIONS = _options.BORDERED + "highlightthickness=0 relief=raised"

    def __init__(self, menu: MenuNode, top: Node) -> None:
        super().__init__(menu.widget, top, menu.path + "#bar")
        self.menu = menu
        self.tags = (self.kind,)

    def natural_size(self) -> tuple[int, int]:
        return 1, (self.menu.values["font"].linespace + _ROW_PADDING) * bool(self.spans())

    def spans(self) -> list[tuple[MenuEntry, int, int]]:
        found, x = [], 0
        for entry in self.menu.entries if self.menu.is_alive else ():
            if entry.kind not in ("separator", "tearoff"):
                found.append((entry, x, self.menu.values["font"].measure(entry.label()) + 20))
                x += found[-1][2]
        return found

    def react(self, event: Event) -> bool:
        for entry, x, width in self.spans():
            if x <= event.x < x + width and event.y < self.height and event.num == 1:
                if entry.submenu() is not None and event.type.name == "ButtonPress":
                    entry.submenu().post(self.top.origin[0] + x, self.top.origin[1])
                elif entry.submenu() is None and event.type.name == "ButtonRelease":
                    entry.invoke(self.root.widget)
        return True

    def background(self) -> Any:
        return self.menu.background()

    def paint_content(self, surface: Surface, area: Area) -> None:
        for entry, x, width in self.spans():
            x += area[0]
            if entry.submenu() in state.popups:
                block(surface, self.menu.values["activebackground"], (x, area[1], width, area[3]))
            y = area[1] + _ROW_PADDING // 2
            self.menu.values["font"].draw(surface, entry.label(), x + 10, y, self.menu.ink(entry))


def _adder(kind: str) -> Callable[..., None]:
    return lambda self, cnf=None, **options: Menu.insert(self, "end", kind, cnf, **options)


def _inserter(kind: str) -> Callable[..., None]:
    return lambda self, index, cnf=None, **options: Menu.insert(self, index, kind, cnf, **options)


class Menu(Widget):
    _NODE = MenuNode
    _node: MenuNode

    def index(self, index: Any) -> int | None:
        self._node.check()
        entries, word = self._node.entries, _tcl.text(index)
        labels = [entry.label() for entry in entries]
        if word in ("end", "last") or word.isdigit():
            at = min(int(word), len(entries) - 1) if word.isdigit() else len(entries) - 1
            return at if entries else None
        if word in ("none", "active"):
            return None
        if word not in labels:
            raise TclError(f'bad menu entry index "{word}"')
        return labels.index(word)

    def _tk_entry(self, index: Any) -> MenuEntry:
        at = Menu.index(self, index)
        return MenuEntry("separator") if at is None else self._node.entries[at]

    def insert(self, index: Any, itemType: str, cnf: Any = None, **options: Any) -> None:
        entries = self._node.entries
        kinds = "cascade checkbutton command radiobutton separator"
        entry = MenuEntry(_tcl.choice(itemType, "menu entry type", kinds))
        entry.configure(_tcl.merge(cnf, options))
        at = len(entries) if index == "end" else index if isinstance(index, int) else None
        entries.insert(max(at or Menu.index(self, index) or 0, self._node.values["tearoff"]), entry)

    def add(self, itemType: str, cnf: Any = None, **options: Any) -> None:
        Menu.insert(self, "end", itemType, cnf, **options)

    add_cascade, insert_cascade = _adder("cascade"), _inserter("cascade")
    add_checkbutton, insert_checkbutton = _adder("checkbutton"), _inserter("checkbutton")
    add_command, insert_command = _adder("command"), _inserter("command")
    add_radiobutton, insert_radiobutton = _adder("radiobutton"), _inserter("radiobutton")
    add_separator, insert_separator = _adder("separator"), _inserter("separator")

    def delete(self, index1: Any, index2: Any = None) -> None:
        first, last = (
            Menu.index(self, index1),
            Menu.index(self, index1 if index2 is None else index2),
        )
        if first is not None and last is not None:
            del self._node.entries[max(first, self._node.values["tearoff"]) : last + 1]
            state.needs_layout = True

    def entryconfigure(self, index: Any, cnf: Any = None, **options: Any) -> None:
        self._tk_entry(index).configure(_tcl.merge(cnf, options))

    entryconfig = entryconfigure

    def entrycget(self, index: Any, option: str) -> Any:
        return self._tk_entry(index).options[_options.resolve(option, _ENTRY_OPTIONS)]

    def type(self, index: Any) -> str:
        return self._tk_entry(index).kind

    def invoke(self, index: Any) -> Any:
        return self._tk_entry(index).invoke(self._root())

    def post(self, x: int, y: int) -> None:
        dx, dy = self.master._tk_to_screen()
        self._node.post(_tcl.pixels(x) - dx, _tcl.pixels(y) - dy)

    def tk_popup(self, x: int, y: int, entry: Any = "") -> None:
        Menu.post(self, x, y)

    def unpost(self) -> None:
        self._node.close()


class OptionMenu(Menubutton):
    def __init__(
        self, master: Any, variable: Any, value: Any, *values: Any, **options: Any
    ) -> None:
        look = {"borderwidth": 2, "indicatoron": 1, "relief": "raised", "highlightthickness": 2}
        super().__init__(master, look, textvariable=variable)
        command = options.pop("command", None)
        for name in options:
            raise TclError(f"unknown option -{name}")
        self._tk_fill(variable, (value, *values), command)

    def _tk_fill(self, variable: Any, values: tuple[Any, ...], command: Any) -> None:
        menu = Menu(self, name="menu", tearoff=0)
        for value in values:
            menu.add("command", label=value, command=_setit(variable, value, command))
        self._node.configure({"menu": menu})

    def __getitem__(self, key: str) -> Any:
        return self.children["menu"] if key == "menu" else self.cget(key)


def _setit(variable: Any, value: Any, callback: Any = None) -> Callable[[], None]:
    def choose() -> None:
        variable.set(value)
        if callback is not None:
            callback(value)

    return choose
