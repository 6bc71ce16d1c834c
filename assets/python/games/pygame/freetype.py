"""`pygame.freetype`, as far as games use it. Unlike `font`, it crops text to its ink."""

from typing import Any

import _graphics
from _machine import unsupported
from pygame import sysfont
from pygame.base import path_of, real, started, whole, whole_pair
from pygame.color import Color
from pygame.font import get_default_font as get_default_font
from pygame.font import open_typeface
from pygame.rect import Rect
from pygame.surface import Surface, require_surface
from pygame.sysfont import get_fonts as get_fonts
from pygame.sysfont import match_font as match_font

STYLE_NORMAL = 0
STYLE_STRONG = 1
STYLE_OBLIQUE = 2
STYLE_UNDERLINE = 4
STYLE_WIDE = 8
STYLE_DEFAULT = 255

_resolution = 72


def init(cache_size: int = 64, resolution: int = 72) -> None:
    started.add("freetype")
    set_default_resolution(resolution)


def quit() -> None:
    started.discard("freetype")


def get_init() -> bool:
    return "freetype" in started or "pygame" in started


was_init = get_init


def get_error() -> None:
    """FreeType's last error, of which there are none."""


def get_version(linked: bool = True) -> tuple[int, int, int]:
    return 2, 15, 0


def get_cache_size() -> int:
    return 64


def get_default_resolution() -> int:
    return _resolution


def set_default_resolution(resolution: int = 0, /) -> None:
    global _resolution
    _resolution = resolution or 72


def SysFont(
    name: Any, size: float, bold: bool = False, italic: bool = False, constructor: Any = None
) -> Any:
    def construct(path: str | None, size: float, bold: bool, italic: bool) -> Font:
        font = Font(path, size)
        font.strong, font.oblique = bold, italic
        return font

    asked: Any = size
    return sysfont.SysFont(name, asked, bold, italic, constructor or construct)


def _style_bit(bit: int) -> Any:
    def get(font: "Font") -> bool:
        return bool(font.style & bit)

    def put(font: "Font", value: Any) -> None:
        font.style = font.style | bit if value else font.style & ~bit

    return property(get, put)


def _color(name: str) -> Any:
    def get(font: "Font") -> Color:
        return Color(getattr(font, name))

    def put(font: "Font", value: Any) -> None:
        setattr(font, name, Color(value))

    return property(get, put)


