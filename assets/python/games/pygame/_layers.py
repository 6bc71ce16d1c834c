"""Groups that draw their sprites in layers."""

from typing import Any

from pygame import display
from pygame._groups import AbstractGroup, Sprite, draw_and_list_changes, sprites_in
from pygame.rect import Rect


class LayeredUpdates(AbstractGroup):
    """Draws the lowest layer first, and within a layer the sprite that joined it first."""

    __module__ = "pygame.sprite"

    def __init__(self, *sprites: Any, **options: Any) -> None:
        AbstractGroup.__init__(self)
        self._spritelayers: dict[Any, int] = {}
        self._spritelist: list[Any] = []
        self._default_layer: int = options.get("default_layer", 0)
        self.add(*sprites, **options)

    def _place(self, sprite: Any, layer: int) -> None:
        order, layers = self._spritelist, self._spritelayers
        low, high = 0, len(order)
        while low < high:
            middle = (low + high) // 2
            if layers[order[middle]] > layer:
                high = middle
            else:
                low = middle + 1
        order.insert(low, sprite)
        layers[sprite] = layer
        if hasattr(sprite, "_layer"):
            sprite._layer = layer

    def add_internal(self, sprite: Any, layer: int | None = None) -> None:
        self.spritedict[sprite] = None
        if layer is None and not hasattr(sprite, "layer"):
            sprite._layer = self._default_layer
        self._place(sprite, sprite.layer if layer is None else layer)

    def remove_internal(self, sprite: Any) -> None:
        AbstractGroup.remove_internal(self, sprite)
        self._spritelist.remove(sprite)
        del self._spritelayers[sprite]
        if getattr(sprite, "rect", None) is not None:
            self.lostsprites.append(sprite.rect)

    def add(self, *sprites: Any, **options: Any) -> None:
        for sprite in sprites_in(sprites):
            if not self.has_internal(sprite):
                self.add_internal(sprite, options.get("layer"))
                sprite.add_internal(self)

    def sprites(self) -> list[Any]:
        return self._spritelist.copy()

    def draw(self, surface: Any, bgd: Any = None, special_flags: int = 0) -> list[Rect]:
        return draw_and_list_changes(self, surface, special_flags)

    def change_layer(self, sprite: Any, new_layer: int) -> None:
        self._spritelist.remove(sprite)
        self._place(sprite, new_layer)

    def get_sprites_at(self, pos: Any) -> list[Any]:
        pixel = Rect(pos, (1, 1))
        return [sprite for sprite in self._spritelist if pixel.colliderect(sprite.rect)]

    def get_sprite(self, idx: int) -> Any:
        return self._spritelist[idx]

    def get_top_sprite(self) -> Any:
        return self._spritelist[-1]

    def get_sprites_from_layer(self, layer: int) -> list[Any]:
        return [sprite for sprite in self._spritelist if self._spritelayers[sprite] == layer]

    def remove_sprites_of_layer(self, layer_nr: int) -> list[Any]:
        sprites = self.get_sprites_from_layer(layer_nr)
        self.remove(sprites)
        return sprites

    def layers(self) -> list[int]:
        return sorted(set(self._spritelayers.values()))

    def get_layer_of_sprite(self, sprite: Any) -> int:
        return self._spritelayers.get(sprite, self._default_layer)

    def get_top_layer(self) -> int:
        return self._spritelayers[self._spritelist[-1]]

    def get_bottom_layer(self) -> int:
        return self._spritelayers[self._spritelist[0]]

    def move_to_front(self, sprite: Any) -> None:
        self.change_layer(sprite, self.get_top_layer())

    def move_to_back(self, sprite: Any) -> None:
        self.change_layer(sprite, self.get_bottom_layer() - 1)

    def switch_layer(self, layer1_nr: int, layer2_nr: int) -> None:
        first, second = map(self.get_sprites_from_layer, (layer1_nr, layer2_nr))
        for sprites, layer in ((second, layer1_nr), (first, layer2_nr)):
            for sprite in sprites:
                self.change_layer(sprite, layer)


