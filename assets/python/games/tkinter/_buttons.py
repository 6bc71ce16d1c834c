"""Labels, and the buttons that look like them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar

import pygame
from pygame import draw

from . import _options, _tcl
from ._borders import Area, block, panel, ring, tick, triangle
from ._colors import WHITE, Rgb, shadows
from ._events import Event
from ._node import Node
from ._state import state
from ._variables import Cell, named_cell
from ._widgets import Widget

if TYPE_CHECKING:
    from pygame.surface import Surface

_MAX_KEPT_PIXELS = 10_000


class LabelNode(Node):
    kind = "Label"
    OPTIONS = (
        _options.BORDERED
        + _options.LETTERED
        + "activebackground=#ececec activeforeground=#000000 anchor=center bitmap compound=none "
        + "disabledforeground=#a3a3a3 height=0 highlightthickness=0 image justify=center padx=1 "
        + "pady=1 state=normal takefocus=0 text textvariable underline=-1 width=0 wraplength=0 "
    )
    READERS: ClassVar[dict[str, _options.Reader]] = {"width": _tcl.pixels, "height": _tcl.pixels}
    is_pressed = is_hovered = False
    painted_as: Any = None
    kept: Surface | None = None

    def configured(self, changed: dict[str, Any]) -> None:
        values = self.values
        for name in ("width", "height"):
            if name in changed and values["image"] is None and self.given[name] != "":
                _tcl.integer(self.given[name])
        variable = values["textvariable"]
        if variable is not None and variable.value is None:
            variable.set(values["text"])
        self.read_variables()

    def read_variables(self) -> None:
        variable = self.values["textvariable"]
        if variable is not None:
            self.given["text"] = variable.value
            self.values["text"] = _tcl.text(variable.value)

    def follow(self) -> None:
        self.read_variables()
        self.refresh()

    def picture(self) -> Any:
        return self.values["image"]

    def content(self) -> tuple[Any, Any, int, int]:
        """The image and the text that are shown, and the size of the two together."""
        values, image = self.values, self.picture()
        layout = values["font"].layout(values["text"], values["wraplength"])
        side = values["compound"]
        if image is None:
            return None, layout, layout.width, layout.height
        if side == "none" or not layout.width:
            return image, None, image.width, image.height
        width, height = max(image.width, layout.width), max(image.height, layout.height)
        if side in ("left", "right"):
            width = image.width + layout.width + values["padx"]
        elif side in ("top", "bottom"):
            height = image.height + layout.height + values["pady"]
        return image, layout, width, height

    def indicator_space(self) -> int:
        return 0

    def padding(self, has_text: bool) -> tuple[int, int]:
        return (self.values["padx"], self.values["pady"]) if has_text else (0, 0)

    def natural_size(self) -> tuple[int, int]:
        values, font = self.values, self.values["font"]
        image, layout, width, height = self.content()
        if values["width"] > 0:
            width = values["width"] * (1 if image else font.measure("0"))
        if values["height"] > 0:
            height = values["height"] * (1 if image else font.linespace)
        padx, pady = self.padding(layout is not None)
        inset = self.inset()
        return width + self.indicator_space() + 2 * (padx + inset), height + 2 * (pady + inset)

    def is_active(self) -> bool:
        return bool(self.values["state"] == "active")

    def background(self) -> Any:
        return self.values["activebackground" if self.is_active() else "background"]

    def ink(self) -> Rgb:
        name = "activeforeground" if self.is_active() else "foreground"
        own: Rgb = self.values[name if self.is_enabled() else "disabledforeground"]
        return own or self.values["foreground"]

    def relief(self) -> str:
        return str(self.values["relief"])

    def refresh(self) -> None:
        self.painted_as = self.kept = None
        super().refresh()

    def paint(self, surface: Surface, area: Area) -> None:
        """A small one that does not change keeps its picture, since a board may have hundreds."""
        look = area[2:], self.is_pressed, self.is_hovered, self.has_focus()
        if look != self.painted_as or area[2] * area[3] > _MAX_KEPT_PIXELS:
            self.painted_as, self.kept = look, None
            self.paint_anew(surface, area)
            return
        if self.kept is None:
            self.kept = pygame.Surface(area[2:])
            self.paint_anew(self.kept, (0, 0, area[2], area[3]))
        surface.blit(self.kept, area[:2])

    def paint_anew(self, surface: Surface, area: Area) -> None:
        block(surface, self.background(), area)
        self.paint_content(surface, area)
        self.paint_border(surface, area, self.relief())

    def paint_content(self, surface: Surface, area: Area) -> None:
        values = self.values
        image, layout, width, height = self.content()
        across, down = _tcl.ANCHORS[values["anchor"]]
        padx, pady = self.padding(layout is not None)
        left, top, space = self.inset() + padx, self.inset() + pady, self.indicator_space()
        x = area[0] + left + space + (area[2] - 2 * left - width - space) * across // 2
        y = area[1] + top + (area[3] - 2 * top - height) * down // 2
        if space:
            self.paint_indicator(surface, (x - space, y, space, height))
        x, y = x + self.is_pressed, y + self.is_pressed
        sides = {"left": (0, 1), "right": (2, 1), "top": (1, 0), "bottom": (1, 2)}
        across, down = sides.get(values["compound"], (1, 1))
        if image is not None:
            at = x + (width - image.width) * across // 2, y + (height - image.height) * down // 2
            surface.blit(image.surface, at)
        if layout is not None:
            x += (width - layout.width) * (2 - across) // 2
            y += (height - layout.height) * (2 - down) // 2
            layout.draw(surface, x, y, _tcl.JUSTIFY[values["justify"]], self.ink())

    def paint_indicator(self, surface: Surface, area: Area) -> None:
        """Draws the box or the circle of a button that can be chosen."""


class MessageNode(LabelNode):
    kind = "Message"
    OPTIONS = LabelNode.OPTIONS + "aspect=150 justify=left"

    def configured(self, changed: dict[str, Any]) -> None:
        self.read_variables()
        ascent = self.values["font"].ascent
        for name, plain in (("padx", ascent // 2), ("pady", ascent // 4)):
            if name not in self.given:
                self.values[name] = plain

    def natural_size(self) -> tuple[int, int]:
        """It wraps at its width, or else so that its shape is near its aspect."""
        values, step = self.values, 0 if self.values["width"] > 0 else 341
        values["wraplength"] = values["width"] if step == 0 else 683
        while True:
            _, _, width, height = self.content()
            width += 2 * (self.inset() + values["padx"])
            height += 2 * (self.inset() + values["pady"])
            error = 100 * width // height - values["aspect"]
            if step <= 2 or abs(error) <= max(values["aspect"] // 10, 5):
                return width, height
            values["wraplength"] += step if error < 0 else -step
            step //= 2


class ButtonNode(LabelNode):
    """As on Windows, it takes its active colours while it is pressed, and not under the pointer."""

    kind = "Button"
    OPTIONS = (
        LabelNode.OPTIONS
        + "command default=disabled highlightthickness=1 overrelief padx=3m pady=1m relief=raised "
        + "repeatdelay=0 repeatinterval=0 takefocus "
    )
    takes_focus = True
    is_held = False

    def padding(self, has_text: bool) -> tuple[int, int]:
        padx, pady = super().padding(has_text)
        # What it shows has room to move when it is pressed.
        return padx + 1, pady + 1

    def is_active(self) -> bool:
        return self.is_pressed or super().is_active()

    def relief(self) -> str:
        hovering = self.values["overrelief"] if self.is_hovered and self.is_enabled() else ""
        return "sunken" if self.is_pressed else hovering or super().relief()

    def invoke(self) -> Any:
        self.check()
        return self.run("command") if self.is_enabled() else ""

    def react(self, event: Event) -> bool:
        kind, is_left = event.type.name, event.num == 1
        is_click = kind == "ButtonRelease" and is_left and self.is_held and self.is_hovered
        if kind in ("Enter", "Leave"):
            self.is_hovered = kind == "Enter"
        elif kind.startswith("Button") and is_left:
            self.is_held = kind == "ButtonPress" and self.is_enabled()
            self.is_hovered |= self.is_held
        elif (kind, event.keysym) == ("KeyPress", "space"):
            is_click = True
        else:
            return False
        self.is_pressed = self.is_held and self.is_hovered
        state.needs_paint = True
        if is_click:
            self.invoke()
        return False


class CheckbuttonNode(ButtonNode):
    kind = "Checkbutton"
    CHOOSING = (
        "padx=1 pady=1 relief=flat indicatoron=1 offrelief=raised selectcolor=#ffffff selectimage "
        "tristateimage tristatevalue variable "
    )
    OPTIONS = ButtonNode.OPTIONS + CHOOSING + "offvalue=0 onvalue=1"
    CHOSEN = "onvalue"
    SHARE_OF_LINE = 0.8

    def variable(self) -> Cell:
        found: Cell | None = self.values["variable"]
        if found is None:
            found = self.values["variable"] = self.own_variable()
            found.followers.append(self.follow)
        return found

    def own_variable(self) -> Cell:
        return Cell(self.path)

    def configured(self, changed: dict[str, Any]) -> None:
        super().configured(changed)
        if self.variable().value is None:
            self.variable().set(self.values.get("offvalue", ""))

    def is_chosen(self) -> bool:
        return bool(_tcl.text(self.variable().value) == self.values[self.CHOSEN])

    def choose(self, is_chosen: bool) -> None:
        name = self.CHOSEN if is_chosen else "offvalue"
        self.variable().set(self.given.get(name, self.defaults.get(name, "")))

    def invoke(self) -> Any:
        if self.is_enabled():
            self.choose(self.CHOSEN == "value" or not self.is_chosen())
        return super().invoke()

    def picture(self) -> Any:
        return (self.is_chosen() and self.values["selectimage"]) or self.values["image"]

    def padding(self, has_text: bool) -> tuple[int, int]:
        return LabelNode.padding(self, has_text)

    def indicator_space(self) -> int:
        values = self.values
        if not values["indicatoron"]:
            return 0
        if values["image"] is not None:
            return int(values["height"] or self.content()[3])
        return int(values["font"].linespace * self.SHARE_OF_LINE + values["font"].measure("0"))

    def is_sunken(self) -> bool:
        return not self.values["indicatoron"] and self.is_chosen()

    def background(self) -> Any:
        return (self.is_sunken() and self.values["selectcolor"]) or super().background()

    def relief(self) -> str:
        if self.values["indicatoron"]:
            return LabelNode.relief(self)
        return "sunken" if self.is_sunken() or self.is_pressed else str(self.values["offrelief"])

    def paint_indicator(self, surface: Surface, area: Area) -> None:
        size = min(max(self.values["font"].linespace * 4 // 5, 12), 28)
        box = area[0] + (area[2] - size) // 2, area[1] + (area[3] - size) // 2, size, size
        self.paint_mark(surface, box, self.values["selectcolor"] or WHITE)

    def paint_mark(self, surface: Surface, box: Area, color: Rgb) -> None:
        block(surface, color, box)
        ring(surface, shadows(self.background())[1], box, 1)
        if self.is_chosen():
            tick(surface, self.ink(), box)


class RadiobuttonNode(CheckbuttonNode):
    kind = "Radiobutton"
    OPTIONS = ButtonNode.OPTIONS + CheckbuttonNode.CHOOSING + "value"
    CHOSEN = "value"
    SHARE_OF_LINE = 1.0

    def own_variable(self) -> Cell:
        return named_cell("selectedButton")

    def paint_mark(self, surface: Surface, box: Area, color: Rgb) -> None:
        draw.ellipse(surface, color, box)
        draw.ellipse(surface, shadows(self.background())[1], box, 1)
        if self.is_chosen():
            gap = box[2] // 4
            dot = box[0] + gap, box[1] + gap, box[2] - 2 * gap, box[3] - 2 * gap
            draw.ellipse(surface, self.ink(), dot)


class MenubuttonNode(ButtonNode):
    kind = "Menubutton"
    OPTIONS = ButtonNode.OPTIONS + "direction=below indicatoron=0 menu padx=5 pady=4 relief=flat "

    def natural_size(self) -> tuple[int, int]:
        width, height = super().natural_size()
        return width + 24 * self.values["indicatoron"], height

    def paint_content(self, surface: Surface, area: Area) -> None:
        x, y, width, height = area
        if self.values["indicatoron"]:
            width -= 24
            panel(surface, (x + width, y, 24, height), self.background(), 0, "flat")
            triangle(surface, self.ink(), (x + width, y, 20, height), 0, 1)
        super().paint_content(surface, (x, y, width, height))

    def invoke(self) -> Any:
        menu = getattr(self.values["menu"], "_node", None)
        if menu is not None and self.is_enabled():
            menu.post(self.top.origin[0] + self.x, self.top.origin[1] + self.y + self.height)


class Label(Widget):
    _NODE = LabelNode


class Message(Widget):
    _NODE = MessageNode


class Menubutton(Widget):
    _NODE = MenubuttonNode


class Button(Widget):
    _NODE = ButtonNode
    _node: ButtonNode

    def invoke(self) -> Any:
        return self._node.invoke()

    def flash(self) -> None:
        """It would end as it began, within one frame."""


class Checkbutton(Widget):
    _NODE = CheckbuttonNode
    _node: CheckbuttonNode
    flash = Button.flash

    def invoke(self) -> Any:
        return self._node.invoke()

    def select(self) -> None:
        self._node.choose(True)

    def deselect(self) -> None:
        self._node.choose(False)

    def toggle(self) -> None:
        self._node.choose(not self._node.is_chosen())


class Radiobutton(Widget):
    _NODE = RadiobuttonNode
    _node: RadiobuttonNode
    flash = Button.flash

    def invoke(self) -> Any:
        return self._node.invoke()

    def select(self) -> None:
        self._node.choose(True)

    def deselect(self) -> None:
        if self._node.is_chosen():
            self._node.choose(False)
