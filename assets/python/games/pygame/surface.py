"""`Surface`. What is called in every frame is native, and the rest is added here."""

from typing import Any

import _graphics
from _graphics import Surface as Surface
from _machine import unsupported
from pygame.base import add_methods, error, started, whole, whole_pair
from pygame.rect import FRect, Rect

SurfaceType = Surface

_SRCALPHA = 0x10000
_MASKS = {
    8: (0, 0, 0, 0),
    12: (0xF00, 0xF0, 0xF, 0),
    15: (0x7C00, 0x3E0, 0x1F, 0),
    16: (0xF800, 0x7E0, 0x1F, 0),
    24: (0xFF0000, 0xFF00, 0xFF, 0),
    32: (0xFF0000, 0xFF00, 0xFF, 0),
}
_ALPHA_MASKS = {16: (0xF00, 0xF0, 0xF, 0xF000), 32: (0xFF0000, 0xFF00, 0xFF, 0xFF000000)}
_NOT_PAIRS = "blit_sequence should be iterator of (Surface, dest)"


def require_surface(surface: Any, position: int = 1) -> Surface:
    if isinstance(surface, Surface):
        return surface
    name = "None" if surface is None else type(surface).__name__
    raise TypeError(f"argument {position} must be pygame.surface.Surface, not {name}")


def to_rect(rect: Any, complaint: Exception) -> Rect:
    try:
        return Rect(rect)
    except TypeError:
        raise complaint from None


def _standard_format(depth: Any, flags: int) -> tuple[int, bool]:
    depth, has_alpha = int(depth), bool(flags & _SRCALPHA)
    if has_alpha and depth not in _ALPHA_MASKS:
        raise ValueError("no standard masks exist for given bitdepth with alpha")
    if depth not in _MASKS:
        raise ValueError("nonstandard bit depth given")
    return depth, has_alpha


def _same_class(model: Any, made: Surface) -> Any:
    """`made` as an object of the class of `model`, whose `__init__` is not called."""
    kind: Any = type(model)
    if kind is Surface:
        return made
    result = kind.__new__(kind)
    _graphics.become(result, made)
    return result


def _require_window() -> None:
    if "window" not in started:
        raise error(
            "No convert format has been set, try display.set_mode() or Window.get_surface()."
        )


def _palette(surface: Surface, complaint: str) -> list[Any]:
    colors = _graphics.get_palette(surface)
    if colors is None:
        raise error(complaint)
    return colors


