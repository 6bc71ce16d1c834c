"""The part of Pillow with which tkinter games load and turn their pictures."""

__version__ = "9.5.0"


class UnidentifiedImageError(OSError):
    pass
