"""The frames of an animated GIF. Each is cut out as a file of its own, for pygame to decode."""

from __future__ import annotations

import io
from typing import TYPE_CHECKING

import pygame

if TYPE_CHECKING:
    from pygame.surface import Surface


class Frame:
    def __init__(self, head: bytes, control: bytes, image: bytes) -> None:
        self.canvas_size = _pair(head, 6)
        self.corner, self.size = _pair(image, 1), _pair(image, 5)
        self.duration = 10 * _pair(control, 4)[0] if control else 0
        # 2 clears the frame's area before the next, and 3 puts back what was there.
        self.disposal = control[3] >> 2 & 7 if control else 0
        start = head[:6] + image[5:9] + head[10:] + control
        self._file = start + b",\0\0\0\0" + image[5:] + b";"

    def over(self, ground: Surface | None) -> Surface:
        surface = ground.copy() if ground else pygame.Surface(self.canvas_size, pygame.SRCALPHA)
        surface.blit(pygame.image.load(io.BytesIO(self._file)), self.corner)
        return surface


def _pair(content: bytes, at: int) -> tuple[int, int]:
    return content[at] + 256 * content[at + 1], content[at + 2] + 256 * content[at + 3]


def _palette_bytes(flags: int) -> int:
    return 6 << (flags & 7) if flags > 127 else 0


def _after_blocks(content: bytes, at: int) -> int:
    while at < len(content) and content[at]:
        at += content[at] + 1
    return at + 1


def frames(content: bytes) -> list[Frame]:
    """The whole frames of a file, which is none if it is not a GIF."""
    if not content.startswith(b"GIF8") or len(content) < 13:
        return []
    at = 13 + _palette_bytes(content[10])
    head, control, found = content[:at], b"", []
    while at + 10 < len(content) and content[at] in b"!,":
        if content[at] == ord("!"):
            end = _after_blocks(content, at + 2)
            if content[at + 1] == 0xF9 and end - at >= 8:
                control = content[at:end]
        else:
            end = _after_blocks(content, at + 11 + _palette_bytes(content[at + 9]))
            if end <= len(content):
                found.append(Frame(head, control, content[at:end]))
            control = b""
        at = end
    return found
