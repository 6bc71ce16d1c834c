"""Starts the main module as a Pygame Zero program."""

import sys
from typing import Any

import pygame
import pygame.display
from pgzero import builtins, game, loaders

_is_prepared = False
_has_run = False


def prepare_mod(mod: Any) -> None:
    """Gives a module the names that need no import, before its first line runs."""
    pygame.init()
    loaders.set_root(getattr(mod, "__file__", ""))
    # Pictures can be loaded only once there is a window.
    pygame.display.set_mode((100, 100))
    for name in builtins.__all__:
        setattr(mod, name, getattr(builtins, name))


def run_mod(mod: Any) -> None:
    game.PGZeroGame(mod).run()


def prepare() -> None:
    """The studio calls this before the main module, and `import pgzrun` calls it too."""
    global _is_prepared
    if not _is_prepared:
        _is_prepared = True
        prepare_mod(sys.modules["__main__"])


def run() -> None:
    """The studio calls this after the main module, unless `pgzrun.go` has called it first."""
    global _has_run
    if not _has_run:
        _has_run = True
        run_mod(sys.modules["__main__"])
