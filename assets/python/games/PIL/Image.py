"""Pictures. Whatever its mode, an image holds a surface with alpha."""

from __future__ import annotations

import io
from math import ceil, cos, floor, radians, sin
from typing import TYPE_CHECKING, Any

import _host
import pygame
from _machine import unsupported
from pygame import image as image_files
from pygame import transform

from . import UnidentifiedImageError
from .ImageColor import _for_mode, _rgba

if TYPE_CHECKING:
    from pygame.surface import Surface

NEAREST, LANCZOS, BILINEAR, BICUBIC, BOX, HAMMING = range(6)
# Pillow 10 dropped this name, which most books still use.
ANTIALIAS = LANCZOS
FLIP_LEFT_RIGHT, FLIP_TOP_BOTTOM, ROTATE_90, ROTATE_180, ROTATE_270, TRANSPOSE, TRANSVERSE = range(
    7
)


class Resampling:
    NEAREST, LANCZOS, BILINEAR, BICUBIC, BOX, HAMMING = range(6)


class Transpose:
    FLIP_LEFT_RIGHT, FLIP_TOP_BOTTOM, ROTATE_90, ROTATE_180, ROTATE_270 = range(5)
    TRANSPOSE, TRANSVERSE = 5, 6


_MODES = ("1", "L", "LA", "P", "RGB", "RGBA")
_FORMATS = {b"\x89P": "PNG", b"GI": "GIF", b"\xff\xd8": "JPEG", b"BM": "BMP", b"RI": "WEBP"}
_PNG_MODES = {b"\0": "L", b"\2": "RGB", b"\3": "P", b"\4": "LA", b"\6": "RGBA"}
_LACKING = (
    "effect_spread entropy frombytes getbands getcolors getexif getextrema getpalette "
    "getprojection histogram putpalette quantize remap_palette show tobitmap transform"
).split()


def _blank(size: Any, color: Any = (0, 0, 0, 0)) -> Surface:
    surface = pygame.Surface(size, pygame.SRCALPHA)
    surface.fill(color)
    return surface


def _overwrite(target: Surface, source: Surface, at: tuple[int, int]) -> None:
    """Copies pixels with their alpha, where a blit would blend them."""
    pygame.draw.rect(target, (0, 0, 0, 0), (at, source.get_size()))
    target.blit(source, at, None, pygame.BLEND_RGBA_ADD)


def _whole(size: Any) -> tuple[int, int]:
    for side in size:
        if isinstance(side, float):
            raise TypeError("'float' object cannot be interpreted as an integer")
    width, height = size
    return width, height


