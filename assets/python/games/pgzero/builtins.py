"""The names that a Pygame Zero program has without importing them."""

from pgzero import clock, music, tone
from pgzero.actor import Actor
from pgzero.animation import animate
from pgzero.constants import keymods, keys, mouse
from pgzero.game import exit
from pgzero.keyboard import keyboard
from pgzero.loaders import images, sounds
from pgzero.rect import Rect, ZRect
from pgzero.storage import storage

__all__ = [
    "Actor",
    "Rect",
    "ZRect",
    "animate",
    "clock",
    "exit",
    "images",
    "keyboard",
    "keymods",
    "keys",
    "mouse",
    "music",
    "sounds",
    "storage",
    "tone",
]
