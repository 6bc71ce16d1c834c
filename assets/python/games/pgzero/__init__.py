"""Pygame Zero, as version 1.2.1 behaves, on top of our pygame."""

__version__ = "1.2.1"