class Image:
    format: str | None = None
    filename = ""

    def __init__(self, surface: Surface | None = None, mode: str = "") -> None:
        self._surface = _blank((0, 0)) if surface is None else surface
        self.mode = mode
        self.info: dict[str, Any] = {}
        self._frames: list[Any] = []
        # What the next frame of an animation is drawn over.
        self._under: Surface | None = None
        self._frame = 0

    def __repr__(self) -> str:
        return f"<PIL.Image.Image image mode={self.mode} size={self.width}x{self.height}>"

    def __getattr__(self, name: str) -> Any:
        if name in _LACKING:
            unsupported("PIL.Image.Image." + name)
        raise AttributeError(f"'Image' object has no attribute '{name}'")

    def __enter__(self) -> Image:
        return self

    def __exit__(self, *details: object) -> None:
        pass

    def close(self) -> None:
        """The file was read whole when it was opened."""

    verify = close

    @property
    def size(self) -> tuple[int, int]:
        return self._surface.get_size()

    @property
    def width(self) -> int:
        return self.size[0]

    @property
    def height(self) -> int:
        return self.size[1]

    @property
    def n_frames(self) -> int:
        return len(self._frames) or 1

    @property
    def is_animated(self) -> bool:
        return self.n_frames > 1

    def tell(self) -> int:
        return self._frame

    def seek(self, frame: int) -> None:
        if not 0 <= frame < self.n_frames:
            raise EOFError("attempt to seek outside sequence")
        if frame < self._frame:
            self._frame, self._under = -1, None
        while self._frame < frame:
            self._frame += 1
            shown = self._frames[self._frame]
            self._surface, self.info["duration"] = shown.over(self._under), shown.duration
            if shown.disposal != 3:
                self._under = self._surface.copy()
                if shown.disposal == 2:
                    self._under.fill((0, 0, 0, 0), (shown.corner, shown.size))
        if self.mode == "P" and frame > 0:
            self.mode = "RGBA"

    def _like(self, surface: Surface) -> Image:
        return Image(surface, self.mode)

    def _ground(self, size: Any, color: Any = None) -> Surface:
        """What lies where the picture does not: black, or clear if it can be."""
        if color is None:
            return _blank(size, (0, 0, 0, 0 if self.mode in ("RGBA", "LA", "P") else 255))
        return _blank(size, _rgba(color, self.mode))

    def copy(self) -> Image:
        return self._like(self._surface.copy())

    def convert(self, mode: str | None = None, *args: Any, **options: Any) -> Image:
        mode = mode or ("RGBA" if self.mode == "P" else self.mode)
        if mode not in _MODES:
            raise ValueError(f"conversion from {self.mode} to {mode} not supported")
        surface = transform.grayscale(self._surface) if mode[0] in "L1" else self._surface.copy()
        if mode in ("RGB", "L", "1"):
            surface.fill((0, 0, 0, 255), None, pygame.BLEND_RGBA_MAX)
        image = Image(surface, mode)
        return image.point(lambda level: 255 * (level > 127)) if mode == "1" else image

    def resize(
        self, size: Any, resample: int | None = None, box: Any = None, **options: Any
    ) -> Image:
        width, height = _whole(size)
        if width <= 0 or height <= 0:
            raise ValueError("height and width must be > 0")
        source = self._surface if box is None else self.crop(box)._surface
        if resample == NEAREST or self.mode in ("P", "1"):
            return self._like(transform.scale(source, (width, height)))
        return self._like(transform.smoothscale(source, (width, height)))

    def reduce(self, factor: Any) -> Image:
        across, down = (factor, factor) if isinstance(factor, int) else factor
        return self.resize((ceil(self.width / across), ceil(self.height / down)))

    def thumbnail(self, size: Any, resample: int | None = None, **options: Any) -> None:
        scale = min(floor(size[0]) / self.width, floor(size[1]) / self.height)
        if scale < 1:
            fitted = [max(int(side * scale + 0.5), 1) for side in self.size]
            self._surface = self.resize(fitted, resample)._surface

    def crop(self, box: Any = None) -> Image:
        left, top, right, bottom = [round(edge) for edge in box or (0, 0, *self.size)]
        if right < left:
            raise ValueError("Coordinate 'right' is less than 'left'")
        if bottom < top:
            raise ValueError("Coordinate 'lower' is less than 'upper'")
        surface = self._ground((right - left, bottom - top))
        _overwrite(surface, self._surface, (-left, -top))
        return self._like(surface)

    def transpose(self, method: int) -> Image:
        if method not in range(7):
            raise ValueError("No such transpose operation")
        turned = transform.rotate(self._surface, (0, 0, 90, 180, 270, 90, 270)[method])
        flips_down = method in (FLIP_TOP_BOTTOM, TRANSPOSE, TRANSVERSE)
        return self._like(transform.flip(turned, method == FLIP_LEFT_RIGHT, flips_down))

    def rotate(
        self,
        angle: float,
        resample: int = NEAREST,
        expand: Any = False,
        center: Any = None,
        translate: Any = None,
        fillcolor: Any = None,
    ) -> Image:
        angle %= 360
        width, height = self.size
        c, s = round(cos(radians(angle)), 15), round(sin(radians(angle)), 15)
        if expand and angle % 90 == 0:
            width, height = (height, width) if angle % 180 else (width, height)
        elif expand:
            across, down = abs(width * c) + abs(height * s), abs(width * s) + abs(height * c)
            width = ceil((width + across) / 2) - floor((width - across) / 2)
            height = ceil((height + down) / 2) - floor((height - down) / 2)
        if resample == NEAREST or angle % 90 == 0:
            turned = transform.rotate(self._surface, angle)
        else:
            turned = transform.rotozoom(self._surface, angle, 1)
        x, y = (width - turned.get_width()) / 2, (height - turned.get_height()) / 2
        if center is not None:
            dx, dy = self.width / 2 - center[0], self.height / 2 - center[1]
            x, y = x + dx * c + dy * s - dx, y + dy * c - dx * s - dy
        shift = translate or (0, 0)
        surface = self._ground((width, height), fillcolor)
        surface.blit(turned, (round(x + shift[0]), round(y + shift[1])))
        return self._like(surface)

    def paste(self, im: Any, box: Any = None, mask: Image | None = None) -> None:
        if isinstance(box, Image):
            box, mask = None, box
        box = box or (0, 0)
        at = _whole(box[:2])
        size = (box[2] - box[0], box[3] - box[1]) if len(box) == 4 else None
        if not isinstance(im, Image):
            if size is None and mask is None:
                raise ValueError("cannot determine region size; use 4-item box")
            im = new(self.mode, mask.size if mask else size, im)
        if size not in (None, im.size) or (mask is not None and mask.size != im.size):
            raise ValueError("images do not match")
        source = im.convert(self.mode)
        if mask is None:
            _overwrite(self._surface, source._surface, at)
            return
        if mask.mode not in ("1", "L", "LA", "RGBA"):
            raise ValueError("bad transparency mask")
        source.putalpha(mask.getchannel("A") if "A" in mask.mode else mask)
        self._surface.blit(source._surface, at)

    def alpha_composite(self, im: Image, dest: Any = (0, 0), source: Any = (0, 0)) -> None:
        box = source if len(source) == 4 else (*source, *im.size)
        self._surface.blit(im.crop(box)._surface, _whole(dest))

    def _bytes(self) -> bytearray:
        return bytearray(image_files.tobytes(self._surface, "RGBA"))

    def _from_bytes(self, pixels: bytearray) -> Surface:
        return image_files.frombytes(bytes(pixels), self.size, "RGBA")

    def getchannel(self, channel: int | str) -> Image:
        band = self.mode[channel] if isinstance(channel, int) else channel
        if band not in self.mode:
            raise ValueError(f'The image has no channel "{channel}"')
        pixels = self._bytes()
        levels = pixels[max("RGBA".find(band), 0) :: 4]
        pixels[0::4] = pixels[1::4] = pixels[2::4] = levels
        pixels[3::4] = b"\xff" * len(levels)
        return Image(self._from_bytes(pixels), "L")

    def split(self) -> tuple[Image, ...]:
        return tuple([self.getchannel(band) for band in self.mode])

    def putalpha(self, alpha: Image | int) -> None:
        pixels = self._bytes()
        count = len(pixels) // 4
        pixels[3::4] = alpha._bytes()[::4] if isinstance(alpha, Image) else bytes([alpha]) * count
        self._surface, self.mode = self._from_bytes(pixels), "LA" if "L" in self.mode else "RGBA"

    def point(self, lut: Any, mode: str | None = None) -> Image:
        levels = [lut(level) for level in range(256)] if callable(lut) else lut[:256]
        table = bytes([min(max(round(level), 0), 255) for level in levels])
        image = self._like(self._from_bytes(bytearray([table[n] for n in self._bytes()])))
        if "A" not in self.mode:
            image._surface.fill((0, 0, 0, 255), None, pygame.BLEND_RGBA_MAX)
        return image

    def filter(self, filter: Any) -> Image:
        return self._like(filter.apply(self._surface))

    def getbbox(self) -> tuple[int, int, int, int] | None:
        surface = self._surface
        if self.mode not in ("RGBA", "LA", "P"):
            pixels = self._bytes()
            pixels[3::4] = bytes(map(max, pixels[0::4], pixels[1::4], pixels[2::4]))
            surface = self._from_bytes(pixels)
        area = surface.get_bounding_rect()
        return (area.left, area.top, area.right, area.bottom) if area.width else None

    def _within(self, xy: Any) -> tuple[int, int]:
        x, y = int(xy[0]), int(xy[1])
        if not (-self.width <= x < self.width and -self.height <= y < self.height):
            raise IndexError("image index out of range")
        return x % self.width, y % self.height

    def getpixel(self, xy: Any) -> Any:
        if self.mode == "P":
            unsupported("PIL.Image.Image.getpixel of an image with a palette")
        return _for_mode(self._surface.get_at(self._within(xy)), self.mode)

    def putpixel(self, xy: Any, value: Any) -> None:
        self._surface.set_at(self._within(xy), _rgba(value, self.mode))

    def load(self) -> PixelAccess:
        return PixelAccess(self)

    def getdata(self) -> list[Any]:
        pixels = self._bytes()
        if self.mode in ("L", "1"):
            return list(pixels[::4])
        bands = [max("RGBA".find(band), 0) for band in self.mode]
        return list(zip(*[pixels[band::4] for band in bands], strict=True))

    def putdata(self, data: Any) -> None:
        pixels = self._bytes()
        known: dict[Any, bytes] = {}
        for index, value in enumerate(data):
            if value not in known:
                known[value] = bytes(_rgba(value, self.mode))
            pixels[4 * index : 4 * index + 4] = known[value]
        if len(pixels) != 4 * self.width * self.height:
            raise TypeError("too many data entries")
        self._surface = self._from_bytes(pixels)

    def tobytes(self) -> bytes:
        if self.mode in ("L", "1"):
            return bytes(self.getdata())
        return image_files.tobytes(self._surface, "RGB" if self.mode == "RGB" else "RGBA")

    def save(self, fp: Any, format: str | None = None, **options: Any) -> None:
        image_files.save(self._surface, fp, (format or "").lower())


