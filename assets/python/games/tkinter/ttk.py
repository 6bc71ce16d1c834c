"""The themed widgets. They look like the classic ones, in the colours and fonts of their styles."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar

from _machine import unsupported

from . import _buttons, _entry, _loop, _menu, _options, _panes, _sliders, _tcl, _toplevel, _widgets
from ._borders import Area, block, inside, panel, triangle
from ._events import Event, make
from ._node import Node
from ._notebook import NotebookNode
from ._state import state
from ._themes import Style as Style
from ._themes import Themed
from ._themes import ThemedWidget as Widget
from ._treeview import Treeview as Treeview

if TYPE_CHECKING:
    from pygame.surface import Surface

__all__ = (
    "Button Checkbutton Combobox Entry Frame Label Labelframe LabelFrame Menubutton Notebook "
    "Panedwindow PanedWindow Progressbar Radiobutton Scale Scrollbar Separator Sizegrip Spinbox "
    "Style Treeview LabeledScale OptionMenu"
).split()

_THEMED = " class padding style "
_FIELD = {"background": "fieldbackground"}


class _Frame(Themed, _toplevel.FrameNode):
    kind = "TFrame"
    OPTIONS = _toplevel.FrameNode.OPTIONS + _THEMED


class _Labelframe(Themed, _toplevel.LabelFrameNode):
    kind = "TLabelframe"
    OPTIONS = _toplevel.LabelFrameNode.OPTIONS + _THEMED + "underline=-1"


class _Label(Themed, _buttons.LabelNode):
    kind = "TLabel"
    OPTIONS = _buttons.LabelNode.OPTIONS + _THEMED + "anchor=w justify=left padx=0 pady=0"


class _Button(Themed, _buttons.ButtonNode):
    kind = "TButton"
    OPTIONS = _buttons.ButtonNode.OPTIONS + _THEMED + "padx=3 pady=3 width=-9"

    def natural_size(self) -> tuple[int, int]:
        """A negative width is the least number of characters."""
        values, (width, height) = self.values, super().natural_size()
        least = -values["width"] * values["font"].measure("0") + 2 * (values["padx"] + self.inset())
        return width if values["image"] else max(width, least), height


class _Checkbutton(Themed, _buttons.CheckbuttonNode):
    kind = "TCheckbutton"
    OPTIONS = _buttons.CheckbuttonNode.OPTIONS + _THEMED + "anchor=w"


class _Radiobutton(Themed, _buttons.RadiobuttonNode):
    kind = "TRadiobutton"
    OPTIONS = _buttons.RadiobuttonNode.OPTIONS + _THEMED + "anchor=w value=1"


class _Menubutton(Themed, _buttons.MenubuttonNode):
    kind = "TMenubutton"
    OPTIONS = _buttons.MenubuttonNode.OPTIONS + _THEMED + "indicatoron=1 relief=raised"


class _Entry(Themed, _entry.EntryNode):
    kind = "TEntry"
    OPTIONS = _entry.EntryNode.OPTIONS + _THEMED + "highlightthickness=0"
    RENAMED = _FIELD


class _Spinbox(Themed, _entry.SpinboxNode):
    kind = "TSpinbox"
    OPTIONS = _entry.SpinboxNode.OPTIONS + _THEMED + "highlightthickness=0"
    RENAMED = _FIELD

    def configured(self, changed: dict[str, Any]) -> None:
        """It starts empty."""
        self.gutter = 13
        _entry.EntryNode.configured(self, changed)


class _Combobox(_Entry):
    kind = "TCombobox"
    OPTIONS = _Entry.OPTIONS + " height=10 postcommand values"
    gutter = 15

    def choices(self) -> list[str]:
        return [_tcl.text(value) for value in self.values["values"]]

    def cget(self, key: str) -> Any:
        is_list = _options.resolve(key, self.defaults) == "values"
        return tuple(self.choices()) or "" if is_list else super().cget(key)

    def choose(self, choice: str) -> None:
        self.set(choice)
        self.send(make("VirtualEvent", "ComboboxSelected"))

    def react(self, event: Event) -> bool:
        kind, is_fixed = event.type.name, self.values["state"] == "readonly"
        is_on_arrow = kind == "ButtonPress" and (is_fixed or event.x > self.width - self.gutter - 4)
        if not self.is_enabled() or not (
            is_on_arrow or (kind, event.keysym) == ("KeyPress", "Down")
        ):
            return super().react(event)
        self.take_focus()
        self.run("postcommand")
        menu = _menu.Menu(self.widget, name="popdown", tearoff=0, background="white")
        for choice in self.choices():
            menu.add("command", label=choice, command=lambda choice=choice: self.choose(choice))
        menu._node.post(self.top.origin[0] + self.x, self.top.origin[1] + self.y + self.height)
        return False

    def paint_buttons(self, surface: Surface, area: Area) -> None:
        panel(surface, area, (217, 217, 217), 1, "raised")
        triangle(surface, (0, 0, 0), area, 0, 1)


class _Scale(Themed, _sliders.ScaleNode):
    kind = "TScale"
    OPTIONS = (
        _sliders.ScaleNode.OPTIONS
        + _THEMED
        + "highlightthickness=0 orient=horizontal resolution=0 showvalue=0 to=1.0 value=0 width=13"
    )

    def spell(self, value: float) -> str:
        return str(value)

    def configured(self, changed: dict[str, Any]) -> None:
        self.value = _tcl.number(changed.get("value", self.value))
        super().configured(changed)

    def cget(self, key: str) -> Any:
        return self.value if key == "value" else super().cget(key)


class _Scrollbar(Themed, _sliders.ScrollbarNode):
    kind = "TScrollbar"
    OPTIONS = _sliders.ScrollbarNode.OPTIONS + _THEMED + "width=13"


class _Panedwindow(Themed, _panes.PanesNode):
    kind = "TPanedwindow"
    OPTIONS = _panes.PanesNode.OPTIONS + _THEMED + "orient=vertical"


class _Separator(Themed):
    kind = "TSeparator"
    OPTIONS = _options.BORDERED + _THEMED + "highlightthickness=0 orient=horizontal relief=sunken"

    def natural_size(self) -> tuple[int, int]:
        return 2, 2


class _Progressbar(Themed):
    kind = "TProgressbar"
    OPTIONS = (
        _Separator.OPTIONS
        + " background=#4a6984 length=100 maximum=100 mode=determinate phase=0 troughcolor=#c3c3c3 "
        + "value=0.0 variable"
    )
    timer = ""

    def natural_size(self) -> tuple[int, int]:
        length = self.values["length"]
        return (19, length) if self.values["orient"] == "vertical" else (length, 19)

    def configured(self, changed: dict[str, Any]) -> None:
        if "value" not in changed:
            self.follow()

    def follow(self) -> None:
        variable = self.values["variable"]
        if variable is not None and variable.value not in (None, ""):
            self.given["value"] = _tcl.number(variable.value)
        state.needs_paint = True

    def step(self, amount: float) -> None:
        value = _tcl.number(self.cget("value")) + amount
        if self.values["mode"] == "determinate" and self.values["maximum"]:
            value %= self.values["maximum"]
        self.given["value"] = value
        if self.values["variable"] is not None:
            self.values["variable"].set(value)
        state.needs_paint = True

    def keep_stepping(self, interval: int) -> None:
        self.timer = _loop.after(self, interval, self.keep_stepping, (interval,))
        self.step(1)

    def paint(self, surface: Surface, area: Area) -> None:
        panel(surface, area, self.values["troughcolor"], 1, "sunken")
        x, y, width, height = inside(area, 1)
        is_upright = self.values["orient"] == "vertical"
        length = height if is_upright else width
        share = _tcl.number(self.cget("value")) / (self.values["maximum"] or 1)
        start, size = 0, int(length * min(max(share, 0), 1))
        if self.values["mode"] != "determinate":
            start, size = int((1 - abs(1 - share % 2)) * (length - 30)), 30
        bar = (
            (x, y + height - start - size, width, size)
            if is_upright
            else (x + start, y, size, height)
        )
        block(surface, self.values["background"], bar)


class Frame(Widget):
    _NODE = _Frame


class Labelframe(Widget):
    _NODE = _Labelframe


class Label(Widget):
    _NODE = _Label


class Button(Widget):
    _NODE: ClassVar[type[Node]] = _Button

    def invoke(self) -> Any:
        return self._node.invoke()


class Checkbutton(Widget):
    _NODE = _Checkbutton
    invoke = Button.invoke


class Radiobutton(Widget):
    _NODE = _Radiobutton
    invoke = Button.invoke


class Menubutton(Widget):
    _NODE = _Menubutton


class OptionMenu(Menubutton, _menu.OptionMenu):
    def __init__(
        self, master: Any, variable: Any, default: Any = None, *values: Any, **options: Any
    ) -> None:
        self._variable, self._command = variable, options.pop("command", None)
        _widgets.Widget.__init__(self, master, options, textvariable=variable)
        self.set_menu(default, *values)

    def set_menu(self, default: Any = None, *values: Any) -> None:
        self._tk_fill(self._variable, values, self._command)
        if default:
            self._variable.set(default)


class Entry(Widget, _entry.Entry):
    _NODE: ClassVar[Any] = _Entry


class Spinbox(Entry):
    _NODE = _Spinbox

    def set(self, value: Any) -> None:
        self._tk_field().set(_tcl.text(value))


class Combobox(Entry):
    _NODE = _Combobox
    set = Spinbox.set

    def current(self, newindex: Any = None) -> Any:
        node, choices = self._node, self._node.choices()
        if newindex is None:
            return choices.index(node.content) if node.content in choices else -1
        index = len(choices) - 1 if newindex == "end" else _tcl.integer(newindex)
        if not 0 <= index < len(choices):
            raise _tcl.TclError(f"Index {newindex} out of range")
        node.set(choices[index])
        return ""


class Scale(Widget, _sliders.Scale):
    _NODE = _Scale


class Scrollbar(Widget, _sliders.Scrollbar):
    _NODE = _Scrollbar


class Panedwindow(Widget, _panes.PanedWindow):
    _NODE = _Panedwindow


class Separator(Widget):
    _NODE = _Separator


class Sizegrip(Widget):
    """It is blank, since a person cannot resize the picture."""

    _NODE = _Frame


class Progressbar(Widget):
    _NODE = _Progressbar

    def step(self, amount: float | None = None) -> None:
        self._node.step(1 if amount is None else _tcl.number(amount))

    def start(self, interval: int | None = None) -> None:
        _loop.cancel(self._node.timer)
        self._node.keep_stepping(_tcl.integer(interval or 50))

    def stop(self) -> None:
        _loop.cancel(self._node.timer)
        self._node.step(-_tcl.number(self._node.cget("value")))


class Notebook(Widget):
    _NODE = NotebookNode

    def add(self, child: Any, **options: Any) -> None:
        self._node.add(child, options)

    def select(self, tab_id: Any = None) -> str:
        if tab_id is not None:
            self._node.select(self._node.page(tab_id))
        current = self._node.pages().current
        return current.node.path if current and tab_id is None else ""

    def index(self, tab_id: Any) -> int:
        slots = self._node.pages().slots
        return len(slots) if tab_id == "end" else int(slots.index(self._node.page(tab_id)))

    def tab(self, tab_id: Any, option: str | None = None, **options: Any) -> Any:
        own = self._node.page(tab_id).options
        own.update(options)
        state.needs_layout = True
        return own.get(option, "") if option else {} if options else dict(own)

    def tabs(self) -> tuple[str, ...]:
        return tuple([slot.node.path for slot in self._node.pages().slots])

    def hide(self, tab_id: Any) -> None:
        Notebook.tab(self, tab_id, state="hidden")
        shown = self._node.tabs()
        if shown and self._node.page(tab_id) is self._node.pages().current:
            self._node.select(shown[0][0])

    def forget(self, tab_id: Any) -> None:
        node = self._node.page(tab_id).node
        node.leave_layout()
        node.unmap()


class LabeledScale(Widget):
    def __init__(self, *args: Any, **options: Any) -> None:
        unsupported("tkinter.ttk.LabeledScale")


LabelFrame = Labelframe
PanedWindow = Panedwindow
