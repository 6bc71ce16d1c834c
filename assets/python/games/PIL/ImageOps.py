"""Ready-made changes to a picture."""

from __future__ import annotations

from typing import Any

from _machine import unsupported

from . import Image

_LACKING = "autocontrast colorize deform equalize pad posterize solarize".split()


def flip(image: Image.Image) -> Image.Image:
    return image.transpose(Image.FLIP_TOP_BOTTOM)


def mirror(image: Image.Image) -> Image.Image:
    return image.transpose(Image.FLIP_LEFT_RIGHT)


def grayscale(image: Image.Image) -> Image.Image:
    return image.convert("L")


def invert(image: Image.Image) -> Image.Image:
    if image.mode not in ("1", "L", "RGB"):
        raise OSError(f"not supported for mode {image.mode}")
    return image.point(lambda level: 255 - level)


def scale(image: Image.Image, factor: float, resample: int = Image.BICUBIC) -> Image.Image:
    return image.resize((round(image.width * factor), round(image.height * factor)), resample)


def contain(image: Image.Image, size: Any, method: int = Image.BICUBIC) -> Image.Image:
    return scale(image, min(size[0] / image.width, size[1] / image.height), method)


def cover(image: Image.Image, size: Any, method: int = Image.BICUBIC) -> Image.Image:
    return scale(image, max(size[0] / image.width, size[1] / image.height), method)


def fit(
    image: Image.Image, size: Any, method: int = Image.BICUBIC, centering: Any = (0.5, 0.5)
) -> Image.Image:
    factor = min(image.width / size[0], image.height / size[1])
    width, height = size[0] * factor, size[1] * factor
    x, y = (image.width - width) * centering[0], (image.height - height) * centering[1]
    return image.resize(size, method, (x, y, x + width, y + height))


def _sides(border: Any) -> tuple[int, ...]:
    return (border,) * 4 if isinstance(border, int) else (tuple(border) * 2)[:4]


def expand(image: Image.Image, border: Any = 0, fill: Any = 0) -> Image.Image:
    left, top, right, bottom = _sides(border)
    grown = Image.new(image.mode, (left + image.width + right, top + image.height + bottom), fill)
    grown.paste(image, (left, top))
    return grown


def crop(image: Image.Image, border: Any = 0) -> Image.Image:
    left, top, right, bottom = _sides(border)
    return image.crop((left, top, image.width - right, image.height - bottom))


def __getattr__(name: str) -> Any:
    if name in _LACKING or name == "exif_transpose":
        unsupported("PIL.ImageOps." + name)
    raise AttributeError(f"module 'PIL.ImageOps' has no attribute '{name}'")
