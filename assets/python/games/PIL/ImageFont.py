"""Fonts for `ImageDraw.text`. One that is not in the project is replaced by ours."""

from __future__ import annotations

from typing import Any

import _host
import pygame


class FreeTypeFont:
    def __init__(
        self, font: Any = "arial.ttf", size: float = 10, *args: Any, **options: Any
    ) -> None:
        if size <= 0:
            raise ValueError(f"font size must be greater than 0, not {size}")
        pygame.font.init()
        self.path, self.size = font, size
        if hasattr(font, "read") or _host.read_file(str(font)) is not None:
            self._font = pygame.font.Font(font, round(size))
        else:
            name = str(font).lower()
            self._font = pygame.font.SysFont(name, round(size), "bold" in name or "bd." in name)

    def getmetrics(self) -> tuple[int, int]:
        return self._font.get_ascent(), -self._font.get_descent()

    def getlength(self, text: str) -> float:
        return float(self._font.size(text)[0])

    def getsize(self, text: str) -> tuple[int, int]:
        return self.getbbox(text)[2:]

    def getbbox(self, text: str) -> tuple[int, int, int, int]:
        ink = self._font.render(text, True, (0, 0, 0)).get_bounding_rect()
        return 0, ink.top, int(self.getlength(text)), ink.bottom


ImageFont = truetype = FreeTypeFont


def load_default(size: float | None = None) -> FreeTypeFont:
    return FreeTypeFont(size=size or 10)
