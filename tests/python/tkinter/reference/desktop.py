"""Stands for the window manager, the screen and the person: gives real Tk the input of `--at`."""

import contextlib
import tkinter
from collections import defaultdict
from pathlib import Path
from typing import Any

from PIL import ImageGrab

KEYSYMS = {"space": "space", "backspace": "BackSpace", "left shift": "Shift_L"}
KEYSYMS |= {"left ctrl": "Control_L", "-": "minus", ".": "period"}
MASKS = {"left shift": 1, "left ctrl": 4, "click": 256}
REPEAT_DELAY, REPEAT_INTERVAL = 500, 33
FONTS = ("Default", "Text", "Menu", "Heading", "Caption", "SmallCaption", "Icon", "Tooltip")


def is_alive(widget: Any) -> bool:
    with contextlib.suppress(tkinter.TclError):
        return bool(widget.tk.call("winfo", "exists", widget._w))
    return False


class Desktop:
    def __init__(self, script: list[str]) -> None:
        self.by_frame: dict[int, list[tuple[str, bool]]] = defaultdict(list)
        for entry in sorted(script, key=lambda entry: "pointer=" not in entry):
            when, what = entry.split(":", 1)
            first, _, last = when.partition("-")
            self.by_frame[int(first)].append((what, True))
            if not what.startswith("pointer="):
                self.by_frame[int(last or first) + 1].insert(0, (what, False))
        self.arrived: list[tuple[str, bool]] = []
        self.tops: list[Any] = []
        self.shown: list[Any] = []
        self.hovered: list[str] = []
        self.pressed = ""
        self.position = (0, 0)
        self.mask = 0
        self.repeating, self.next_repeat = "", 0.0
        # While a message box is open, the keys that it has been sent.
        self.boxes: list[list[str]] = []
        self._move_real_pointer_away()
        self._watch_new_windows()

    def _move_real_pointer_away(self) -> None:
        self._own = own = tkinter.Tk()
        own.update()
        own.event_generate("<Motion>", warp=True, x=9000, y=9000)
        own.update()
        own.withdraw()
        own.update()
        vars(tkinter)["_default_root"] = None

    def _watch_new_windows(self) -> None:
        def watching(original: Any) -> Any:
            def create(window: Any, *args: Any, **options: Any) -> None:
                original(window, *args, **options)
                self.tops.append(window)
                if isinstance(window, tkinter.Tk):
                    window.tk.call("tk", "scaling", 96 / 72)
                    for role in FONTS:
                        look = "-family", "Arial", "-size", 9, "-weight", "normal"
                        window.tk.call("font", "configure", f"Tk{role}Font", *look)
                    window.tk.call("font", "configure", "TkFixedFont", "-family", "Courier New")

            return create

        for kind in (tkinter.Tk, tkinter.Toplevel):
            setattr(kind, "__init__", watching(kind.__init__))
        for name, size in (("winfo_screenwidth", 1366), ("winfo_screenheight", 768)):
            setattr(tkinter.Misc, name, lambda widget, size=size: size)

    def roots(self) -> list[Any]:
        self.tops = [top for top in self.tops if is_alive(top)]
        return [top for top in self.tops if isinstance(top, tkinter.Tk)]

    def settle(self) -> None:
        """Lets Tk do all that it can, and gives the focus to a window that has just appeared."""
        for root in self.roots():
            root.tk.call("update")
        self.roots()
        shown = [top for top in self.tops if top.tk.call("winfo", "ismapped", top._w)]
        if shown and shown != self.shown:
            call = shown[-1].tk.call
            call("focus", "-force", call("focus", "-lastfor", shown[-1]._w))
            call("update")
        self.shown = shown

    def begin_frame(self, frame: int) -> None:
        self.arrived += self.by_frame[frame]

    def deliver(self, now: float) -> None:
        while self.arrived:
            what, is_down = self.arrived.pop(0)
            if what.startswith("pointer="):
                x, y = what.removeprefix("pointer=").split(",")
                self.position = int(x), int(y)
                self._point("<Motion>", now)
            elif what == "click":
                self._point("<ButtonPress-1>" if is_down else "<ButtonRelease-1>", now)
            else:
                if is_down and what not in MASKS:
                    self.repeating, self.next_repeat = what, now + REPEAT_DELAY
                elif what == self.repeating:
                    self.repeating = ""
                self._key(what, is_down, now)
            self.mask ^= MASKS.get(what, 0)
        if self.repeating and now >= self.next_repeat and not self.boxes:
            self.next_repeat = max(self.next_repeat + REPEAT_INTERVAL, now)
            self._key(self.repeating, True, now)

    def _send(self, top: Any, path: str, sequence: str, now: float) -> None:
        call = top.tk.call
        if path and is_alive(top) and call("winfo", "exists", path):
            x = call("winfo", "rootx", top._w) + self.position[0]
            y = call("winfo", "rooty", top._w) + self.position[1]
            place = "-x", x - call("winfo", "rootx", path), "-y", y - call("winfo", "rooty", path)
            details = "-rootx", x, "-rooty", y, "-state", self.mask, "-time", int(now)
            call("event", "generate", path, sequence, *place, *details)

    def _key(self, name: str, is_down: bool, now: float) -> None:
        self.settle()
        if self.boxes and is_down:
            self.boxes[-1].append(name)
        elif self.shown:
            keysym = KEYSYMS.get(name, name if len(name) == 1 else name.capitalize())
            top, kind = self.shown[-1], "KeyPress" if is_down else "KeyRelease"
            self._send(top, str(top.tk.call("focus")), f"<{kind}-{keysym}>", now)

    def _hover(self, top: Any, now: float) -> str:
        if not is_alive(top):
            return ""
        x = top.tk.call("winfo", "rootx", top._w) + self.position[0]
        y = top.tk.call("winfo", "rooty", top._w) + self.position[1]
        path = str(top.tk.call("winfo", "containing", x, y))
        parts = path.split(".")
        lineage = [".".join(parts[:n]) or "." for n in range(1, len(parts) + 1)] if path else []
        before, self.hovered = self.hovered, list(dict.fromkeys(lineage))
        for left in before[::-1]:
            if left not in self.hovered:
                self._send(top, left, "<Leave>", now)
        for entered in self.hovered:
            if entered not in before:
                self._send(top, entered, "<Enter>", now)
        return path

    def _point(self, sequence: str, now: float) -> None:
        self.settle()
        if self.shown and not self.boxes:
            top = self.shown[0]
            path = self.pressed or self._hover(top, now)
            if "Motion" not in sequence:
                self.pressed = path if "Press" in sequence else ""
            self._send(top, path, sequence, now)

    def photograph(self, file: Path) -> None:
        self.settle()
        if self.shown:
            call, path = self.shown[0].tk.call, self.shown[0]._w
            call("wm", "geometry", path, "+0+0")
            self.settle()
            x, y, width, height = [
                call("winfo", name, path) for name in ("rootx", "rooty", "width", "height")
            ]
            ImageGrab.grab((0, 0, x + width, y + height)).save(file)