class PixelAccess:
    def __init__(self, image: Image) -> None:
        self._image = image

    def __getitem__(self, xy: Any) -> Any:
        return self._image.getpixel(xy)

    def __setitem__(self, xy: Any, value: Any) -> None:
        self._image.putpixel(xy, value)


def _with_alpha(loaded: Surface) -> Surface:
    surface = _blank(loaded.get_size())
    surface.blit(loaded, (0, 0))
    return surface


def open(fp: Any, mode: str = "r", formats: Any = None) -> Image:
    name = "" if hasattr(fp, "read") else str(fp)
    content = _host.read_file(name) if name else fp.read()
    if content is None:
        raise FileNotFoundError(2, "No such file or directory", name)
    try:
        loaded = image_files.load(name or io.BytesIO(content))
    except pygame.error:
        raise UnidentifiedImageError(f"cannot identify image file {name or fp!r}") from None
    kind = _FORMATS.get(content[:2])
    modes = {"PNG": _PNG_MODES.get(content[25:26], "RGBA"), "GIF": "P", "WEBP": "RGBA"}
    image = Image(_with_alpha(loaded), modes.get(kind or "", "RGB"))
    image.format, image.filename = kind, name
    if kind == "GIF":
        from tkinter._gif import frames

        image._frames = frames(content)
        if image._frames:
            image._frame = -1
            image.seek(0)
    return image


