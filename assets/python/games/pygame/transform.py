"""New surfaces made from old ones. Their pixels are worked out only when they are seen."""

from typing import Any

import _graphics
from _graphics import flip as flip
from _graphics import rotate as rotate
from _graphics import rotozoom as rotozoom
from pygame.base import real, whole, whole_pair
from pygame.color import Color
from pygame.rect import FRect
from pygame.surface import Surface, require_surface, to_rect

_SAME_SIZE = "Destination surface must be the same size as source surface."
_GIVEN_SIZE = "Destination surface not the given width or height."
_BACKENDS = ("GENERIC", "MMX", "SSE", "SSE2", "NEON")
_backend = "GENERIC"


def _deliver(made: Surface, dest: Surface | None, complaint: str = _SAME_SIZE) -> Surface:
    if dest is None:
        return made
    if require_surface(dest, 3).get_size() != made.get_size():
        raise ValueError(complaint)
    _graphics.place(dest, made, 0, 0)
    return dest


def _scale(surface: Surface, size: Any, dest: Surface | None, is_smooth: bool) -> Surface:
    require_surface(surface)
    if dest is not None:
        require_surface(dest, 3)
    width, height = whole_pair(size, "size must be two numbers")
    if width < 0 or height < 0:
        raise ValueError("Cannot scale to negative size")
    if is_smooth and surface.get_bitsize() < 24:
        raise ValueError("Only 24-bit or 32-bit surfaces can be smoothly scaled")
    return _deliver(_graphics.scale(surface, width, height, is_smooth), dest, _GIVEN_SIZE)


def _times(surface: Surface, factor: Any) -> tuple[float, float]:
    width, height = require_surface(surface).get_size()
    try:
        x, y = factor if hasattr(factor, "__len__") else (factor, factor)
        # pygame multiplies with 24 bits, as an FRect keeps, so 50 * 1.14 is 57 and 30 * 2.1 not 63.
        x, y = FRect(real(x), real(y), 0, 0).topleft
        size: tuple[float, float] = FRect(width * x, height * y, 0, 0).topleft
        return size
    except (TypeError, ValueError):
        complaint = "factor should be either one number or a sequence of two numbers."
        raise TypeError(complaint) from None


def scale(surface: Surface, size: Any, dest_surface: Surface | None = None) -> Surface:
    return _scale(surface, size, dest_surface, False)


def scale_by(surface: Surface, factor: Any, dest_surface: Surface | None = None) -> Surface:
    return _scale(surface, _times(surface, factor), dest_surface, False)


def smoothscale(surface: Surface, size: Any, dest_surface: Surface | None = None) -> Surface:
    return _scale(surface, size, dest_surface, True)


def smoothscale_by(surface: Surface, factor: Any, dest_surface: Surface | None = None) -> Surface:
    return _scale(surface, _times(surface, factor), dest_surface, True)


def get_smoothscale_backend() -> str:
    return _backend


def set_smoothscale_backend(backend: str) -> None:
    global _backend
    if backend not in _BACKENDS:
        raise ValueError(f"Unknown backend type {backend}")
    _backend = backend


def scale2x(surface: Surface, dest_surface: Surface | None = None) -> Surface:
    return _deliver(_graphics.scale2x(surface), dest_surface, "Destination surface not 2x bigger.")


def pixelate(surface: Surface, pixel_size: int, dest_surface: Surface | None = None) -> Surface:
    size = require_surface(surface).get_size()
    if whole(pixel_size) < 1:
        raise ValueError("pixel_size must be greater than 0")
    small = scale(surface, [max(int(side / pixel_size + 0.5), 1) for side in size])
    return scale(small, size, dest_surface)


def chop(surface: Surface, rect: Any) -> Surface:
    """Takes out the rect's rows and its columns, and closes the gaps."""
    width, height = require_surface(surface).get_size()
    cut = to_rect(rect, TypeError("Rect argument is invalid"))
    left, top = max(0, min(cut.left, width)), max(0, min(cut.top, height))
    right, bottom = max(left, min(cut.right, width)), max(top, min(cut.bottom, height))
    made = _graphics.blank_like(surface, left + width - right, top + height - bottom)
    for x, from_x, across in ((0, 0, left), (left, right, width - right)):
        for y, from_y, down in ((0, 0, top), (top, bottom, height - bottom)):
            _graphics.place(made, surface, x, y, (from_x, from_y, across, down))
    return made


def laplacian(surface: Surface, dest_surface: Surface | None = None) -> Surface:
    made = _graphics.recolor(surface, "laplacian")
    return _deliver(made, dest_surface, "Destination surface not the same size.")