class _Methods:
    def __init__(
        self: Any, size: Any, flags: int = 0, depth: Any = None, masks: Any = None
    ) -> None:
        try:
            width, height = whole_pair(size, "")
        except TypeError:
            raise ValueError("size needs to be (number width, number height)") from None
        if width < 0 or height < 0:
            raise error("Invalid resolution for Surface")
        has_alpha = is_blended = bool(whole(flags) & _SRCALPHA)
        if depth is not None and masks is not None:
            if isinstance(depth, Surface):
                raise ValueError("cannot pass surface for depth and color masks")
            if not hasattr(masks, "__len__") or len(masks) != 4:
                raise ValueError("masks argument must be sequence of four numbers")
            depth, has_alpha = _standard_format(depth, _SRCALPHA if masks[3] else 0)
        elif isinstance(depth, Surface):
            has_alpha = has_alpha or _graphics.has_alpha(depth)
            depth = 32 if has_alpha else depth.get_bitsize()
        elif isinstance(depth, (int, float)):
            depth, has_alpha = _standard_format(depth, flags)
        else:
            depth = 32
        _graphics.become(self, _graphics.new_surface(width, height, depth, has_alpha))
        if has_alpha and not is_blended:
            self.fill((0, 0, 0))
            _graphics.set_alpha(self, 255, False)

    def __repr__(self: Any) -> str:
        key, alpha = self.get_colorkey(), self.get_alpha()
        notes = (f", colorkey={key}" if key else "") + (f", global_alpha={alpha}" if alpha else "")
        return f"<Surface({self.width}x{self.height}x{self.get_bitsize()}{notes})>"

    def get_rect(self: Any, *refused: Any, **attributes: Any) -> Rect:
        if refused:
            raise TypeError("get_rect only accepts keyword arguments")
        rect = Rect(0, 0, self.get_width(), self.get_height())
        for name in attributes:
            setattr(rect, name, attributes[name])
        return rect

    def get_frect(self: Any, *refused: Any, **attributes: Any) -> FRect:
        if refused:
            raise TypeError("get_frect only accepts keyword arguments")
        rect = FRect(0, 0, self.get_width(), self.get_height())
        for name in attributes:
            setattr(rect, name, attributes[name])
        return rect

    def blits(self: Any, blit_sequence: Any, doreturn: int = 1) -> list[Rect] | None:
        if not hasattr(blit_sequence, "__next__") and not hasattr(blit_sequence, "__getitem__"):
            raise ValueError(_NOT_PAIRS)
        blit, rects = Surface.blit, []
        for item in blit_sequence:
            if not isinstance(item, (tuple, list)) or not 2 <= len(item) <= 4:
                raise ValueError(_NOT_PAIRS)
            if not isinstance(item[0], Surface):
                raise TypeError("Source objects must be a surface")
            rects.append(blit(self, *item))
        return rects if doreturn else None

    def fblits(self: Any, blit_sequence: Any, special_flags: int = 0, /) -> None:
        if not isinstance(special_flags, int):
            raise TypeError("The special_flags parameter must be an int")
        if not isinstance(blit_sequence, (tuple, list)) and not hasattr(blit_sequence, "__next__"):
            raise ValueError(_NOT_PAIRS)
        blit = Surface.blit
        for item in blit_sequence:
            if not isinstance(item, tuple) or len(item) != 2:
                raise ValueError("Blit_sequence item should be a tuple of (Surface, dest)")
            source, dest = item
            if not isinstance(source, Surface):
                raise TypeError("Source objects must be a Surface")
            blit(self, source, dest, None, special_flags)

    def copy(self: Any) -> Any:
        return _same_class(self, _graphics.copy(self))

    def __copy__(self: Any) -> Any:
        return self.copy()

    def __deepcopy__(self: Any, memo: Any) -> Any:
        return self.copy()

    def convert(self: Any, like: Any = None, flags: int = 0, /) -> Any:
        if like is None:
            if "display" not in started:
                raise error("cannot convert without format when pygame.display is not initialized")
            _require_window()
            depth, has_alpha = 32, False
        elif isinstance(like, Surface):
            depth, has_alpha = like.get_bitsize(), _graphics.has_alpha(like)
        elif isinstance(like, (int, float)):
            depth, has_alpha = _standard_format(like, flags)
        elif isinstance(like, (tuple, list)) and len(like) == 4:
            bits = (like[0] | like[1] | like[2] | like[3]).bit_length()
            depth, has_alpha = _standard_format(bits, _SRCALPHA if like[3] else 0)
        else:
            raise ValueError("invalid argument specifying new format to convert to")
        made = _graphics.convert(self, depth, has_alpha)
        if not (isinstance(like, Surface) and has_alpha and _graphics.has_alpha(self)):
            _graphics.set_alpha(made, 255, False)
        return _same_class(self, made)

    def convert_alpha(self: Any, like: Any = None, /) -> Any:
        if "display" not in started:
            raise error("cannot convert without pygame.display initialized")
        _require_window()
        return _same_class(self, _graphics.convert(self, 32, True))

    def premul_alpha(self: Any) -> Any:
        if not _graphics.has_alpha(self):
            raise ValueError("source surface to be alpha pre-multiplied must have alpha channel")
        return _same_class(self, _graphics.recolor(self, "premultiply"))

    def premul_alpha_ip(self: Any) -> Any:
        _graphics.place(self, Surface.premul_alpha(self), 0, 0)
        return self

    def scroll(self: Any, dx: int = 0, dy: int = 0, scroll_flag: int = 0) -> None:
        dx, dy, clip = whole(dx), whole(dy), self.get_clip()
        if dx == dy == 0 or not clip:
            return
        if scroll_flag not in (0, 1, 4):
            raise ValueError("Invalid scroll flag")
        width, height = clip.size
        places = [(dx, dy)]
        if scroll_flag == 1:
            dx, dy = dx % width, dy % height
            places = [(x, y) for x in (dx, dx - width) for y in (dy, dy - height)]
        before = _graphics.copy(self)
        if scroll_flag == 4:
            _graphics.put(self, 0, clip)
        for x, y in places:
            shown = clip.move(x, y).clip(clip)
            if shown:
                _graphics.place(self, before, shown.x, shown.y, shown.move(-x, -y))

    def set_alpha(self: Any, value: Any = None, flags: int = 0, /) -> None:
        if value is not None and not hasattr(value, "__int__"):
            raise TypeError("invalid alpha argument")
        alpha = 255 if value is None else max(0, min(int(value), 255))
        is_blended = value is not None and (alpha < 255 or self.get_bitsize() > 8)
        _graphics.set_alpha(self, alpha, is_blended)

    def set_clip(self: Any, *rect: Any) -> None:
        if not rect or (len(rect) == 1 and rect[0] is None):
            rect = (0, 0, *self.get_size())
        _graphics.set_clip(self, to_rect(rect, ValueError("invalid rectstyle object")))

    def subsurface(self: Any, *rect: Any) -> Any:
        area = to_rect(rect, ValueError("invalid rectstyle argument"))
        width, height = self.get_size()
        if area.x < 0 or area.y < 0 or area.right > width or area.bottom > height:
            raise ValueError("subsurface rectangle outside surface area")
        if area.w < 0 or area.h < 0:
            raise error(f"Parameter '{'width' if area.w < 0 else 'height'}' is invalid")
        return _same_class(self, _graphics.subsurface(self, area))

    def get_abs_parent(self: Any) -> Any:
        while (parent := self.get_parent()) is not None:
            self = parent
        return self

    def get_offset(self: Any) -> tuple[int, int]:
        parent = self.get_parent()
        x, y = self.get_abs_offset()
        left, top = (0, 0) if parent is None else parent.get_abs_offset()
        return x - left, y - top

    def get_palette(self: Any) -> tuple[Any, ...]:
        return tuple(_palette(self, "Surface has no palette to get\n"))

    def get_palette_at(self: Any, index: int, /) -> Any:
        colors = _palette(self, "Surface has no palette to set\n")
        if not 0 <= whole(index) < len(colors):
            raise IndexError("index out of bounds")
        return colors[index]

    def set_palette(self: Any, palette: Any, /) -> None:
        if not hasattr(palette, "__len__"):
            raise ValueError("Argument must be a sequence type")
        colors = _palette(self, "Surface colors are not indexed\n")
        colors[: len(palette)] = list(palette)[: len(colors)]
        _graphics.set_palette(self, colors)

    def set_palette_at(self: Any, index: int, color: Any, /) -> None:
        colors = _palette(self, "Surface colors are not indexed\n")
        if not 0 <= whole(index) < len(colors):
            raise IndexError("index out of bounds")
        colors[index] = color
        _graphics.set_palette(self, colors)

    def get_flags(self: Any) -> int:
        flags = 0 if self.get_alpha() is None else _SRCALPHA
        flags |= 0 if self.get_colorkey() is None else 0x1000
        return flags | (0 if self.get_parent() is None else 0x1000000)

    def get_blendmode(self: Any) -> int:
        return int(self.get_alpha() is not None)

    def get_bytesize(self: Any) -> int:
        return (Surface.get_bitsize(self) + 7) // 8

    def get_pitch(self: Any) -> int:
        return (Surface.get_abs_parent(self).get_width() * Surface.get_bytesize(self) + 3) // 4 * 4

    def get_masks(self: Any) -> tuple[int, ...]:
        return (_ALPHA_MASKS if _graphics.has_alpha(self) else _MASKS)[self.get_bitsize()]

    def get_shifts(self: Any) -> tuple[int, ...]:
        return tuple([max((mask & -mask).bit_length() - 1, 0) for mask in self.get_masks()])

    def get_losses(self: Any) -> tuple[int, ...]:
        return tuple([8 - bin(mask).count("1") for mask in self.get_masks()])

    def set_masks(self: Any, color: Any, /) -> None:
        raise TypeError("The surface masks are read-only in SDL2")

    def set_shifts(self: Any, color: Any, /) -> None:
        raise TypeError("The surface shifts are read-only in SDL2")

    def mustlock(self: Any) -> bool:
        return self.get_parent() is not None

    def get_locks(self: Any) -> tuple[Any, ...]:
        return (self,) if self.get_locked() else ()

    def get_view(self: Any, kind: str = "2", /) -> None:
        unsupported("pygame.Surface.get_view")

    def get_buffer(self: Any) -> None:
        unsupported("pygame.Surface.get_buffer")


add_methods(Surface, _Methods)
