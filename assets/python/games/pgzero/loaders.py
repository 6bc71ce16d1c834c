"""Finds pictures, sounds and fonts by name, in the folders beside the program."""

import os.path
import sys
from typing import Any

import pygame

root = "."


def set_root(path: str) -> None:
    global root
    path = os.path.abspath(path)
    root = path if os.path.isdir(path) else os.path.dirname(path)
    sys.path.insert(0, root)


class InvalidCase(Exception):
    """A file's name has a capital letter."""


class ResourceLoader:
    """Loads each file of a folder once, by `load(name)` or as an attribute."""

    EXTNS: list[str]
    TYPE: str

    def __init__(self, subpath: str) -> None:
        self.subpath = subpath
        self.cache: dict[object, Any] = {}

    def _load(self, path: str, *options: Any) -> Any:
        return path

    def _find(self, name: str) -> str:
        folder = os.path.join(root, self.subpath)
        if not os.path.isdir(folder):
            raise KeyError(f"No '{self.subpath}' directory found to load {self.TYPE} '{name}'.")
        for ending in ["", *["." + extension for extension in self.EXTNS]]:
            path = os.path.join(folder, name) + ending
            if not os.path.isfile(path):
                continue
            # The studio would forgive a capital, but the program would then fail at home.
            relative = os.path.relpath(path, root)
            if relative != relative.lower():
                raise InvalidCase(
                    f"{relative!r} is not lower case.\nYou must use lower case filenames. This is "
                    "to avoid portability problems when run on another operating system (because "
                    "filenames on some operating systems are case-sensitive and others are not)."
                )
            return path
        raise KeyError(f"No {self.TYPE} found like '{name}'. Are you sure the {self.TYPE} exists?")

    def load(self, name: str, *options: Any) -> Any:
        key = (name, options) if options else name
        if key not in self.cache:
            self.cache[key] = self._load(self._find(name), *options)
        return self.cache[key]

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(f"'{type(self).__name__}' object has no attribute '{name}'")
        inner = os.path.join(self.subpath, name)
        try:
            found = (
                type(self)(inner) if os.path.isdir(os.path.join(root, inner)) else self.load(name)
            )
        except KeyError as missing:
            raise AttributeError(*missing.args) from None
        setattr(self, name, found)
        return found


class ImageLoader(ResourceLoader):
    EXTNS = ["png", "gif", "jpg", "jpeg", "bmp"]
    TYPE = "image"

    def _load(self, path: str, *options: Any) -> Any:
        return pygame.image.load(path).convert_alpha()


class SoundLoader(ResourceLoader):
    EXTNS = ["wav", "ogg", "oga"]
    TYPE = "sound"

    def _load(self, path: str, *options: Any) -> Any:
        return pygame.mixer.Sound(path)


class FontLoader(ResourceLoader):
    EXTNS = ["ttf"]
    TYPE = "font"

    def _load(self, path: str, *options: Any) -> Any:
        return pygame.font.Font(path, *(options or [24]))


images = ImageLoader("images")
sounds = SoundLoader("sounds")
fonts = FontLoader("fonts")
