"""The names of colours."""

from _geometry import Color, color_names

THECOLORS = {name: tuple(Color(name)) for name in color_names()}
