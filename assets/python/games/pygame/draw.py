"""Shapes. All but `flood_fill` are native."""

from typing import Any

import _graphics
from _graphics import aacircle as aacircle
from _graphics import aaline as aaline
from _graphics import aalines as aalines
from _graphics import arc as arc
from _graphics import circle as circle
from _graphics import ellipse as ellipse
from _graphics import line as line
from _graphics import lines as lines
from _graphics import polygon as polygon
from _graphics import rect as rect
from pygame.base import whole_pair
from pygame.rect import Rect
from pygame.surface import Surface, require_surface


def flood_fill(surface: Surface, color: Any, start_pos: Any) -> Rect:
    mapped = None if isinstance(color, Surface) else require_surface(surface).map_rgb(color)
    x, y = whole_pair(start_pos, "invalid start_pos argument")
    if not surface.get_clip().collidepoint(x, y) or surface.get_at_mapped((x, y)) == mapped:
        return Rect(x, y, 0, 0)
    mask = _graphics.flooded_pixels(surface, x, y)
    _graphics.paint_mask(surface, mask, 0, 0, color)
    return _graphics.mask_shapes(mask)[0][1]
