"""Photo images."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import _host
import pygame
import pygame.image
import pygame.transform
from _machine import unsupported

from ._colors import color
from ._state import state
from ._tcl import TclError, flatten, integer, merge, text, words

if TYPE_CHECKING:
    from pygame.surface import Surface


class Photo:
    """The pixels of an image. Images of one file share a surface until one is drawn on."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.show(_blank(0, 0))

    def show(self, surface: Surface) -> None:
        self.surface = surface
        self.width, self.height = surface.get_size()
        self.is_shared = True
        self._is_opaque: bool | None = None

    def changed(self) -> None:
        self._is_opaque = None
        state.resource_changes += 1
        state.needs_paint = True

    def edit(self, width: int, height: int) -> Surface:
        """A surface of its own, with the present pixels, at this size."""
        if self.is_shared or (width, height) != (self.width, self.height):
            own = _blank(width, height)
            own.blit(self.surface, (0, 0))
            self.show(own)
            self.is_shared = False
        self.changed()
        return self.surface

    def is_opaque(self) -> bool:
        if self._is_opaque is None:
            solid = pygame.mask.from_surface(self.surface, 254).count()
            self._is_opaque = solid == self.width * self.height
        return self._is_opaque


# Only images whose names the program knows are kept here, so that the others can be freed.
_named: dict[str, Photo] = {}
_files: dict[str, Surface] = {}
_MAX_KEPT_PIXELS = 4_000_000


def _blank(width: int, height: int) -> Surface:
    return pygame.Surface((width, height), pygame.SRCALPHA)


def photo(value: Any) -> Photo | None:
    """The photo for an `image` option: a `PhotoImage`, its name, or nothing."""
    if isinstance(value, Image):
        return value._photo
    name = text(value)
    if name and name not in _named:
        raise TclError(f'image "{name}" doesn\'t exist')
    return _named.get(name)


def name_of(image: Photo | None) -> str:
    if image is None:
        return ""
    _named[image.name] = image
    return image.name


def _decode(source: Any, failure: str) -> Surface:
    try:
        return pygame.image.load(source)
    except pygame.error:
        raise TclError(failure) from None


def _load_file(path: str, form: str) -> Surface:
    if path not in _files:
        if _host.read_file(path) is None:
            raise TclError(f'couldn\'t open "{path}": no such file or directory')
        if (
            sum([kept.get_width() * kept.get_height() for kept in _files.values()])
            > _MAX_KEPT_PIXELS
        ):
            _files.clear()
        _files[path] = _decode(path, f'couldn\'t recognize data in image file "{path}"')
    options = words(form)
    if "-index" not in options[:-1]:
        return _files[path]
    from ._gif import frames

    index = integer(options[options.index("-index") + 1])
    animation = frames(_host.read_file(path) or b"")
    if not 0 <= index < len(animation):
        raise TclError("no image data for this index")
    return animation[index].over(None)


def _load_data(data: str | bytes) -> Surface:
    import base64
    import io

    failure = "couldn't recognize image data"
    content = data.encode() if isinstance(data, str) else data
    if not content.startswith((b"\x89PNG", b"GIF8", b"P6", b"P5")):
        try:
            content = base64.b64decode(content)
        except ValueError:
            raise TclError(failure) from None
    return _decode(io.BytesIO(content), failure)


class Image:
    _count = 0

    def __init__(self, name: str | None, master: Any) -> None:
        if master is None:
            state.root("create image")
        Image._count += not name
        self.name = name or f"pyimage{Image._count}"
        self._photo = _named.get(self.name) or Photo(self.name)
        if name:
            _named[name] = self._photo

    def __str__(self) -> str:
        return name_of(self._photo)

    def width(self) -> int:
        return self._photo.width

    def height(self) -> int:
        return self._photo.height

    def type(self) -> str:
        return "photo"


class BitmapImage(Image):
    def __init__(self, *args: Any, **options: Any) -> None:
        unsupported("tkinter.BitmapImage")


