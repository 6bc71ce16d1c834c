"""Pictures for tkinter."""

from __future__ import annotations

import io
from tkinter import _images
from typing import Any

from . import Image


class PhotoImage(_images.Image):
    def __init__(self, image: Any = None, size: Any = None, **options: Any) -> None:
        if image is None and "file" in options:
            image = Image.open(options["file"])
        elif image is None and "data" in options:
            image = Image.open(io.BytesIO(options["data"]))
        elif image is None:
            raise ValueError("Image is required")
        elif not isinstance(image, Image.Image):
            image = Image.new(image, size)
        super().__init__(options.get("name"), options.get("master"))
        self._photo.show(image._surface.copy())

    def paste(self, im: Image.Image) -> None:
        self._photo.show(im.crop((0, 0, self.width(), self.height()))._surface)
        self._photo.changed()


def getimage(photo: _images.Image) -> Image.Image:
    return Image.Image(Image._with_alpha(photo._photo.surface), "RGBA")
