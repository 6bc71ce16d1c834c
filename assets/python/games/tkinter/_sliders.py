"""The scale and the scrollbar."""

from __future__ import annotations

from math import floor, log10
from typing import TYPE_CHECKING, Any, ClassVar

from . import _options, _tcl
from ._borders import Area, block, inside, panel, triangle
from ._events import Event
from ._node import Node
from ._state import state
from ._widgets import Widget

if TYPE_CHECKING:
    from pygame.surface import Surface

_GAP = 2


def _along(area: Area, axis: int, start: int, length: int) -> Area:
    """A stretch of `area`."""
    x, y, width, height = area
    return (x, y + start, width, length) if axis else (x + start, y, length, height)


class ScaleNode(Node):
    kind = "Scale"
    OPTIONS = (
        _options.BORDERED
        + _options.LETTERED
        + "activebackground=#ececec bigincrement=0.0 command digits=0 from=0.0 label length=100 "
        + "orient=vertical repeatdelay=300 repeatinterval=100 resolution=1.0 showvalue=1 "
        + "sliderlength=30 sliderrelief=raised state=normal tickinterval=0.0 to=100.0 "
        + "troughcolor=#b3b3b3 variable width=15 "
    )
    READERS: ClassVar[dict[str, _options.Reader]] = {"width": _options.length}
    takes_focus = True
    value = 0.0

    def axis(self) -> int:
        return int(self.values["orient"] == "vertical")

    def limited(self, value: float) -> float:
        step = self.values["resolution"]
        low, high = sorted((self.values["from"], self.values["to"]))
        if step > 0:
            value = self.values["from"] + floor((value - self.values["from"]) / step + 0.5) * step
        return float(min(max(value, low), high))

    def spell(self, value: float) -> str:
        step = self.values["resolution"]
        if step <= 0:
            step = abs(self.values["to"] - self.values["from"]) / max(self.values["length"], 1) or 1
        return f"{value:.{max(-floor(log10(step)), 0)}f}"

    def configured(self, changed: dict[str, Any]) -> None:
        self.follow()
        self.set(self.value, False)

    def follow(self) -> None:
        variable = self.values["variable"]
        if variable is not None and variable.value not in (None, ""):
            self.value = self.limited(_tcl.number(variable.value))
        state.needs_paint = True

    def set(self, value: float, tells: bool = True) -> None:
        before, self.value = self.value, self.limited(value)
        variable = self.values["variable"]
        if variable is not None and (
            variable.value in (None, "") or _tcl.number(variable.value) != self.value
        ):
            variable.set(self.spell(self.value))
        if tells and self.value != before and self.tell not in state.deferred:
            state.deferred.append(self.tell)
        state.needs_paint = True

    def tell(self) -> None:
        if self.is_alive:
            self.run("command", self.spell(self.value))

    def bands(self) -> dict[str, tuple[int, int]]:
        """Where the label, the value, the trough and the ticks lie across it, and how wide."""
        values, font = self.values, self.values["font"]
        number = max([font.measure(self.spell(values[end])) for end in ("from", "to")])
        size = (number if self.axis() else font.linespace) + _GAP
        label = font.measure(values["label"]) + font.ascent if self.axis() else size
        sizes = {"label": label * bool(values["label"]), "value": size * values["showvalue"]}
        sizes |= {"gap": 0, "trough": values["width"] + 2 * values["borderwidth"]}
        sizes["ticks"] = (size + _GAP) * bool(values["tickinterval"])
        sizes["gap"] = _GAP * bool(sizes["value"] or sizes["ticks" if self.axis() else "label"])
        bands, at = {}, self.inset()
        for name in ("ticks", "value", "gap", "trough", "label") if self.axis() else sizes:
            bands[name] = at, sizes[name]
            at += sizes[name]
        return bands

    def natural_size(self) -> tuple[int, int]:
        across = sum([size for _, size in self.bands().values()]) + 2 * self.inset()
        along = self.values["length"] + 2 * self.inset()
        return (across, along) if self.axis() else (along, across)

    def travel(self) -> tuple[int, int]:
        """Where the middle of the slider is at the first value, and how far it can go."""
        edge, slider = self.inset() + self.values["borderwidth"], self.values["sliderlength"]
        return edge + slider // 2, (self.height if self.axis() else self.width) - slider - 2 * edge

    def pixel_of(self, value: float) -> int:
        (start, length), span = self.travel(), self.values["to"] - self.values["from"]
        return start + (round((value - self.values["from"]) / span * length) if span else 0)

    def react(self, event: Event) -> bool:
        kind, values = event.type.name, self.values
        if not self.is_enabled():
            return False
        # The slider goes straight to the pointer, which suits a finger.
        if (kind, event.num) == ("ButtonPress", 1) or (kind == "Motion" and event.state & 256):
            start, length = self.travel()
            share = ((event.y if self.axis() else event.x) - start) / max(length, 1)
            self.set(values["from"] + share * (values["to"] - values["from"]))
        elif kind == "KeyPress" and event.keysym in ("Left", "Up", "Right", "Down"):
            is_forward = (event.keysym in ("Right", "Down")) == (values["to"] > values["from"])
            self.set(self.value + (max(values["resolution"], 0) or 1) * (1 if is_forward else -1))
        return False

    def paint_content(self, surface: Surface, area: Area) -> None:
        values, axis, bands = self.values, self.axis(), self.bands()
        inset, edge, slider = self.inset(), values["borderwidth"], values["sliderlength"]
        lane = _along(area, 1 - axis, *bands["trough"])
        trough = _along(lane, axis, inset, area[axis + 2] - 2 * inset)
        panel(surface, trough, values["troughcolor"], edge, "sunken")
        lane = _along(lane, 1 - axis, edge, values["width"])
        handle = _along(lane, axis, self.pixel_of(self.value) - slider // 2, slider)
        panel(surface, handle, values["background"], max(edge // 2, 1), values["sliderrelief"])
        x, y = (bands["label"][0] + 4, inset + 4) if axis else (inset + 4, bands["label"][0] + _GAP)
        values["font"].draw(
            surface, values["label"], area[0] + x, area[1] + y, values["foreground"]
        )
        if values["showvalue"]:
            self.paint_number(surface, area, self.value, bands["value"])
        span, step = values["to"] - values["from"], abs(values["tickinterval"])
        for i in range(min(int(abs(span) / step), 200) + 1 if step else 0):
            tick = values["from"] + i * (step if span > 0 else -step)
            self.paint_number(surface, area, tick, bands["ticks"])

    def paint_number(
        self, surface: Surface, area: Area, value: float, band: tuple[int, int]
    ) -> None:
        font, shown, at = self.values["font"], self.spell(value), self.pixel_of(value)
        width = font.measure(shown)
        x, y = min(max(at - width // 2, 3), self.width - width - 3), band[0] + _GAP
        if self.axis():
            x, y = band[0] + band[1] - width, at - font.linespace // 2
        font.draw(surface, shown, area[0] + x, area[1] + y, self.values["foreground"])


class ScrollbarNode(Node):
    kind = "Scrollbar"
    OPTIONS = (
        _options.BORDERED
        + "activebackground=#ececec activerelief=raised command elementborderwidth=-1 "
        + "highlightthickness=0 jump=0 orient=vertical relief=sunken repeatdelay=300 "
        + "repeatinterval=100 troughcolor=#b3b3b3 width=11 "
    )
    READERS: ClassVar[dict[str, _options.Reader]] = {"width": _options.length}
    shown = (0.0, 1.0)
    # Where on the thumb the pointer holds it.
    grip: int | None = None

    def axis(self) -> int:
        return int(self.values["orient"] == "vertical")

    def natural_size(self) -> tuple[int, int]:
        across = self.values["width"] + 2 * self.inset()
        along = 2 * (self.values["width"] + 1 + self.values["borderwidth"] + self.inset())
        return (across, along) if self.axis() else (along, across)

    def parts(self) -> tuple[int, int, int, int]:
        """The start and length of the trough, and of the thumb."""
        along, across = (self.height, self.width) if self.axis() else (self.width, self.height)
        start = across - self.inset()
        length = max(along - 2 * start, 1)
        size = min(max(int((self.shown[1] - self.shown[0]) * length), 12), length)
        return start, length, start + min(int(self.shown[0] * length), length - size), size

    def react(self, event: Event) -> bool:
        kind, at = event.type.name, event.y if self.axis() else event.x
        start, length, thumb, size = self.parts()
        if kind == "ButtonPress":
            self.grip = at - thumb if thumb <= at < thumb + size else None
            if self.grip is None:
                unit = "pages" if start <= at < start + length else "units"
                self.run("command", "scroll", "-1" if at < thumb else "1", unit)
        elif kind == "Motion" and event.state & 256 and self.grip is not None:
            self.run("command", "moveto", str((at - self.grip - start) / length))
        return False

    def paint_content(self, surface: Surface, area: Area) -> None:
        axis, inset, base = self.axis(), self.inset(), self.background()
        start, length, thumb, size = self.parts()
        lane = inside(area, inset)
        block(surface, self.values["troughcolor"], lane)
        panel(surface, _along(lane, axis, thumb - inset, size), base, 1, "raised")
        for at, way in ((0, -1), (start + length - inset, 1)):
            button = _along(lane, axis, at, start - inset)
            panel(surface, button, base, 1, "raised")
            triangle(surface, (64, 64, 64), button, way * (1 - axis), way * axis)


class Scale(Widget):
    _NODE = ScaleNode
    _node: ScaleNode

    def get(self) -> float:
        self._node.check()
        shown = self._node.spell(self._node.value)
        return int(shown) if shown.removeprefix("-").isdigit() else float(shown)

    def set(self, value: Any) -> None:
        self._node.check()
        if self._node.is_enabled():
            self._node.set(_tcl.number(value))


class Scrollbar(Widget):
    _NODE = ScrollbarNode
    _node: ScrollbarNode

    def get(self) -> tuple[float, float]:
        return self._node.shown

    def set(self, first: Any, last: Any) -> None:
        start = min(max(_tcl.number(first), 0.0), 1.0)
        self._node.shown = start, min(max(_tcl.number(last), start), 1.0)
        state.needs_paint = True
