"""Reads font descriptions, and measures, wraps and draws text."""

from __future__ import annotations

from math import ceil
from typing import TYPE_CHECKING, Any

import pygame

from . import _widths
from ._colors import Rgb
from ._tcl import PIXELS_PER_INCH, TclError, boolean, choice, integer, text, words

if TYPE_CHECKING:
    from pygame.font import Font
    from pygame.surface import Surface

_SERIF = ("times", "roman", "georgia", "garamond", "cambria", "mincho", "明朝")
_FIXED = ("courier", "mono", "consol", "fixed", "terminal", "menlo", "monaco")
_STYLES: dict[str, tuple[str, Any]] = {
    "normal": ("weight", "normal"),
    "bold": ("weight", "bold"),
    "roman": ("slant", "roman"),
    "italic": ("slant", "italic"),
    "underline": ("underline", 1),
    "overstrike": ("overstrike", 1),
}
_MAX_CACHED_PIXELS = 1_500_000
_MAX_CACHED_TEXTS = 500
_MAX_TYPEFACES = 40
_MAX_DRAWN_CHARACTERS = 400


class Face:
    """One font. A named one can be changed, and all that use it then change too."""

    def __init__(self, **options: Any) -> None:
        self.options: dict[str, Any] = {"family": "Arial", "size": 9, "weight": "normal"}
        self.options.update(slant="roman", underline=0, overstrike=0)
        self.change(options)

    def change(self, options: dict[str, Any]) -> None:
        for key, value in options.items():
            name = choice("-" + key, "option", " ".join(["-" + known for known in self.options]))
            self.options[name[1:]] = _read_option(name[1:], value)
        family, size = self.options["family"].lower(), self.options["size"] or 9
        self.size: float = min(size * PIXELS_PER_INCH / 72 if size > 0 else -size, 1000)
        self.is_fixed = any(word in family for word in _FIXED)
        self._table: list[str] = []
        above, below = (0.8325, 0.3003) if self.is_fixed else (0.9053, 0.2119)
        if not self.is_fixed and (family == "serif" or any(word in family for word in _SERIF)):
            is_bold = self.options["weight"] == "bold"
            self._table = (_widths.SERIF_BOLD if is_bold else _widths.SERIF).split()
            above, below = 0.8911, 0.2163
        # FreeType works in 64ths of a pixel, and then rounds up.
        self.ascent, self.descent = [ceil(share * self.size - 1 / 64) for share in (above, below)]
        self.linespace = self.ascent + self.descent
        self.key = tuple(self.options.values())
        self._advances: dict[str, int] = {}
        self._layouts: dict[tuple[str, int], Layout] = {}

    def typeface(self, scale: int) -> Font:
        options, size = self.options, max(int(self.size + 0.5), 1) * scale
        key = (
            options["family"] or "arial",
            size,
            options["weight"] == "bold",
            options["slant"] == "italic",
        )
        if key not in _typefaces:
            if len(_typefaces) > _MAX_TYPEFACES:
                _typefaces.clear()
            pygame.font.init()
            _typefaces[key] = pygame.font.SysFont(*key)
        return _typefaces[key]

    def advance(self, character: str) -> int:
        code = ord(character)
        if self._table and 32 <= code < 127:
            width = int(int(self._table[code - 32]) * int(self.size + 0.5) / 1000 + 0.5)
        elif code < 32 or 0xFE00 <= code <= 0xFE0F:
            width = 0
        else:
            metrics = self.typeface(1).metrics(character)[0]
            width = metrics[4] if metrics else self.typeface(1).size(character)[0]
        self._advances[character] = width
        return width

    def measure(self, line: str) -> int:
        advances = self._advances
        width = 0
        for character in line:
            width += advances.get(character) or self.advance(character)
        return width

    def fit(self, line: str, width: float) -> int:
        """How many characters fit in `width`."""
        for count, character in enumerate(line):
            width -= self._advances.get(character) or self.advance(character)
            if width < 0:
                return count
        return len(line)

    def first_row(self, line: str, width: int, by_words: bool) -> int:
        """How many characters go on the first row of a wrapped line, with the spaces after them."""
        count = self.fit(line, width)
        if count < len(line) and by_words:
            space = line.rfind(" ", 0, count + 1)
            if line[: max(space, 0)].strip():
                count = space
        if by_words:
            count = max(count, 1)
            return len(line) - len(line[count:].lstrip(" "))
        return max(count, 1)

    def layout(self, content: str, wrap: int = 0) -> Layout:
        found = self._layouts.get((content, wrap))
        if found is None:
            if len(self._layouts) > _MAX_CACHED_TEXTS:
                self._layouts.clear()
            found = self._layouts[content, wrap] = Layout(self, content, wrap)
        return found

    def draw(self, surface: Surface, line: str, x: int, y: int, color: Rgb) -> None:
        """Draws one row with its top left corner at (x, y)."""
        if len(line) > _MAX_DRAWN_CHARACTERS:
            skipped = self.fit(line, -x)
            x += self.measure(line[:skipped])
            line = line[skipped : skipped + _MAX_DRAWN_CHARACTERS]
        if line.strip():
            picture, top = _rendered.get(self, line, color)
            surface.blit(picture, (x, y + top))
        if self.options["underline"]:
            self.rule(surface, x, y + self.ascent + self.descent // 2, self.measure(line), color)
        if self.options["overstrike"]:
            self.rule(surface, x, y + self.ascent * 7 // 10, self.measure(line), color)

    def rule(self, surface: Surface, x: int, y: int, width: int, color: Rgb) -> None:
        pygame.draw.rect(surface, color, (x, y, width, max(int(self.size / 14), 1)))

    def render(self, line: str, color: Rgb) -> tuple[Surface, int]:
        """A picture of the row, and how far below the row's top it goes."""
        scale = 2 if self._table and self.size < 20 else 1
        typeface = self.typeface(scale)
        picture = typeface.render("".join(filter(self.measure, line)), True, color)
        if self._table:
            size = self.measure(line), picture.get_height() // scale
            picture = pygame.transform.smoothscale(picture, size)
        return picture, self.ascent - typeface.get_ascent() // scale


class Layout:
    """Text cut into rows, each with its width."""

    def __init__(self, face: Face, content: str, wrap: int) -> None:
        self.face = face
        self.rows: list[tuple[str, int]] = []
        for line in content.replace("\r", "\n").split("\n"):
            line = line.expandtabs(8)
            while wrap > 0 and (count := face.first_row(line, wrap, True)) < len(line):
                row, line = line[:count].rstrip(" "), line[count:]
                self.rows.append((row, face.measure(row)))
            self.rows.append((line, face.measure(line)))
        self.width = max([width for _, width in self.rows])
        self.height = len(self.rows) * face.linespace

    def draw(self, surface: Surface, x: int, y: int, justify: int, color: Rgb) -> None:
        """`justify` is 0 for left, 1 for centre and 2 for right."""
        for row, width in self.rows:
            if width:
                self.face.draw(surface, row, x + (self.width - width) * justify // 2, y, color)
            y += self.face.linespace


class _Rendered:
    """The rows that were drawn lately."""

    def __init__(self) -> None:
        self.rows: dict[Any, tuple[Surface, int]] = {}
        self.pixels = 0

    def get(self, face: Face, line: str, color: Rgb) -> tuple[Surface, int]:
        key = (face.key, line, color)
        found = self.rows.get(key)
        if found is None:
            if self.pixels > _MAX_CACHED_PIXELS:
                self.rows.clear()
                self.pixels = 0
            found = self.rows[key] = face.render(line, color)
            self.pixels += 500 + face.measure(line) * face.linespace
        return found


def _read_option(name: str, value: object) -> Any:
    if name == "family":
        return text(value)
    if name == "size":
        return integer(value)
    if name in ("weight", "slant"):
        return choice(
            value, f"-{name} value", "normal bold" if name == "weight" else "roman italic"
        )
    return int(boolean(value))


_rendered = _Rendered()
_typefaces: dict[tuple[str, int, bool, bool], Font] = {}
_described: dict[str, Face] = {}
named = {
    f"Tk{role}Font": Face()
    for role in ("Default", "Text", "Menu", "Heading", "Caption", "SmallCaption", "Icon", "Tooltip")
}
named["TkFixedFont"] = Face(family="Courier New", size=10)


def face(description: Any) -> Face:
    """The font for a name, a `Font`, or a family with a size and styles."""
    own = getattr(description, "_face", None)
    if isinstance(own, Face):
        return own
    name = text(description)
    found = named.get(name) or _described.get(name)
    if found is None:
        if len(_described) > 200:
            _described.clear()
        found = _described[name] = _parse(words(description), name)
    return found


def _parse(parts: list[Any], name: str) -> Face:
    if not parts:
        raise TclError(f'font "{name}" doesn\'t exist')
    if text(parts[0]).startswith("-") and len(parts) % 2 == 0:
        return Face(**{text(parts[i])[1:]: parts[i + 1] for i in range(0, len(parts), 2)})
    size = integer(parts[1]) if len(parts) > 1 else 0
    options = {"family": parts[0], "size": size or 12}
    for style in words(parts[2]) if len(parts) == 3 else parts[2:]:
        if text(style) not in _STYLES:
            raise TclError(f'unknown font style "{text(style)}"')
        option, value = _STYLES[text(style)]
        options[option] = value
    return Face(**options)
