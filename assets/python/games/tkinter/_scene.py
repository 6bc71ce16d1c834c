"""The items of one canvas: their order, their tags, and what must be drawn again."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import pygame

from . import _tags
from ._borders import Area
from ._colors import Rgb
from ._items import Bounds, Item
from ._state import state
from ._tcl import TclError, text

if TYPE_CHECKING:
    from pygame.surface import Surface

# A scene of fewer items is drawn whole each time, which leaves no pixels for rewind to store.
# A larger one keeps its picture, and draws only what changed.
_MANY_ITEMS = 400
# With more items than this that outlived a frame, it pays to look for one that hides the rest.
_LASTING_ITEMS = 8
_RIM = 4


class Scene:
    def __init__(self) -> None:
        # From the bottom to the top.
        self.items: dict[int, Item] = {}
        self.tagged: dict[str, dict[int, Item]] = {}
        # Whether `tagged` may be out of that order.
        self.is_shuffled = False
        self.last_id = 0
        self.top_z = 0
        self.current: Item | None = None
        # Where items were and which items changed, since the last picture. None is everywhere.
        self.damage: list[Bounds] | None = None
        self.touched: list[Item] = []
        self.painted_z = self.painted_id = 0
        self.kept: Surface | None = None
        self.kept_for: Any = None

    def find(self, tag: Any) -> list[Item]:
        """The items for an id, a tag or an expression, from the bottom up."""
        if type(tag) is int:
            item = self.items.get(tag)
            return [] if item is None else [item]
        name = text(tag)
        group = self.tagged.get(name)
        if group is not None:
            found = list(group.values())
            if self.is_shuffled and len(found) > 1:
                found.sort(key=_height)
            return found
        if name == "all":
            return list(self.items.values())
        if name == "current":
            return [] if self.current is None else [self.current]
        if name.isdigit() and name.isascii():
            return self.find(int(name))
        if _tags.is_expression(name):
            test = _tags.parse(name)
            return [item for item in self.items.values() if test((*self.tags_of(item), "all"))]
        return []

    def tags_of(self, item: Item) -> tuple[str, ...]:
        return (*item.tags, "current") if item is self.current else item.tags

    def retag(self, item: Item, tags: tuple[str, ...]) -> None:
        tagged = self.tagged
        for tag in item.tags:
            group = tagged.get(tag)
            if group is not None:
                group.pop(item.id, None)
                if not group:
                    del tagged[tag]
        item.tags = tags
        for tag in tags:
            if tag in tagged:
                tagged[tag][item.id] = item
            elif tag != "all" and not tag.isdigit():
                tagged[tag] = {item.id: item}

    def touch(self, item: Item) -> None:
        """Call this before an item changes."""
        damage = self.damage
        if damage is not None and item.z <= self.painted_z:
            damage.append(item.bounds())
            self.touched.append(item)
            if len(damage) > 50 + len(self.items) // 8:
                self.damage = None
        item.cached_bounds = None
        state.needs_paint = True

    def remove(self, item: Item) -> None:
        self.touch(item)
        del self.items[item.id]
        if item.tags:
            self.retag(item, ())
        if item is self.current:
            self.current = None

    def clear(self) -> None:
        self.items = {}
        self.tagged = {}
        self.current = self.damage = None
        self.is_shuffled = False
        state.needs_paint = True

    def restack(self, tag: Any, other: Any, is_above: bool) -> None:
        moved = self.find(tag)
        marks = [] if other is None else self.find(other)
        if other is not None and not marks:
            raise TclError(f'tagOrId "{text(other)}" doesn\'t match any items')
        self.is_shuffled = True
        if is_above and not marks:
            for item in moved:
                self.touch(item)
                self.top_z += 1
                item.z = self.top_z
                self.items[item.id] = self.items.pop(item.id)
        elif moved:
            limit = marks[-1].z + 0.5 if is_above else marks[0].z - 0.5 if marks else 0
            self._insert(moved, limit)

    def _insert(self, moved: list[Item], limit: float) -> None:
        for item in moved:
            del self.items[item.id]
        rest = list(self.items.values())
        order = [item for item in rest if item.z < limit] + moved
        order += [item for item in rest if item.z > limit]
        self.items = {item.id: item for item in order}
        for z, item in enumerate(order, 1):
            item.z = z
        self.damage = None
        state.needs_paint = True

    def paint(self, surface: Surface, area: Area, view: Bounds, background: Rgb) -> None:
        """Draws the part `view` of the scene in `area`."""
        is_large = len(self.items) >= _MANY_ITEMS
        purpose = view, background, state.resource_changes
        if self.damage is None or not is_large or purpose != self.kept_for:
            self.kept, self.kept_for = None, purpose
            pygame.draw.rect(surface, background, area)
            dx, dy = area[0] - view[0], area[1] - view[1]
            for item in self._shown(view):
                if not item.look.is_hidden:
                    item.paint(surface, dx, dy)
        else:
            surface.blit(self._mend(view, background, self.damage), area[:2])
        self.damage = [] if is_large else None
        self.touched = []
        self.painted_z, self.painted_id = self.top_z, self.last_id

    def _shown(self, view: Bounds) -> list[Item]:
        items = list(self.items.values())
        if len(items) > _LASTING_ITEMS and items[_LASTING_ITEMS].z <= self.painted_z:
            inner = _within_rim(view, view)
            for index in range(len(items) - 1, _LASTING_ITEMS, -1):
                if items[index].hides(inner) and not items[index].look.is_hidden:
                    return items[:1] + items[index:]
        return items

    def _mend(self, view: Bounds, background: Rgb, damage: list[Bounds]) -> Surface:
        left, top = view[0], view[1]
        damage += [item.bounds() for item in self.touched if item.z <= self.painted_z]
        if self.kept is None:
            self.kept = pygame.Surface((view[2] - left, view[3] - top))
            damage = [view]
        kept = self.kept
        if damage:
            x1s, y1s, x2s, y2s = zip(*damage, strict=True)
            x1, y1 = max(min(x1s) - 2, left), max(min(y1s) - 2, top)
            x2, y2 = min(max(x2s) + 2, view[2]), min(max(y2s) + 2, view[3])
            if x1 < x2 and y1 < y2:
                kept.set_clip((x1 - left, y1 - top, x2 - x1, y2 - y1))
                kept.fill(background)
                for item in self._within((x1, y1, x2, y2), view):
                    item.paint(kept, -left, -top)
                kept.set_clip(None)
        added = {item.id for item in self.touched if item.z > self.painted_z}
        added.update(range(self.painted_id + 1, self.last_id + 1))
        for item in sorted([self.items[i] for i in added if i in self.items], key=_height):
            if not item.look.is_hidden:
                item.paint(kept, -left, -top)
        return kept

    def _within(self, area: Bounds, view: Bounds) -> list[Item]:
        """The items of the last picture that can be seen in `area`."""
        x1, y1, x2, y2 = area
        inner, found = _within_rim(area, view), []
        for item in reversed(self.items.values()):
            left, top, right, bottom = item.cached_bounds or item.bounds()
            if left <= x2 and right >= x1 and top <= y2 and bottom >= y1:
                if item.z <= self.painted_z and not item.look.is_hidden:
                    found.append(item)
                    if item.hides(inner):
                        break
        return found[::-1]


def _height(item: Item) -> float:
    return item.z


def _within_rim(area: Bounds, view: Bounds) -> Bounds:
    """A program's background is as large as the canvas was asked to be, without its border."""
    left, top = max(area[0], view[0] + _RIM), max(area[1], view[1] + _RIM)
    return left, top, min(area[2], view[2] - _RIM), min(area[3], view[3] - _RIM)
