"""`screen.draw.text`: its fonts, its wrapping, and where it goes."""

from math import cos, radians, sin
from typing import Any

import pygame
from pgzero import _text_effects as effects
from pgzero import loaders
from pgzero.rect import POINTS
from pygame.color import Color
from pygame.rect import Rect
from pygame.surface import Surface

# Programs may change these.
DEFAULT_FONT_NAME: str | None = None
DEFAULT_FONT_SIZE = 24
DEFAULT_LINE_HEIGHT = 1.0
DEFAULT_COLOR: Any = "white"
DEFAULT_BACKGROUND: Any = None
DEFAULT_OUTLINE_COLOR: Any = "black"
DEFAULT_SHADOW_COLOR: Any = "black"
DEFAULT_ALIGN: Any = "left"
DEFAULT_ANCHOR = (0, 0)

_SHARES = {"left": 0, "center": 0.5, "right": 1}
# For each side: its axis, and how far along the text it is.
_SIDES = {
    "left": (0, 0),
    "centerx": (0, 0.5),
    "right": (0, 1),
    "top": (1, 0),
    "centery": (1, 0.5),
    "bottom": (1, 1),
}
_STYLES = (
    "sysfontname bold italic underline width widthem strip color background antialias ocolor "
    "owidth scolor shadow gcolor alpha align lineheight cache"
).split()

# Each of these is kept for the next frame, and the oldest goes when there are too many.
_MAX_KEPT = 256
_fonts: dict[object, Any] = {}
_surfaces: dict[object, Surface] = {}
_fitting_sizes: dict[object, int] = {}


def _keep(cache: dict[object, Any], key: object, thing: object) -> None:
    if len(cache) >= _MAX_KEPT:
        del cache[next(iter(cache))]
    cache[key] = thing


def getfont(
    fontname: str | None = None,
    fontsize: int | None = None,
    sysfontname: str | None = None,
    bold: bool | None = None,
    italic: bool | None = None,
    underline: bool | None = None,
) -> Any:
    """As in Pygame Zero 1.2, `sysfontname` changes nothing."""
    name, size = fontname or DEFAULT_FONT_NAME, fontsize or DEFAULT_FONT_SIZE
    key = (name, size, bold, italic, underline)
    if key not in _fonts:
        font = pygame.font.Font(name and loaders.fonts._find(name), size)
        font.set_bold(bool(bold))
        font.set_italic(bool(italic))
        font.set_underline(bool(underline))
        _keep(_fonts, key, font)
    return _fonts[key]


def _wrapped(text: str, font: Any, width: float | None, strips: bool = True) -> list[str]:
    """Breaks lines at spaces only, so a word that is too wide has a line to itself."""
    lines = []
    for paragraph in text.replace("\t", "    ").split("\n"):
        words = paragraph.rstrip(" ") if strips else paragraph
        line, *rest = [words] if width is None else words.split(" ")
        for word in rest:
            longer = line + " " + word
            if word and line.strip(" ") and font.size(longer)[0] > width:
                lines.append(line.rstrip(" ") if strips else line)
                line = word
            else:
                line = longer
        lines.append(line)
    return lines


def _rgba(color: Any, default: Any = None) -> Any:
    color = default if color is None else color
    return None if color is None else tuple(Color(color))


def _render(text: str, fontname: str | None, fontsize: int, style: dict[str, Any]) -> Surface:
    get = style.get
    looks = (None, get("bold"), get("italic"), get("underline"))
    font = measure = getfont(fontname, fontsize, *looks)
    width = get("width")
    if "widthem" in style:
        if width is not None:
            raise ValueError("Can't set both width and widthem")
        measure, width = getfont(fontname, 100, *looks), 100 * style["widthem"]
    align = get("align", DEFAULT_ALIGN)
    paragraph = effects.Paragraph(
        _wrapped(text, measure, width, get("strip", True)),
        font,
        get("antialias", True),
        _SHARES.get(align, align),
        get("lineheight", DEFAULT_LINE_HEIGHT),
    )
    color, background = (
        _rgba(get("color"), DEFAULT_COLOR),
        _rgba(get("background"), DEFAULT_BACKGROUND),
    )
    colors = (color, background, _rgba(get("gcolor")))
    if "shadow" in style:
        offsets = effects.shadow_offsets(style["shadow"], fontsize)
        surface = paragraph.backed(*colors, _rgba(get("scolor"), DEFAULT_SHADOW_COLOR), offsets)
    elif "owidth" in style:
        offsets = effects.outline_offsets(style["owidth"], fontsize)
        surface = paragraph.backed(*colors, _rgba(get("ocolor"), DEFAULT_OUTLINE_COLOR), offsets)
    else:
        surface = paragraph.plain(*colors)
    return effects.faded(surface, style["alpha"]) if get("alpha", 1) < 1 else surface


