"""Pictures from files and from bytes."""

from typing import Any

import _graphics
import _host
from _machine import unsupported
from pygame.base import error, path_of, whole, whole_pair
from pygame.surface import Surface, require_surface

_DAMAGED = {
    "": "Unsupported image format",
    "PNG": "Error reading the PNG file.",
    "JPEG": "JPEG loading error",
    "GIF": "error reading image",
    "BMP": "Error reading from datastream",
}
_ORDERS = ("P", "RGB", "RGBX", "RGBA", "ARGB", "BGRA", "ABGR")

# Many programs load a picture in every frame, so the latest are kept, up to this many pixels.
_MAX_KEPT_PIXELS = 4_000_000
_kept: dict[bytes, Surface] = {}


def read_file(file: Any) -> bytes:
    """The content of a path or of a file object."""
    path = path_of(file)
    if path is None:
        if not hasattr(file, "read"):
            raise TypeError("not a file object")
        return bytes(file.read())
    content = _host.read_file(path)
    if content is not None:
        return content
    if path.startswith("/"):
        raise FileNotFoundError(f"No such file or directory: '{path}'.")
    import os

    raise FileNotFoundError(f"No file '{path}' found in working directory '{os.getcwd()}'.")


def load(file: Any, namehint: str = "") -> Surface:
    content = read_file(file)
    surface = _kept.get(content)
    if surface is None:
        decoded = _graphics.decode(content)
        if isinstance(decoded, str):
            if decoded not in _DAMAGED:
                unsupported(f"pygame.image.load ({decoded})")
            raise error(_DAMAGED[decoded])
        surface = _kept[content] = decoded
        if sum([kept.width * kept.height for kept in _kept.values()]) > _MAX_KEPT_PIXELS:
            _kept.clear()
    return _graphics.copy(surface)


load_basic = load_extended = load


def load_sized_svg(file: Any, size: Any) -> None:
    unsupported("pygame.image.load_sized_svg")


def load_animation(file: Any, namehint: str = "") -> None:
    unsupported("pygame.image.load_animation")


def save(surface: Surface, file: Any, namehint: str = "") -> None:
    """Writes a PNG, whatever the name. `load` goes by the content."""
    content = _graphics.encode_png(require_surface(surface))
    if content is None:
        raise error("Error writing the PNG file.")
    path = path_of(file)
    if path is not None:
        _host.write_file(path, content)
    elif hasattr(file, "write"):
        file.write(content)
    else:
        raise TypeError("not a file object")


save_extended = save


def get_extended() -> bool:
    return True


def get_sdl_image_version(linked: bool = True) -> tuple[int, int, int]:
    return 2, 8, 13


def _checked_pitch(pitch: int, row_bytes: int) -> int:
    if whole(pitch) == -1:
        return row_bytes
    if pitch < row_bytes:
        raise ValueError("Pitch must be greater than or equal to the width as per the format")
    return pitch


def tobytes(surface: Surface, format: str, flipped: bool = False, pitch: int = -1) -> bytes:
    width, height = require_surface(surface).get_size()
    if format in ("RGBA_PREMULT", "ARGB_PREMULT"):
        if not _graphics.has_alpha(surface):
            raise ValueError(
                "Can only create pre-multiplied alpha bytes if the surface has per-pixel alpha"
            )
        surface, format = surface.premul_alpha(), format[:4]
    if format not in _ORDERS:
        raise ValueError("Unrecognized type of format")
    if format == "P" and surface.get_bitsize() != 8:
        raise ValueError('Can only create "P" format data with 8bit Surfaces')
    if format == "RGBA" and not _graphics.has_alpha(surface):
        surface = _graphics.convert(surface, 32, True)
    row = width * len(format)
    padding = bytes(_checked_pitch(pitch, row) - row)
    content = _graphics.to_bytes(_graphics.flip(surface, False, flipped), format)
    if not padding:
        return content
    return b"".join([content[y * row : (y + 1) * row] + padding for y in range(height)])


def _read_bytes(content: bytes, size: Any, order: str, pitch: int, name: str) -> Surface:
    width, height = whole_pair(size, "argument 2 must be sequence of length 2")
    if width < 1 or height < 1:
        raise ValueError("Resolution must be nonzero positive values")
    if order not in _ORDERS and (order, name) != ("BGR", "Buffer"):
        raise ValueError("Unrecognized type of format")
    pitch = _checked_pitch(pitch, width * len(order))
    if len(content) != pitch * height:
        raise ValueError(f"{name} length does not equal format and resolution size")
    return _graphics.from_bytes(content, width, height, order, pitch)


def frombytes(
    bytes: bytes, size: Any, format: str, flipped: bool = False, pitch: int = -1
) -> Surface:
    if not isinstance(bytes, type(b"")):
        raise TypeError(f"argument 1 must be bytes, not {type(bytes).__name__}")
    return _graphics.flip(_read_bytes(bytes, size, format, pitch, "Bytes"), False, flipped)


def frombuffer(buffer: Any, size: Any, format: str, pitch: int = -1) -> Surface:
    """Unlike pygame's, the surface has its own copy of the bytes."""
    return _read_bytes(bytes(buffer), size, format, pitch, "Buffer")


tostring = tobytes
fromstring = frombytes