class PhotoImage(Image):
    def __init__(
        self, name: str | None = None, cnf: Any = None, master: Any = None, **options: Any
    ) -> None:
        super().__init__(name, master)
        self._options: dict[str, Any] = {"data": "", "format": "", "file": "", "gamma": 1.0}
        self._options.update(height=0, palette="", width=0)
        self._apply(merge(cnf, options))

    def _apply(self, options: dict[str, Any]) -> None:
        for key in options:
            if key not in self._options:
                raise TclError(f'unknown option "-{key}"')
        self._options.update(options)
        image = self._photo
        if options.get("file"):
            image.show(_load_file(text(options["file"]), self._options["format"]))
        elif options.get("data"):
            image.show(_load_data(options["data"]))
        size = self._size_for(0, 0)
        if size != (image.width, image.height):
            image.edit(*size)

    def _size_for(self, right: int, bottom: int) -> tuple[int, int]:
        """An image grows to hold what is put in it, unless it was given a size."""
        width, height = integer(self._options["width"]), integer(self._options["height"])
        return width or max(self._photo.width, right), height or max(self._photo.height, bottom)

    def configure(self, **options: Any) -> None:
        self._apply(merge(None, options))
        self._photo.changed()
        state.needs_layout = True

    config = configure

    def __setitem__(self, key: str, value: Any) -> None:
        PhotoImage.configure(self, **{key: value})

    def cget(self, option: str) -> str:
        if option not in self._options:
            raise TclError(f'unknown option "-{option}"')
        return text(self._options[option])

    __getitem__ = cget

    def _derived(self, surface: Surface) -> PhotoImage:
        image = PhotoImage(master=self)
        image._photo.show(surface)
        return image

    def blank(self) -> None:
        self._photo.edit(self._photo.width, self._photo.height).fill((0, 0, 0, 0))

    def copy(self) -> PhotoImage:
        return self._derived(self._photo.surface.copy())

    def zoom(self, x: int, y: int | str = "") -> PhotoImage:
        across, down = integer(x), integer(x if y == "" else y)
        if across <= 0 or down <= 0:
            raise TclError("value(s) for the -zoom option must be positive")
        return self._derived(_zoom(self._photo.surface, across, down))

    def subsample(self, x: int, y: int | str = "") -> PhotoImage:
        across, down = integer(x), integer(x if y == "" else y)
        return self._derived(_subsample(self._photo.surface, across, down))

    def _pixel(self, x: int, y: int, command: str) -> tuple[int, int]:
        x, y = integer(x), integer(y)
        if not (0 <= x < self._photo.width and 0 <= y < self._photo.height):
            raise TclError(f"{self.name} {command}: coordinates out of range")
        return x, y

    def get(self, x: int, y: int) -> tuple[int, int, int]:
        found = self._photo.surface.get_at(self._pixel(x, y, "get"))
        return found.r, found.g, found.b

    def transparency_get(self, x: int, y: int) -> bool:
        return bool(self._photo.surface.get_at(self._pixel(x, y, "transparency get")).a == 0)

    def transparency_set(self, x: int, y: int, boolean: bool) -> None:
        at = self._pixel(x, y, "transparency set")
        surface = self._photo.edit(self._photo.width, self._photo.height)
        found = surface.get_at(at)
        surface.set_at(at, (found.r, found.g, found.b, 0 if boolean else 255))

    def put(self, data: Any, to: Any = None) -> None:
        rows = [[color(name) for name in words(row)] for row in words(data)]
        if not rows or not rows[0]:
            return
        if any(len(row) != len(rows[0]) for row in rows):
            raise TclError("all elements of color list must have the same number of elements")
        place = [integer(part) for part in flatten(to or (0, 0)) if part != "-to"]
        area = _target(place, len(rows[0]), len(rows), "-to")
        surface = self._photo.edit(*self._size_for(area[0] + area[2], area[1] + area[3]))
        if len(rows) == len(rows[0]) == 1:
            surface.fill(rows[0][0], area)
            return
        tile = _blank(len(rows[0]), len(rows))
        for y, row in enumerate(rows):
            for x, rgb in enumerate(row):
                tile.set_at((x, y), rgb)
        _tile(surface, tile, area)

    def _copy_from(self, source: Any, arguments: list[Any]) -> None:
        """Tcl's `copy`, with which programs cut up sheets of sprites."""
        options: dict[str, list[Any]] = {}
        for argument in arguments:
            if text(argument).startswith("-") and text(argument)[1:2].isalpha():
                values = options[argument] = []
            elif options:
                values.append(argument)
        numbers = {
            key: [integer(value) for value in options.get(key, [])]
            for key in ("-from", "-to", "-zoom", "-subsample")
        }
        image = photo(source) or self._photo
        corner = numbers["-from"] or [0, 0]
        cut = _target(corner, image.width - corner[0], image.height - corner[1], "-from")
        if cut[0] + cut[2] > image.width or cut[1] + cut[3] > image.height or min(cut) < 0:
            raise TclError("coordinates for -from option extend outside source image")
        part = image.surface.subsurface(cut).copy()
        part = _subsample(part, *((numbers["-subsample"] or [1]) * 2)[:2])
        part = _zoom(part, *((numbers["-zoom"] or [1]) * 2)[:2])
        area = _target(numbers["-to"] or [0, 0], part.get_width(), part.get_height(), "-to")
        size = area[0] + area[2], area[1] + area[3]
        surface = self._photo.edit(*(size if "-shrink" in options else self._size_for(*size)))
        if options.get("-compositingrule") == ["set"]:
            surface.fill((0, 0, 0, 0), area)
        _tile(surface, part, area)

    @property
    def tk(self) -> Any:
        return state.root("use an image").tk

    def write(self, filename: str, format: Any = None, from_coords: Any = None) -> None:
        surface = self._photo.surface
        if from_coords:
            x, y = from_coords[:2]
            size = self._photo.width - x, self._photo.height - y
            surface = surface.subsurface(_target(list(from_coords), *size, "-from"))
        pygame.image.save(surface, filename)


