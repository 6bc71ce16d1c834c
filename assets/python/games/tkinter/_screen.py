"""Makes one picture of all windows.

The oldest window is the picture. Any other floats over it, under a title bar of ours.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import _host
import pygame
from pygame import draw

from . import _unplaced
from ._borders import Area
from ._fonts import face
from ._node import Node, refresh_all
from ._state import state
from ._toplevel import TopNode

if TYPE_CHECKING:
    from pygame.surface import Surface

TITLE_HEIGHT = 32
_MARGIN = 10
_DESKTOP = (52, 58, 70)


class Screen:
    def __init__(self) -> None:
        self.surface: Surface | None = None
        self.size = (0, 0)
        # From the back to the front.
        self.windows: list[TopNode] = []
        self.title = ""
        self.is_pointer_visible = True
        self.resource_changes = 0


screen = Screen()


def lay_out() -> None:
    if screen.resource_changes != state.resource_changes:
        screen.resource_changes = state.resource_changes
        for root in state.roots:
            refresh_all(root)
    if state.needs_layout:
        state.needs_layout = False
        state.needs_paint = True
        for top in state.tops[:]:
            top.arrange()
    if state.needs_paint:
        _stack()
        if state.unplaced or _unplaced.warned:
            _unplaced.check()


def has_title_bar(top: TopNode) -> bool:
    return top is not screen.windows[0] and not top.is_bare


def outline(top: TopNode) -> Area:
    """The window in the picture, with its menu bar and title bar."""
    above = top.bar_height() + TITLE_HEIGHT * has_title_bar(top)
    return top.origin[0], top.origin[1] - above, top.width, top.height + above


def _stack() -> None:
    shown: list[TopNode] = [top for top in state.tops if top.is_mapped]
    # A root that was made only for a dialog's sake, and left empty, would be in the way.
    shown = [top for top in shown if any(c.top is top for c in top.children)] or shown
    screen.windows = shown[:1] + sorted(shown[1:], key=lambda top: top.height_in_stack)
    if not shown:
        return
    if state.active not in shown:
        screen.windows[-1].focus.take_focus(True)
    sizes = [outline(top)[2:] for top in screen.windows]
    width, height = sizes[0]
    for across, down in sizes[1:]:
        width, height = max(width, across + 2 * _MARGIN), max(height, down + 2 * _MARGIN)
    for top, (across, down) in zip(screen.windows, sizes, strict=True):
        x, y = (width - across) // 2 + top.dragged[0], (height - down) // 2 + top.dragged[1]
        x, y = min(max(x, 60 - across), max(width - 60, 0)), min(max(y, 0), height - 1)
        top.origin = x, y + down - top.height
    for popup in state.popups:
        width = max(width, popup.origin[0] + popup.width)
        height = max(height, popup.origin[1] + popup.height)
    screen.size = width, height


def paint() -> None:
    """Shows the windows, if anything in them has changed."""
    lay_out()
    if not state.needs_paint:
        return
    state.needs_paint = False
    if not screen.windows:
        if screen.surface is not None and not state.roots:
            screen.surface = None
            _host.show(None)
        return
    if screen.surface is None or screen.surface.get_size() != screen.size:
        screen.surface = pygame.Surface(screen.size)
    surface = screen.surface
    surface.set_clip(None)
    surface.fill(_DESKTOP)
    for top in screen.windows:
        if top is not screen.windows[0]:
            _paint_frame(surface, top)
        _paint_tree(surface, top, top.origin, (0, 0, *screen.size))
        if top.bar is not None:
            _paint_tree(surface, top.bar, top.origin, (0, 0, *screen.size))
    for popup in state.popups:
        _paint_tree(surface, popup, popup.origin, (0, 0, *screen.size))
    surface.set_clip(None)
    _host.show(surface)
    if screen.title != screen.windows[0].title:
        screen.title = screen.windows[0].title
        _host.set_title(screen.title)


def show_pointer(node: Any) -> None:
    """Hides the pointer over a widget whose cursor is `none`."""
    while node is not None and not node.values.get("cursor"):
        node = None if node.top is node else node.parent
    is_visible = node is None or node.values["cursor"] != "none"
    if is_visible != screen.is_pointer_visible:
        screen.is_pointer_visible = is_visible
        _host.set_pointer_visible(is_visible)


def _paint_tree(surface: Surface, node: Node, origin: tuple[int, int], clip: Area) -> None:
    x, y = origin[0] + node.x, origin[1] + node.y
    area = x, y, node.width, node.height
    right, bottom = clip[0] + clip[2], clip[1] + clip[3]
    if x >= clip[0] and y >= clip[1] and x + area[2] <= right and y + area[3] <= bottom:
        clip = area
    else:
        left, top = max(x, clip[0]), max(y, clip[1])
        clip = left, top, min(x + area[2], right) - left, min(y + area[3], bottom) - top
        if clip[2] <= 0 or clip[3] <= 0:
            return
    surface.set_clip(clip)
    node.paint(surface, area)
    for child in node.children:
        if child.is_mapped and child.top is not child:
            _paint_tree(surface, child, origin, clip)


def _paint_frame(surface: Surface, top: TopNode) -> None:
    surface.set_clip(None)
    x, y, width, height = outline(top)
    if state.grab is top:
        veil = pygame.Surface(screen.size, pygame.SRCALPHA)
        veil.fill((16, 20, 28, 70))
        surface.blit(veil, (0, 0))
    draw.rect(surface, (96, 104, 120), (x - 1, y - 1, width + 2, height + 2))
    if top.is_bare:
        return
    ink = (255, 255, 255)
    color = (44, 52, 68) if state.active is top else (120, 128, 142)
    draw.rect(surface, color, (x, y, width, TITLE_HEIGHT))
    cx, cy = x + width - TITLE_HEIGHT // 2, y + TITLE_HEIGHT // 2
    draw.line(surface, ink, (cx - 5, cy - 5), (cx + 4, cy + 4), 2)
    draw.line(surface, ink, (cx - 5, cy + 4), (cx + 4, cy - 5), 2)
    font = face("Arial -14 bold")
    title = top.title.replace("\n", " ")
    title = title[: font.fit(title, width - TITLE_HEIGHT - 12)]
    font.draw(surface, title, x + 12, cy - font.linespace // 2, ink)