def _whole_angle(angle: float | None) -> int:
    """Text turns in steps of three degrees."""
    return 3 * round(angle % 360 / 3) if angle else 0


def getsurf(
    text: str,
    fontname: str | None = None,
    fontsize: float | None = None,
    angle: float = 0,
    **style: Any,
) -> Surface:
    style = {name: choice for name, choice in style.items() if choice is not None}
    for name in style:
        if name not in _STYLES:
            raise TypeError(f"draw() got an unexpected keyword argument '{name}'")
    if "alpha" in style:
        style["alpha"] = max(round(style["alpha"] * 16) / 16, 0)
    size = round(DEFAULT_FONT_SIZE if fontsize is None else fontsize)
    angle = _whole_angle(angle)
    defaults = (DEFAULT_FONT_NAME, DEFAULT_COLOR, DEFAULT_BACKGROUND)
    # Colours may be lists, which cannot be part of a key themselves.
    key = (text, fontname, size, angle, repr((style, defaults)))
    if key not in _surfaces:
        if angle:
            _keep(_surfaces, key, effects.turned(getsurf(text, fontname, size, **style), angle))
        else:
            _keep(_surfaces, key, _render(text, fontname, size, style))
    return _surfaces[key]


def _placement(pos: Any, anchor: Any, options: dict[str, Any]) -> tuple[list[Any], list[Any]]:
    """Takes the options such as `center` out, and gives a point and its place in the text."""
    for name in [name for name in options if name in POINTS]:
        given = options.pop(name)
        if given:
            horizontal, vertical = POINTS[name]
            options[horizontal], options[vertical] = given
    x, y = pos or (None, None)
    point, shares = [x, y], list(anchor or (None, None))
    for name, (axis, share) in _SIDES.items():
        place = options.pop(name, None)
        if place is not None:
            point[axis], shares[axis] = place, share
    if None in point:
        missing = "horizontal" if point[0] is None else "vertical"
        raise ValueError(f"Unable to determine {missing} position")
    return point, shares


def draw(
    text: str,
    pos: Any = None,
    fontname: str | None = None,
    fontsize: float | None = None,
    *,
    anchor: Any = None,
    angle: float = 0,
    surf: Any = (),
    **options: Any,
) -> tuple[Surface, tuple[int, int]]:
    (x, y), (across, down) = _placement(pos, anchor, options)
    if options.get("align") is None:
        options["align"] = across
    surface = getsurf(text, fontname, fontsize, **options)
    # From the given point to the centre of the text.
    dx = (0.5 - (DEFAULT_ANCHOR[0] if across is None else across)) * surface.get_width()
    dy = (0.5 - (DEFAULT_ANCHOR[1] if down is None else down)) * surface.get_height()
    if _whole_angle(angle):
        surface = getsurf(text, fontname, fontsize, angle, **options)
        s, c = sin(radians(_whole_angle(angle))), cos(radians(_whole_angle(angle)))
        dx, dy = dx * c + dy * s, dy * c - dx * s
    corner = round(x + (dx - surface.get_width() / 2)), round(y + (dy - surface.get_height() / 2))
    if surf is not None:
        (pygame.display.get_surface() if surf == () else surf).blit(surface, corner)
    return surface, corner


def _largest_fitting(text: str, box: Rect, fontname: Any, spacing: float, looks: Any) -> int:
    low, high = 1, 257
    while high - low > 1:
        size = (low + high) // 2
        font = getfont(fontname, size, None, *looks)
        lines = _wrapped(text, font, box.w)
        height = round((len(lines) - 1) * font.get_linesize() * spacing) + font.get_height()
        if height <= box.h and all(font.size(line)[0] <= box.w for line in lines):
            low = size
        else:
            high = size
    return low


def drawbox(
    text: str, rect: Any, fontname: str | None = None, *, anchor: Any = None, **options: Any
) -> tuple[Surface, tuple[int, int]]:
    """Draws text as large as fits in a box."""
    box, anchor = Rect(rect), anchor or (0.5, 0.5)
    spacing = options.get("lineheight") or DEFAULT_LINE_HEIGHT
    looks = tuple([options.pop(name, None) for name in ("bold", "italic", "underline")])
    key = (text, box.size, fontname, spacing, looks)
    if key not in _fitting_sizes:
        _keep(_fitting_sizes, key, _largest_fitting(text, box, fontname, spacing, looks))
    pos = (box.x + anchor[0] * box.w, box.y + anchor[1] * box.h)
    return draw(text, pos, fontname, _fitting_sizes[key], anchor=anchor, width=box.w, **options)