def grayscale(surface: Surface, dest_surface: Surface | None = None) -> Surface:
    return _deliver(_graphics.recolor(surface, "grayscale"), dest_surface)


def invert(surface: Surface, dest_surface: Surface | None = None) -> Surface:
    return _deliver(_graphics.recolor(surface, "invert"), dest_surface)


def solid_overlay(
    surface: Surface, color: Any, dest_surface: Surface | None = None, keep_alpha: bool = False
) -> Surface:
    return _deliver(_graphics.overlay(surface, color, keep_alpha), dest_surface)


def hsl(
    surface: Surface,
    hue: float = 0,
    saturation: float = 0,
    lightness: float = 0,
    dest_surface: Surface | None = None,
) -> Surface:
    for name, value in (("saturation", real(saturation)), ("lightness", real(lightness))):
        if abs(value) > 1:
            raise ValueError(f"{name} value must be between -1 and 1, got {value}")
    made = _graphics.shift_hsl(surface, real(hue) % 360 / 360, saturation, lightness)
    return _deliver(made, dest_surface)


def _blur(
    surface: Surface, radius: int, is_gaussian: bool, repeats: bool, dest: Surface | None
) -> Surface:
    shorter = min(require_surface(surface).get_size())
    if whole(radius) < 0:
        raise ValueError("The radius should not be less than zero.")
    if surface.get_bitsize() == 8:
        raise ValueError("Indexed surfaces cannot be blurred.")
    made = _graphics.blur(surface, max(min(radius, shorter - 1), 0), is_gaussian, repeats)
    return _deliver(made, dest, "Destination surface not the same size.")


def box_blur(
    surface: Surface,
    radius: int,
    repeat_edge_pixels: bool = True,
    dest_surface: Surface | None = None,
) -> Surface:
    return _blur(surface, radius, False, repeat_edge_pixels, dest_surface)


def gaussian_blur(
    surface: Surface,
    radius: int,
    repeat_edge_pixels: bool = True,
    dest_surface: Surface | None = None,
) -> Surface:
    return _blur(surface, radius, True, repeat_edge_pixels, dest_surface)


def average_color(surface: Surface, rect: Any = None, consider_alpha: bool = False) -> Any:
    area = require_surface(surface).get_rect()
    if rect is not None:
        area = to_rect(rect, TypeError("Rect argument is invalid"))
    return _graphics.average_color(surface, area, consider_alpha)


def average_surfaces(
    surfaces: Any, dest_surface: Surface | None = None, palette_colors: int = 1
) -> Surface:
    if not hasattr(surfaces, "__len__"):
        raise TypeError("Argument must be a sequence of surface objects.")
    if len(surfaces) == 0:
        raise TypeError("Needs to be given at least one surface.")
    if not all(isinstance(surface, Surface) for surface in surfaces):
        raise TypeError("Needs to be a surface object.")
    made = _graphics.average_surfaces(list(surfaces))
    return _deliver(made, dest_surface, "Destination surface not the same size.")


def threshold(
    dest_surface: Surface | None,
    surface: Surface,
    search_color: Any,
    threshold: Any = (0, 0, 0, 0),
    set_color: Any = None,
    set_behavior: int = 1,
    search_surf: Surface | None = None,
    inverse_set: bool = False,
) -> int:
    """Counts the pixels that are near a colour, and paints the others."""
    size = require_surface(surface, 2).get_size()
    if set_behavior != 1 and set_color is not None:
        raise TypeError(f"if set_behavior=={set_behavior} set_color should be None")
    if set_behavior == 0 and dest_surface is not None:
        raise TypeError("if set_behavior==0 dest_surf_obj should be None")
    if set_behavior != 0 and not isinstance(dest_surface, Surface):
        raise TypeError("argument 1 must be pygame.Surface, or None with set_behavior=1")
    if search_surf is not None and search_color is not None:
        raise TypeError("if search_surf is used, search_color should be None")
    for name, other in (("dest_surf", dest_surface), ("search_surf", search_surf)):
        if other is not None and other.get_size() != size:
            raise TypeError(f"surf and {name} not the same size")
    limits = [limit + 1 for limit in Color(threshold)]
    mask = _graphics.near_pixels(surface, search_surf or search_color, limits)
    count = mask.count()
    if dest_surface is not None:
        if not inverse_set:
            mask.invert()
        paint = (search_surf or surface) if set_behavior == 2 else set_color
        _graphics.paint_mask(dest_surface, mask, 0, 0, (0, 0, 0, 0) if paint is None else paint)
    return count
