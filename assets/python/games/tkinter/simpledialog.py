"""Dialogs that ask for a number or a word. They have keys of their own, for touch devices."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from . import _tcl
from ._buttons import Button, Label
from ._dialog import FONT, PAPER, Key, Sheet
from ._entry import EntryNode, Field
from ._events import Event
from ._widgets import Frame, Toplevel

_DIGITS = ["1 2 3 4 5 -", "6 7 8 9 0 ←"]
_DECIMALS = ["1 2 3 4 5 - .", "6 7 8 9 0 ←"]
_LETTERS = [
    "1 2 3 4 5 6 7 8 9 0",
    "q w e r t y u i o p",
    "a s d f g h j k l ←",
    "z x c v b n m - space",
]
_COMPLAINTS = {
    "int": ("Type a whole number.", "整数を入力してください。"),
    "float": ("Type a number.", "数を入力してください。"),
    "minvalue": ("Type {} or more.", "{} 以上の値を入力してください。"),
    "maxvalue": ("Type {} or less.", "{} 以下の値を入力してください。"),
}


class AnswerNode(EntryNode):
    def react(self, event: Event) -> bool:
        if event.keysym in ("Return", "Escape"):
            return bool(self.top.react(event))
        return super().react(event)

    def begin_typing(self) -> None:
        """The dialog has its own keys."""


class Answer(Field):
    _NODE = AnswerNode


def _typist(field: Answer, sign: str) -> Callable[[], None]:
    event = Event()
    event.keysym, event.char = (
        ("BackSpace", "") if sign == "←" else (sign, " " if sign == "space" else sign)
    )
    return lambda: field._node.type_key(event)


def _ask(title: Any, prompt: Any, kind: Any, rows: list[str], options: dict[str, Any]) -> Any:
    sheet = Sheet(options.get("parent"), _tcl.text(title or ""), _tcl.text(prompt), None)
    field = Answer(sheet.window, font="Arial -18", show=options.get("show"), relief="flat")
    field.configure(borderwidth=4, highlightcolor="#2563eb", selectbackground="#bfd4fe")
    field.pack(fill="x", padx=16)
    if options.get("initialvalue") is not None:
        field.insert(0, options["initialvalue"])
        field.selection_range(0, "end")
    complaint = Label(sheet.window, background=PAPER, foreground="#c02626", font="Arial -13")
    complaint.pack(anchor="w", padx=16, pady=2)
    pad = Frame(sheet.window, background=PAPER, padx=14)
    pad.pack(fill="x", pady=(0, 10))
    for row, signs in enumerate(rows):
        for column, sign in enumerate(signs.split()):
            key = Key(pad, text=sign, command=_typist(field, sign), font=FONT, takefocus=0)
            key.configure(width=2, padx=6, pady=7)
            key.grid(
                row=row,
                column=column,
                columnspan=1 + (sign == "space"),
                padx=2,
                pady=2,
                sticky="ew",
            )
            pad.columnconfigure(column, weight=1)

    def accept() -> None:
        try:
            value = kind(field.get())
        except ValueError:
            complaint["text"] = _COMPLAINTS[kind.__name__][sheet.is_japanese]
            return
        low, high = options.get("minvalue"), options.get("maxvalue")
        if low is not None and value < low:
            complaint["text"] = _COMPLAINTS["minvalue"][sheet.is_japanese].format(low)
        elif high is not None and value > high:
            complaint["text"] = _COMPLAINTS["maxvalue"][sheet.is_japanese].format(high)
        else:
            sheet.close(value)

    sheet.add_buttons({"OK": accept, "Cancel": lambda: sheet.close(None)}, "OK")
    return sheet.wait(field, lambda: sheet.close(None))


def askinteger(title: Any, prompt: Any, **options: Any) -> Any:
    return _ask(title, prompt, int, _DIGITS, options)


def askfloat(title: Any, prompt: Any, **options: Any) -> Any:
    return _ask(title, prompt, float, _DECIMALS, options)


def askstring(title: Any, prompt: Any, **options: Any) -> Any:
    return _ask(title, prompt, str, _LETTERS, options)


class Dialog(Toplevel):
    """The base of a program's own dialogs. Making one waits until it is closed."""

    def __init__(self, parent: Any, title: str | None = None) -> None:
        super().__init__(parent)
        self.parent = parent
        self.result: Any = None
        self.title(title)
        content = Frame(self)
        self.initial_focus = self.body(content) or self
        content.pack(padx=5, pady=5)
        self.buttonbox()
        self.protocol("WM_DELETE_WINDOW", self.cancel)
        self.grab_set()
        self.initial_focus.focus_set()
        self.wait_window()

    def body(self, master: Frame) -> Any:
        """Fills `master`, and gives the widget that is to have the focus."""

    def buttonbox(self) -> None:
        box = Frame(self)
        box.pack()
        for label, key, action in (
            ("OK", "<Return>", self.ok),
            ("Cancel", "<Escape>", self.cancel),
        ):
            Button(box, text=label, width=10, command=action).pack(side="left", padx=5, pady=5)
            self.bind(key, action)

    def ok(self, event: object = None) -> None:
        if self.validate():
            try:
                self.apply()
            finally:
                self.cancel()

    def cancel(self, event: object = None) -> None:
        self.destroy()

    def validate(self) -> Any:
        return 1

    def apply(self) -> None:
        """Takes the answer from the widgets."""
