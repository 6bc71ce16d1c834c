"""The part of Pillow with which tkinter games load and turn their pictures."""

from typing import Any

from _machine import unsupported

__version__ = "9.5.0"

_LACKING = (
    "ImageChops ImageCms ImageFile ImageGrab ImageMath ImageMode ImageMorph "
    "ImagePalette ImagePath ImageQt ImageShow ImageStat ImageTransform ImageWin ExifTags features"
).split()


class UnidentifiedImageError(OSError):
    pass


class Lacking:
    """A module that can be imported, and says when it is used that it is not run yet."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __getattr__(self, name: str) -> Any:
        unsupported(f"PIL.{self._name}.{name}")


def __getattr__(name: str) -> Any:
    if name in _LACKING:
        return Lacking(name)
    raise AttributeError(f"module 'PIL' has no attribute '{name}'")
