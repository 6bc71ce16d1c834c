"""Text, as SDL_ttf measures and draws it."""

from typing import Any

import _graphics
import _host
from _machine import unsupported
from pygame import sysfont
from pygame.base import error, path_of, started, whole
from pygame.surface import Surface
from pygame.sysfont import SysFont as SysFont
from pygame.sysfont import get_fonts as get_fonts
from pygame.sysfont import match_font as match_font

UCS4 = 1

_DEFAULT = "freesansbold.ttf"
_FONT_ENDINGS = (".ttf", ".otf", ".ttc", ".otc", ".fon")

# Many programs open a font in every frame, so each is read once.
_by_path: dict[str, _graphics.Typeface] = {}
_by_source: dict[Any, _graphics.Typeface | None] = {}


def init() -> None:
    started.add("font")


def quit() -> None:
    started.discard("font")


def get_init() -> bool:
    return "font" in started


def get_default_font() -> str:
    return _DEFAULT


def get_sdl_ttf_version(linked: bool = True) -> tuple[int, int, int]:
    return 2, 25, 0


def _typeface_of(source: Any) -> _graphics.Typeface:
    """The typeface of a file's content, or of the name of one of our families."""
    if source not in _by_source:
        make: Any = _graphics.our_typeface if isinstance(source, str) else _graphics.read_typeface
        _by_source[source] = make(source)
    typeface = _by_source[source]
    if typeface is None:
        raise error("Couldn't load font file")
    return typeface


def open_typeface(file: Any) -> _graphics.Typeface:
    """A font file of the project. One that is not there, as a system's fonts are not, is ours."""
    path = _DEFAULT if file is None else path_of(file)
    if path in _by_path:
        return _by_path[path]
    if path is None and not hasattr(file, "read"):
        raise TypeError("not a file object")
    content = bytes(file.read()) if path is None else _host.read_file(path)
    if content == b"":
        raise ValueError("Font file object has an invalid file size: 0")
    if path is None:
        return _typeface_of(content)
    if content is None and not path.lower().endswith(_FONT_ENDINGS):
        # This is the name of a font, which pygame refuses too.
        from pygame.image import read_file

        read_file(path)
    name = path.replace("\\", "/").rpartition("/")[2]
    _by_path[path] = typeface = _typeface_of(content or sysfont.family_of(name))
    return typeface


def _text_of(text: Any) -> str:
    if isinstance(text, bytes):
        return text.decode("utf-8", "replace")
    if not isinstance(text, str):
        raise TypeError("text must be a unicode or bytes")
    return text


def _style_bit(bit: int) -> Any:
    def get(font: "Font") -> bool:
        return bool(font._style & bit)

    def put(font: "Font", value: Any) -> None:
        font._style = font._style | bit if value else font._style & ~bit

    return property(get, put)


class Font:
    __module__ = "pygame.font"

    bold = _style_bit(1)
    italic = _style_bit(2)
    underline = _style_bit(4)
    strikethrough = _style_bit(8)

    def __init__(self, filename: Any = None, size: int = 20) -> None:
        size = whole(size)
        if "font" not in started:
            raise error("font not initialized")
        self._typeface = open_typeface(filename)
        self._style = self._align = 0
        if isinstance(filename, str) and filename.startswith(sysfont.FOLDER):
            self._style = ("-bold" in filename) + 2 * ("-italic" in filename)
        self._resize(max(size if filename is not None else int(size * 0.6875), 1))

    def _resize(self, size: int) -> None:
        self._size = size
        self._ascent, self._descent, self._height, self._linesize = self._typeface.heights(size)

    def render(
        self, text: Any, antialias: Any, color: Any, bgcolor: Any = None, wraplength: int = 0
    ) -> Surface:
        if "font" not in started:
            raise error("Invalid font (font module quit since font created)")
        if type(text) is not str:
            text = "" if text is None else _text_of(text)
        if wraplength < 0:
            raise ValueError("wraplength parameter must be positive")
        if "\0" in text:
            raise ValueError("A null character was found in the text")
        if not text:
            return Surface((0, self._height))
        return self._typeface.render(
            text,
            self._size,
            self._style,
            bool(antialias),
            color,
            bgcolor,
            wraplength,
            self._linesize,
            self._align,
        )

    def size(self, text: Any, /) -> tuple[int, int]:
        width, _, ink = self._typeface.measure(_text_of(text), self._size, self._style)
        return width, max(self._height, max(self._ascent, -ink.top) + ink.bottom)

    def metrics(self, text: Any, /) -> list[tuple[int, int, int, int, int]]:
        measured = [self._typeface.measure(c, self._size, self._style) for c in _text_of(text)]
        return [(ink.left, ink.right, -ink.bottom, -ink.top, step) for _, step, ink in measured]

    @property
    def name(self) -> str:
        return self._typeface.names()[0] or "FreeSans"

    @property
    def style_name(self) -> str:
        return self._typeface.names()[1] or "Bold"

    @property
    def align(self) -> int:
        return self._align

    @align.setter
    def align(self, value: int) -> None:
        if not isinstance(value, int):
            raise TypeError(
                "font.align must be an integer. "
                "Must correspond with FONT_LEFT, FONT_CENTER, or FONT_RIGHT."
            )
        if not 0 <= value <= 2:
            raise error("font.align must be FONT_LEFT, FONT_CENTER, or FONT_RIGHT.")
        self._align = value

    @property
    def outline(self) -> int:
        return 0

    @outline.setter
    def outline(self, value: int) -> None:
        if value != 0:
            unsupported("pygame.font.Font.outline")

    def get_point_size(self) -> int:
        return self._size

    def set_point_size(self, val: int, /) -> None:
        if whole(val) <= 0:
            raise ValueError("point_size cannot be equal to, or less than 0")
        self._resize(val)

    point_size = property(get_point_size, set_point_size)

    def get_linesize(self) -> int:
        return self._linesize

    def set_linesize(self, linesize: int, /) -> None:
        if whole(linesize) < 0:
            raise ValueError("linesize must be >= 0")
        self._linesize = linesize

    def get_height(self) -> int:
        return self._height

    def get_ascent(self) -> int:
        return self._ascent

    def get_descent(self) -> int:
        return self._descent

    get_bold, set_bold = bold.fget, bold.fset
    get_italic, set_italic = italic.fget, italic.fset
    get_underline, set_underline = underline.fget, underline.fset
    get_strikethrough, set_strikethrough = strikethrough.fget, strikethrough.fset

    def set_script(self, script_code: str, /) -> None:
        """Glyphs are not shaped, so the script changes nothing."""
        if not isinstance(script_code, str):
            raise TypeError("script code must be a string")
        if len(script_code) != 4:
            raise ValueError("script code must be exactly 4 characters")

    def set_direction(self, direction: int) -> None:
        if direction != 0:
            unsupported("pygame.font.Font.set_direction")


FontType = Font