class Font:
    __module__ = "pygame.freetype"

    strong = _style_bit(STYLE_STRONG)
    oblique = _style_bit(STYLE_OBLIQUE)
    underline = _style_bit(STYLE_UNDERLINE)
    wide = _style_bit(STYLE_WIDE)
    fgcolor = _color("_fgcolor")
    bgcolor = _color("_bgcolor")

    style = rotation = fixed_sizes = 0
    antialiased = scalable = use_bitmap_strikes = True
    origin = pad = kerning = vertical = ucs4 = fixed_width = False
    strength = 1 / 36
    underline_adjustment = 1.0
    _fgcolor = (0, 0, 0, 255)
    _bgcolor = (0, 0, 0, 0)

    def __init__(
        self,
        file: Any = None,
        size: Any = 0,
        font_index: int = 0,
        resolution: int = 0,
        ucs4: bool = False,
    ) -> None:
        if not get_init():
            raise RuntimeError("The FreeType 2 library hasn't been initialized")
        self._typeface = open_typeface(file)
        self.path = path_of(file) or get_default_font()
        self.size = size if isinstance(size, tuple) else real(size)
        self.resolution = resolution or _resolution
        family, style = self._typeface.names()
        self.name, self.style_name = family or "FreeSans", style or "Bold"
        self.ascender, self.descender, _, self.height = self._typeface.heights(1000)

    def _pixels(self, size: Any) -> int:
        size = size or self.size
        if not size:
            raise ValueError("No font point size specified and no default font size in typeface")
        points = real(size[-1] if isinstance(size, tuple) else size)
        return max(round(points * self.resolution / 72), 1)

    def get_sized_ascender(self, size: Any = 0) -> int:
        return self._typeface.heights(self._pixels(size))[0]

    def get_sized_descender(self, size: Any = 0) -> int:
        return self.descender * self._pixels(size) // 1000

    def get_sized_height(self, size: Any = 0) -> int:
        return round(self.height * self._pixels(size) / 1000)

    def get_sized_glyph_height(self, size: Any = 0) -> int:
        return self.get_sized_ascender(size) - self.get_sized_descender(size) + 1

    def get_sizes(self) -> list[Any]:
        return []

    def get_metrics(self, text: Any, size: Any = 0) -> list[tuple[Any, ...]]:
        pixels = self._pixels(size)
        measured = [self._typeface.measure(c, pixels, self.style & 3) for c in _text_of(text)]
        return [(r.left, r.right, -r.bottom, -r.top, float(step), 0.0) for _, step, r in measured]

    def render(
        self,
        text: Any,
        fgcolor: Any = None,
        bgcolor: Any = None,
        style: int = STYLE_DEFAULT,
        rotation: int = 0,
        size: Any = 0,
    ) -> tuple[Surface, Rect]:
        """The text, and its size with the place of its corner from the start of the baseline."""
        if self.vertical:
            unsupported("pygame.freetype.Font.vertical")
        self._text = text = self._text if text is None else _text_of(text)
        typeface, pixels = self._typeface, self._pixels(size)
        style = (self.style if style == STYLE_DEFAULT else style) & 7
        _, advance, ink = typeface.measure(text, pixels, style)
        left, baseline = min(ink.left, 0), max(self.get_sized_ascender(size), -ink.top)
        line = Rect(0, -self.get_sized_ascender(size), advance, self.get_sized_glyph_height(size))
        area = line.union(ink) if self.pad or not ink else Rect(ink)
        if text.startswith(" "):
            area.union_ip((0, area.top, 0, 0))
        if text.endswith(" "):
            area.width = advance - area.left
        if style & STYLE_UNDERLINE:
            area.height = max(area.bottom, pixels // 6 + max((pixels + 10) // 20, 1)) - area.top
        color = Color(self._fgcolor if fgcolor is None else fgcolor)
        made = Surface(area.size, 0x10000)
        whole_line = typeface.render(text, pixels, style, self.antialiased, color, None, 0, 0, 0)
        made.blit(whole_line, (left - area.left, -baseline - area.top))
        if color.a < 255:
            made.fill((255, 255, 255, color.a), None, 8)
        if whole(rotation or self.rotation) % 360:
            made = _graphics.rotate(made, rotation or self.rotation)
        background = Color(self._bgcolor if bgcolor is None else bgcolor)
        if background.a:
            lettering, made = made, Surface(made.get_size(), 0x10000)
            made.fill(background)
            made.blit(lettering)
        return made, Rect((area.left, -area.top), made.get_size())

    _text = ""

    def get_rect(
        self, text: Any, style: int = STYLE_DEFAULT, rotation: int = 0, size: Any = 0
    ) -> Rect:
        return self.render(text, None, None, style, rotation, size)[1]

    def render_to(
        self,
        surf: Surface,
        dest: Any,
        text: Any,
        fgcolor: Any = None,
        bgcolor: Any = None,
        style: int = STYLE_DEFAULT,
        rotation: int = 0,
        size: Any = 0,
    ) -> Rect:
        require_surface(surf)
        complaint = "dest expects a sequence of at least two numbers"
        x, y = whole_pair(tuple(dest)[:2] if hasattr(dest, "__len__") else dest, complaint)
        made, rect = self.render(text, fgcolor, bgcolor, style, rotation, size)
        rect.topleft = (x + rect.x, y - rect.y) if self.origin else (x, y)
        surf.blit(made, rect)
        return rect

    def render_raw(self, *arguments: Any, **keywords: Any) -> None:
        unsupported("pygame.freetype.Font.render_raw")

    def render_raw_to(self, *arguments: Any, **keywords: Any) -> None:
        unsupported("pygame.freetype.Font.render_raw_to")


def _text_of(text: Any) -> str:
    if isinstance(text, bytes):
        text = text.decode("latin-1")
    if not isinstance(text, str):
        kind = type(text).__name__
        raise TypeError(f"Expected a Unicode or LATIN1 (bytes) string for text: got type {kind}")
    # FreeType draws one line.
    return text.replace("\n", " ")
