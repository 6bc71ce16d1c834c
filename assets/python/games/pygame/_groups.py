"""Sprites, and the plain groups that hold them."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from pygame.rect import Rect


def _flatten(things: "Iterable[Any]", mark: str) -> list[Any]:
    """The sprites or groups, known by their attribute `mark`, in nested lists of them."""
    found = []
    for thing in things:
        if hasattr(thing, mark):
            found.append(thing)
        elif isinstance(thing, str):
            raise TypeError("a string is not a sprite or a group")
        else:
            found += _flatten(thing, mark)
    return found


def sprites_in(things: "Iterable[Any]") -> list[Any]:
    """The sprites in nested lists and groups. What is neither is taken for a sprite."""
    found = []
    for thing in things:
        if isinstance(thing, (Sprite, str)) or not hasattr(thing, "__iter__"):
            found.append(thing)
        else:
            found += sprites_in(thing)
    return found


class Sprite:
    """A thing in a game, with an `image`, a `rect` and the groups that it belongs to."""

    __module__ = "pygame.sprite"

    image: Any = None
    rect: Any = None
    _layer: int

    def __init__(self, *groups: Any) -> None:
        # pygame's name, which its error shows when a subclass forgets to call this.
        self.__g: dict[AbstractGroup, None] = {}
        if groups:
            self.add(*groups)

    def add(self, *groups: Any) -> None:
        for group in _flatten(groups, "_spritegroup"):
            if group not in self.__g:
                group.add_internal(self)
                self.add_internal(group)

    def remove(self, *groups: Any) -> None:
        for group in _flatten(groups, "_spritegroup"):
            if group in self.__g:
                group.remove_internal(self)
                self.remove_internal(group)

    def add_internal(self, group: "AbstractGroup") -> None:
        self.__g[group] = None

    def remove_internal(self, group: "AbstractGroup") -> None:
        del self.__g[group]

    def update(self, *args: Any, **kwargs: Any) -> None:
        """Does nothing, until a subclass says what to do in each frame."""

    def kill(self) -> None:
        groups, self.__g = self.__g, {}
        for group in groups:
            group.remove_internal(self)

    def groups(self) -> list["AbstractGroup"]:
        return list(self.__g)

    def alive(self) -> bool:
        return len(self.__g) > 0

    @property
    def layer(self) -> int:
        return self._layer

    @layer.setter
    def layer(self, layer: int) -> None:
        if self.alive():
            raise AttributeError(
                "Can't set layer directly after adding to group. "
                "Use group.change_layer(sprite, new_layer) instead."
            )
        self._layer = layer

    def __repr__(self) -> str:
        return f"<{type(self).__name__} Sprite(in {len(self.__g)} groups)>"


class AbstractGroup:
    """Sprites, in the order in which they were added."""

    __module__ = "pygame.sprite"
    _spritegroup = True

    def __init__(self) -> None:
        # Where each sprite was last drawn, and where those were that have left since.
        self.spritedict: dict[Any, Rect | None] = {}
        self.lostsprites: list[Rect] = []

    def __class_getitem__(cls, item: object) -> type:
        return cls

    def sprites(self) -> list[Any]:
        return list(self.spritedict)

    def add_internal(self, sprite: Any, layer: int | None = None) -> None:
        self.spritedict[sprite] = None

    def remove_internal(self, sprite: Any) -> None:
        drawn = self.spritedict.pop(sprite)
        if drawn:
            self.lostsprites.append(drawn)

    def has_internal(self, sprite: Any) -> bool:
        return sprite in self.spritedict

    def add(self, *sprites: Any) -> None:
        for sprite in sprites_in(sprites):
            if not self.has_internal(sprite):
                self.add_internal(sprite)
                sprite.add_internal(self)

    def remove(self, *sprites: Any) -> None:
        for sprite in sprites_in(sprites):
            if self.has_internal(sprite):
                self.remove_internal(sprite)
                sprite.remove_internal(self)

    def has(self, *sprites: Any) -> bool:
        wanted = sprites_in(sprites)
        for sprite in wanted:
            if not self.has_internal(sprite):
                return False
        return len(wanted) > 0

    def empty(self) -> None:
        AbstractGroup.remove(self, self.sprites())

    def copy(self) -> "AbstractGroup":
        kind: Any = type(self)
        copy: AbstractGroup = kind(self.sprites())
        return copy

    def update(self, *args: Any, **kwargs: Any) -> None:
        if args or kwargs:
            for sprite in self.sprites():
                sprite.update(*args, **kwargs)
        else:
            # A plain call is quicker, and this loop runs for every sprite in every frame.
            for sprite in self.sprites():
                sprite.update()

    def draw(self, surface: Any, bgd: Any = None, special_flags: int = 0) -> "list[Rect]":
        drawn = self.spritedict
        for sprite in self.sprites():
            drawn[sprite] = surface.blit(sprite.image, sprite.rect, None, special_flags)
        self.lostsprites = []
        return []

    def clear(self, surface: Any, bgd: Any) -> None:
        for area in [*self.lostsprites, *self.spritedict.values()]:
            if area and callable(bgd):
                bgd(surface, area)
            elif area:
                surface.blit(bgd, area, area)

    def __iter__(self) -> "Iterator[Any]":
        return iter(self.sprites())

    def __contains__(self, sprite: Any) -> bool:
        return self.has(sprite)

    def __len__(self) -> int:
        return len(self.spritedict)

    def __repr__(self) -> str:
        return f"<{type(self).__name__}({len(self)} sprites)>"


class Group(AbstractGroup):
    __module__ = "pygame.sprite"

    def __init__(self, *sprites: Any) -> None:
        AbstractGroup.__init__(self)
        self.add(*sprites)


def draw_and_list_changes(group: AbstractGroup, surface: Any, flags: int) -> "list[Rect]":
    changes, group.lostsprites = group.lostsprites, []
    for sprite in group.sprites():
        before = group.spritedict[sprite]
        now = group.spritedict[sprite] = surface.blit(sprite.image, sprite.rect, None, flags)
        if not before:
            changes.append(now)
        elif now.colliderect(before):
            changes.append(now.union(before))
        else:
            changes += (now, before)
    return changes


class RenderUpdates(Group):
    """A group whose `draw` returns the areas that changed."""

    __module__ = "pygame.sprite"

    def draw(self, surface: Any, bgd: Any = None, special_flags: int = 0) -> "list[Rect]":
        return draw_and_list_changes(self, surface, special_flags)


class GroupSingle(AbstractGroup):
    """A group that holds only the sprite that was added last."""

    __module__ = "pygame.sprite"

    def __init__(self, sprite: Any = None) -> None:
        AbstractGroup.__init__(self)
        if sprite is not None:
            self.add(sprite)

    def add_internal(self, sprite: Any, layer: int | None = None) -> None:
        self.empty()
        self.spritedict[sprite] = None

    @property
    def sprite(self) -> Any:
        for sprite in self.spritedict:
            return sprite
        return None

    @sprite.setter
    def sprite(self, sprite: Any) -> None:
        self.add(sprite)
