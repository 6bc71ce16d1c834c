"""The look that message boxes and questions share."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import pygame
from pygame import draw

from . import _loop, _screen
from ._borders import Area, block, inside
from ._buttons import ButtonNode, Label
from ._colors import WHITE
from ._events import Event
from ._fonts import face
from ._images import PhotoImage
from ._state import state
from ._toplevel import TopNode
from ._widgets import Frame, Tk, Toplevel, Widget

if TYPE_CHECKING:
    from pygame.surface import Surface

PAPER = "#ffffff"
FONT = "Arial -15"
_STRIP = "#f1f3f6"
_ACCENT = (37, 99, 235)
_SIGNS = {
    "info": ("i", _ACCENT),
    "question": ("?", _ACCENT),
    "warning": ("!", (217, 119, 6)),
    "error": ("×", (220, 38, 38)),
}
_JAPANESE = {"Cancel": "キャンセル", "Yes": "はい", "No": "いいえ", "Retry": "再試行"}
_JAPANESE |= {"Abort": "中止", "Ignore": "無視"}


def is_japanese(words: str) -> bool:
    """A run must not depend on Ugoki's language, so buttons follow the program's own words."""
    return any("\u3041" <= letter <= "\u30ff" or "\u4e00" <= letter <= "\u9fff" for letter in words)


class KeyNode(ButtonNode):
    """A rounded button. The default one is filled with the accent colour."""

    OPTIONS = ButtonNode.OPTIONS + "borderwidth=0 highlightthickness=0 pady=9"

    def is_default(self) -> bool:
        return bool(self.values["default"] == "active")

    def ink(self) -> tuple[int, int, int]:
        return WHITE if self.is_default() else (24, 28, 36)

    def paint_anew(self, surface: Surface, area: Area) -> None:
        block(surface, self.parent.background() if self.parent else WHITE, area)
        fills = (_ACCENT, (29, 78, 190)) if self.is_default() else (WHITE, (222, 227, 235))
        draw.rect(surface, _ACCENT if self.is_default() else (186, 193, 204), area, 0, 5)
        draw.rect(surface, fills[self.is_pressed], inside(area, 1), 0, 4)
        self.paint_content(surface, area)


class SheetNode(TopNode):
    """Its keys are not bindings, so they get no buttons on a touch device."""

    def __init__(self, widget: Any, parent: Any, path: str) -> None:
        super().__init__(widget, parent, path)
        self.actions: dict[str, Callable[[], object]] = {}
        # The program's `bind_all` does not hear a dialog's keys.
        self.tags = (self.kind,)

    def react(self, event: Event) -> bool:
        if event.type.name == "KeyPress" and event.keysym in self.actions:
            self.actions[event.keysym]()
        return True


class SheetWindow(Toplevel):
    _NODE = SheetNode
    _node: SheetNode


class Key(Widget):
    _NODE = KeyNode


def _icon(master: Any, name: str) -> PhotoImage:
    sign, color = _SIGNS[name]
    large = pygame.Surface((144, 144))
    large.fill(WHITE)
    draw.circle(large, color, (72, 72), 70)
    font = face("Arial -96 bold")
    font.draw(large, sign, 72 - font.measure(sign) // 2, 72 - font.linespace // 2, WHITE)
    image = PhotoImage(master=master)
    image._photo.show(pygame.transform.smoothscale(large, (36, 36)))
    return image


class Sheet:
    """A window that takes all input until it is answered. Timers go on meanwhile."""

    def __init__(self, parent: Any, title: str, message: str, icon: str | None) -> None:
        self.own_root = None if parent is not None or state.default_root else Tk()
        if self.own_root is not None:
            self.own_root.withdraw()
        _screen.lay_out()
        self.is_japanese = is_japanese(title + message)
        self.answer: Any = None
        self.window = window = SheetWindow(parent, background=PAPER)
        window.title(title)
        window.minsize(240, 1)
        self.strip = Frame(window, background=_STRIP, padx=8, pady=10)
        self.strip.pack(side="bottom", fill="x")
        row = Frame(window, background=PAPER, padx=16, pady=16 if message or icon else 0)
        row.pack(fill="x")
        if icon is not None:
            picture = Label(row, image=_icon(window, icon), borderwidth=0)
            picture.pack(side="left", anchor="n", padx=(0, 12))
        room = min(max(_screen.screen.size[0] - 110, 220), 420) if _screen.screen.windows else 420
        words = Label(row, text=message, font=FONT, justify="left", wraplength=room)
        words.configure(background=PAPER, foreground="#181c24")
        words.pack(side="left")
        self.keys: list[Key] = []

    def add_buttons(self, actions: dict[str, Callable[[], object]], default: str) -> None:
        for label, action in list(actions.items())[::-1]:
            shown = _JAPANESE.get(label, label) if self.is_japanese else label
            key = Key(self.strip, text=shown, command=action, font="Arial -14", takefocus=0)
            key.configure(width=9, padx=4, default="active" if label == default else "normal")
            key.pack(side="right", padx=4)
            self.keys.insert(0, key)

    def _default(self) -> int:
        return [key["default"] for key in self.keys].index("active")

    def press_default(self) -> None:
        self.keys[self._default()]._node.run("command")

    def move_default(self, step: int) -> None:
        index = self._default()
        self.keys[index]["default"] = "normal"
        self.keys[(index + step) % len(self.keys)]["default"] = "active"

    def close(self, answer: Any) -> None:
        self.answer = answer
        self.window.destroy()

    def wait(self, focus: Any, dismiss: Callable[[], object]) -> Any:
        window, grab, active = self.window, state.grab, state.active
        window._node.actions |= {"Return": self.press_default, "Escape": dismiss}
        window.protocol("WM_DELETE_WINDOW", dismiss)
        window.grab_set()
        waiting = list(window.children.values())
        while waiting:
            child = waiting.pop()
            child.bindtags((child.winfo_class(),))
            waiting += child.children.values()
        focus.focus_force()
        _loop.run_until(lambda: not window._node.is_alive)
        state.grab = grab if grab is not None and grab.is_alive else None
        if active is not None and active.is_alive:
            active.focus.take_focus(True)
        if self.own_root is not None:
            self.own_root.destroy()
        return self.answer
