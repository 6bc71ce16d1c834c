"""The frames of an animated picture."""

from __future__ import annotations

from typing import Any

from .Image import Image


class Iterator:
    def __init__(self, im: Image) -> None:
        self.im = im
        self.position = 0

    def __getitem__(self, index: int) -> Image:
        if not 0 <= index < self.im.n_frames:
            raise IndexError("end of sequence")
        self.im.seek(index)
        return self.im

    def __iter__(self) -> Iterator:
        return self

    def __next__(self) -> Image:
        if self.position >= self.im.n_frames:
            raise StopIteration
        self.position += 1
        return self[self.position - 1]


def all_frames(im: Image, func: Any = None) -> list[Image]:
    frames = [frame.copy() for frame in Iterator(im)]
    return [func(frame) for frame in frames] if func else frames
