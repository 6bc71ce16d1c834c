"""Makes a picture darker, lighter or paler."""

from __future__ import annotations

from typing import Any

from _machine import unsupported

from . import Image


class Brightness:
    def __init__(self, image: Image.Image) -> None:
        self.image = image

    def enhance(self, factor: float) -> Image.Image:
        changed = self.image.point(lambda level: int(level * factor))
        if "A" in self.image.mode:
            changed.putalpha(self.image.getchannel("A"))
        return changed


class Color:
    def __init__(self, image: Image.Image) -> None:
        self.image = image

    def enhance(self, factor: float) -> Image.Image:
        return Image.blend(self.image.convert("LA").convert(self.image.mode), self.image, factor)


def __getattr__(name: str) -> Any:
    if name in ("Contrast", "Sharpness"):
        unsupported("PIL.ImageEnhance." + name)
    raise AttributeError(f"module 'PIL.ImageEnhance' has no attribute '{name}'")