def _target(place: list[int], width: int, height: int, option: str) -> tuple[int, int, int, int]:
    """A rectangle from two corners, or from one corner and a size."""
    if min(place) < 0:
        raise TclError(f"value(s) for the {option} option must be non-negative")
    if len(place) == 4:
        x1, y1, x2, y2 = place
        return min(x1, x2), min(y1, y2), abs(x2 - x1), abs(y2 - y1)
    return place[0], place[-1], width, height


def _tile(surface: Surface, tile: Surface, area: tuple[int, int, int, int]) -> None:
    left, top, width, height = area
    surface.set_clip(area)
    for y in range(top, top + height, tile.get_height() or 1):
        for x in range(left, left + width, tile.get_width() or 1):
            surface.blit(tile, (x, y))
    surface.set_clip(None)


def _zoom(surface: Surface, across: int, down: int) -> Surface:
    width, height = surface.get_size()
    return pygame.transform.scale(surface, (width * across, height * down))


def _subsample(surface: Surface, across: int, down: int) -> Surface:
    """Every nth pixel from the first, or from the last if the step is negative."""
    if across == 0 or down == 0:
        return _blank(0, 0)
    surface = pygame.transform.flip(surface, across < 0, down < 0)
    across, down = abs(across), abs(down)
    width, height = -(-surface.get_width() // across), -(-surface.get_height() // down)
    # Scaling takes the middle pixel of each block, so the first one is moved there.
    padded = _blank(width * across, height * down)
    padded.blit(surface, (across // 2, down // 2))
    return pygame.transform.scale(padded, (width, height))


def image_names() -> tuple[str, ...]:
    return tuple(_named)


def image_types() -> tuple[str, ...]:
    return "photo", "bitmap"
