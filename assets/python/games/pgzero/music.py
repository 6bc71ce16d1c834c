"""Plays the tracks of the `music` folder."""

from typing import Any

import pygame
from pgzero.constants import MUSIC_END
from pgzero.loaders import ResourceLoader


class _MusicLoader(ResourceLoader):
    EXTNS = ["mp3", "ogg", "oga"]
    TYPE = "music"


_loader = _MusicLoader("music")

_AS_IN_PYGAME = "get_pos get_volume pause rewind set_pos set_volume stop unpause".split()


def _start(name: str, loops: int) -> None:
    pygame.mixer.music.load(_loader.load(name))
    pygame.mixer.music.set_endevent(MUSIC_END)
    pygame.mixer.music.play(loops)


def play(name: str) -> None:
    """Plays a track again and again."""
    _start(name, -1)


def play_once(name: str) -> None:
    _start(name, 0)


def queue(name: str) -> None:
    pygame.mixer.music.queue(_loader.load(name))


def is_playing(name: str) -> bool:
    """As in Pygame Zero 1.2, the name must be given and is not looked at."""
    return bool(pygame.mixer.music.get_busy())


def fadeout(seconds: float) -> None:
    pygame.mixer.music.fadeout(int(seconds * 1000))


def __getattr__(name: str) -> Any:
    if name in _AS_IN_PYGAME:
        return getattr(pygame.mixer.music, name)
    raise AttributeError(f"module 'pgzero.music' has no attribute '{name}'")