class DirtySprite(Sprite):
    """A sprite that says when it needs drawing: `dirty` is 0 for no, 1 for once, 2 for always."""

    __module__ = "pygame.sprite"
    _layer = 0

    def __init__(self, *groups: Any) -> None:
        self.dirty = 1
        self.blendmode = 0
        self.source_rect: Rect | None = None
        self._visible = 1
        Sprite.__init__(self, *groups)

    @property
    def visible(self) -> int:
        return self._visible

    @visible.setter
    def visible(self, visible: int) -> None:
        self._visible = visible
        self.dirty = max(self.dirty, 1)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} DirtySprite(in {len(self.groups())} groups)>"


class LayeredDirty(LayeredUpdates):
    """Draws everything once, and after that only the areas where a `DirtySprite` changed."""

    __module__ = "pygame.sprite"

    def __init__(self, *sprites: Any, **options: Any) -> None:
        LayeredUpdates.__init__(self, *sprites, **options)
        self._default_layer = options.get("_default_layer", self._default_layer)
        self._use_update: bool = options.get("_use_update", False)
        self._clip: Rect | None = None
        self._bgd: Any = None

    def add_internal(self, sprite: Any, layer: int | None = None) -> None:
        sprite.dirty = max(sprite.dirty, 1)
        if not isinstance(sprite, DirtySprite):
            raise TypeError("a LayeredDirty holds only DirtySprites")
        LayeredUpdates.add_internal(self, sprite, layer)

    def change_layer(self, sprite: Any, new_layer: int) -> None:
        LayeredUpdates.change_layer(self, sprite, new_layer)
        sprite.dirty = max(sprite.dirty, 1)

    def _changed_areas(self, limit: Rect) -> list[Rect]:
        """Areas that do not overlap, so that nothing translucent is drawn twice."""
        areas = self.lostsprites
        for sprite in self._spritelist:
            if not sprite.dirty:
                continue
            now = Rect(sprite.rect.topleft, (sprite.source_rect or sprite.rect).size)
            before = self.spritedict[sprite]
            for area in [now] if before is None else [now, before]:
                while (touched := area.collidelist(areas)) >= 0:
                    area = area.union(areas.pop(touched))
                areas.append(area.clip(limit))
        return areas

    def draw(self, surface: Any, bgd: Any = None, special_flags: int | None = None) -> list[Rect]:
        if bgd is not None:
            self._bgd = bgd
        outer_clip = surface.get_clip()
        limit = Rect(self._clip or outer_clip)
        areas = self._changed_areas(limit) if self._use_update else [limit]
        surface.set_clip(limit)
        if self._bgd is not None:
            for area in areas:
                surface.blit(self._bgd, area, area, special_flags or 0)
        for sprite in self._spritelist:
            flags = sprite.blendmode if special_flags is None else special_flags
            picture = (sprite.image, sprite.rect, sprite.source_rect, flags)
            if sprite.visible and (sprite.dirty or not self._use_update):
                self.spritedict[sprite] = surface.blit(*picture)
            elif sprite.visible:
                for index in sprite.rect.collidelistall(areas):
                    surface.set_clip(areas[index].clip(limit))
                    surface.blit(*picture)
                surface.set_clip(limit)
            if sprite.dirty == 1 and self._use_update:
                sprite.dirty = 0
        surface.set_clip(outer_clip)
        self._use_update = True
        self.lostsprites = []
        return areas

    def clear(self, surface: Any, bgd: Any) -> None:
        self._bgd = bgd

    def repaint_rect(self, screen_rect: Any) -> None:
        self.lostsprites.append(Rect(screen_rect).clip(self._clip or screen_rect))

    def set_clip(self, screen_rect: Any = None) -> None:
        self._clip = Rect((0, 0), display.get_window_size()) if screen_rect is None else screen_rect
        self._use_update = False

    def get_clip(self) -> Rect | None:
        return self._clip

    def set_timing_threshold(self, time_ms: float) -> None:
        """Drawing takes no time on the virtual clock, so no threshold is ever passed."""
        if not isinstance(time_ms, (int, float)):
            raise TypeError(f"Expected numeric value, got {type(time_ms).__name__} instead")

    set_timing_treshold = set_timing_threshold
