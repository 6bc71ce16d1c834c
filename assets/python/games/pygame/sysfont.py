"""The fonts that a program asks for by name. One of ours stands in for each."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from collections.abc import Callable

# `match_font` gives paths in this folder, which `Font` knows and which is not in any project.
FOLDER = "/fonts/ugoki/"

_MONO = ("mono", "courier", "consol", "menlo", "monaco", "fixed", "terminal", "code", "typewriter")
_JAPANESE_MONO = (
    "msgothic",
    "msmincho",
    "ｍｓゴシック",
    "ｍｓ明朝",
    "msゴシック",
    "ms明朝",
    "ipagothic",
    "ipamincho",
    "bizudgothic",
    "takaogothic",
)
_NAMES = ("arial", "comicsansms", "consolas", "couriernew", "meiryo", "msgothic", "yugothic")


def family_of(name: str) -> str:
    """The one of our families that is most like the font with this name."""
    name = "".join([letter for letter in name.lower() if letter.isalnum()])
    if name.startswith("freesansbold"):
        return "default"
    if name.startswith((*_JAPANESE_MONO, "japanesemono")):
        return "japanese-mono"
    is_mono = any(part in name for part in _MONO) and "unicode" not in name
    return "mono" if is_mono and "monotype" not in name else "sans"


def get_fonts() -> list[str]:
    return list(_NAMES)


def match_font(name: Any, bold: bool = False, italic: bool = False) -> str | None:
    if isinstance(name, bytes):
        name = name.decode()
    names = name.split(",") if isinstance(name, str) else list(name)
    if not names or not names[0]:
        return None
    first = names[0].decode() if isinstance(names[0], bytes) else names[0]
    return f"{FOLDER}{family_of(first)}{'-bold' if bold else ''}{'-italic' if italic else ''}.ttf"


def SysFont(
    name: Any,
    size: int,
    bold: bool = False,
    italic: bool = False,
    constructor: "Callable[[str | None, int, bool, bool], Any] | None" = None,
) -> Any:
    path = match_font(name) if name else None
    if constructor is not None:
        return constructor(path, size, bool(bold), bool(italic))
    from pygame.font import Font

    font = Font(path, size)
    font.bold, font.italic = bool(bold), bool(italic)
    return font
