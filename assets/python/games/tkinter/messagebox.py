"""Message boxes, drawn over the program's window."""

from __future__ import annotations

from typing import Any

from . import _tcl
from ._dialog import Sheet

__all__ = [
    "askokcancel",
    "askquestion",
    "askretrycancel",
    "askyesno",
    "askyesnocancel",
    "showerror",
    "showinfo",
    "showwarning",
]

ERROR, INFO, QUESTION, WARNING = "error", "info", "question", "warning"
ABORTRETRYIGNORE, OKCANCEL, RETRYCANCEL = "abortretryignore", "okcancel", "retrycancel"
YESNO, YESNOCANCEL = "yesno", "yesnocancel"
ABORT, RETRY, IGNORE, OK, CANCEL, YES, NO = "abort", "retry", "ignore", "ok", "cancel", "yes", "no"

_BUTTONS = {
    ABORTRETRYIGNORE: ["Abort", "Retry", "Ignore"],
    OK: ["OK"],
    OKCANCEL: ["OK", "Cancel"],
    RETRYCANCEL: ["Retry", "Cancel"],
    YESNO: ["Yes", "No"],
    YESNOCANCEL: ["Yes", "No", "Cancel"],
}


class Message:
    def __init__(self, master: Any = None, **options: Any) -> None:
        self.master = master
        self.options = options

    def show(self, **options: Any) -> str:
        self.options |= options
        options = _tcl.merge(None, self.options)
        for name in options:
            _tcl.choice(
                "-" + name, "option", "-default -detail -icon -message -parent -title -type"
            )
        labels = _BUTTONS[_tcl.choice(options.get("type", OK), "-type value", " ".join(_BUTTONS))]
        icon = _tcl.choice(options.get("icon", INFO), "-icon value", "info warning error question")
        parts = [_tcl.text(options[name]) for name in ("message", "detail") if name in options]
        title = _tcl.text(options.get("title", ""))
        sheet = Sheet(options.get("parent", self.master), title, "\n\n".join(parts), icon)
        actions = {label: _closer(sheet, label.lower()) for label in labels}
        defaults = [label for label in labels if label.lower() == options.get("default")]
        sheet.add_buttons(actions, (defaults or labels)[0])
        keys = sheet.window._node.actions
        keys.update(
            {label[0].lower(): actions[label] for label in labels if label in ("Yes", "No")}
        )
        keys.update(space=sheet.press_default, Left=lambda: sheet.move_default(-1))
        keys["Right"] = keys["Tab"] = lambda: sheet.move_default(1)
        return str(sheet.wait(sheet.window, actions[labels[-1]]) or labels[-1].lower())


def _closer(sheet: Sheet, answer: str) -> Any:
    return lambda: sheet.close(answer)


def _show(title: Any, message: Any, icon: str, kind: str, options: dict[str, Any]) -> str:
    return Message(title=title or None, message=message or None, icon=icon, type=kind).show(
        **options
    )


def showinfo(title: Any = None, message: Any = None, **options: Any) -> str:
    return _show(title, message, INFO, OK, options)


def showwarning(title: Any = None, message: Any = None, **options: Any) -> str:
    return _show(title, message, WARNING, OK, options)


def showerror(title: Any = None, message: Any = None, **options: Any) -> str:
    return _show(title, message, ERROR, OK, options)


def askquestion(title: Any = None, message: Any = None, **options: Any) -> str:
    return _show(title, message, QUESTION, YESNO, options)


def askokcancel(title: Any = None, message: Any = None, **options: Any) -> bool:
    return _show(title, message, QUESTION, OKCANCEL, options) == OK


def askyesno(title: Any = None, message: Any = None, **options: Any) -> bool:
    return _show(title, message, QUESTION, YESNO, options) == YES


def askyesnocancel(title: Any = None, message: Any = None, **options: Any) -> bool | None:
    answer = _show(title, message, QUESTION, YESNOCANCEL, options)
    return None if answer == CANCEL else answer == YES


def askretrycancel(title: Any = None, message: Any = None, **options: Any) -> bool:
    return _show(title, message, WARNING, RETRYCANCEL, options) == RETRY