def new(mode: str, size: Any, color: Any = 0) -> Image:
    if mode not in _MODES:
        raise ValueError("unrecognized image mode")
    if min(size) < 0:
        raise ValueError("Width and height must be >= 0")
    return Image(_blank(_whole(size), _rgba(color or 0, mode)), mode)


def alpha_composite(im1: Image, im2: Image) -> Image:
    if im1.size != im2.size:
        raise ValueError("images do not match")
    image = im1.copy()
    image.alpha_composite(im2)
    return image


def composite(image1: Image, image2: Image, mask: Image) -> Image:
    image = image2.copy()
    image.paste(image1, None, mask)
    return image


def blend(im1: Image, im2: Image, alpha: float) -> Image:
    if im1.size != im2.size or im1.mode != im2.mode:
        raise ValueError("images do not match")
    pairs = zip(im1._bytes(), im2._bytes(), strict=True)
    mixed = bytearray([min(max(int(a + alpha * (b - a)), 0), 255) for a, b in pairs])
    return im1._like(im1._from_bytes(mixed))


def merge(mode: str, bands: Any) -> Image:
    image = new(mode, bands[0].size, "black")
    pixels = image._bytes()
    for name, band in zip(mode, bands, strict=True):
        for index in range(3) if name == "L" else ["RGBA".index(name)]:
            pixels[index::4] = band._bytes()[::4]
    return Image(image._from_bytes(pixels), mode)


def __getattr__(name: str) -> Any:
    if name in ("fromarray", "frombuffer", "frombytes", "eval", "effect_noise", "linear_gradient"):
        unsupported("PIL.Image." + name)
    raise AttributeError(f"module 'PIL.Image' has no attribute '{name}'")
