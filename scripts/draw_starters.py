#!/usr/bin/env python3
"""Make the starters' pictures, sounds and previews. It needs Pillow.

scripts/draw_starters.py target/debug/ugoki
"""

import math
import random
import subprocess
import sys
import wave
from collections.abc import Callable
from pathlib import Path

from PIL import Image, ImageDraw

STARTERS = Path(__file__).resolve().parent.parent / "assets/starters"
INK = "#15213b"
# Shapes are drawn this much larger, and shrunk, which smooths their edges.
ZOOM = 4
RATE = 11_025
# Each sound's first and last pitch in hertz, and its length in seconds.
SOUNDS = {"coin": (880, 1500, 0.12), "jump": (300, 620, 0.1), "pop": (520, 140, 0.09)}
# The input that leads to each preview, and its frame.
PREVIEWS = {
    "hits": (["2:pointer=200,120", "9:pointer=170,330"], 20),
    "chaser": (["2:pointer=380,260"], 70),
    "breakout": (["2:click"], 80),
    "shooter": (["182:space", "196:space"], 205),
    "bird": (["2:space", "36:space"], 50),
    "platformer": (["2-60:right", "22-26:space"], 42),
}


class Drawing:
    def __init__(self, width: int, height: int, color: str = "#0000") -> None:
        self.size = (width, height)
        self.image = Image.new("RGBA", (width * ZOOM, height * ZOOM), color)
        self.pen = ImageDraw.Draw(self.image)

    def oval(self, color: str, *box: float) -> "Drawing":
        self.pen.ellipse([ZOOM * number for number in box], color)
        return self

    def box(self, color: str, radius: float, *box: float) -> "Drawing":
        self.pen.rounded_rectangle([ZOOM * n for n in box], ZOOM * radius, color)
        return self

    def polygon(self, color: str, *points: float) -> "Drawing":
        self.pen.polygon([ZOOM * number for number in points], color)
        return self

    def save(self, path: Path) -> None:
        image = self.image.resize(self.size, Image.Resampling.BOX)
        is_opaque = image.getchannel("A").getextrema() == (255, 255)
        (image.convert("RGB").quantize(48) if is_opaque else image).save(
            path, optimize=True
        )


def sky() -> Drawing:
    drawing = Drawing(640, 480, "#bfe6ff")
    for x, y in ((70, 110), (300, 160), (490, 70)):
        drawing.box("white", 14, x, y, x + 110, y + 28)
        drawing.oval("white", x + 22, y - 24, x + 78, y + 26)
    drawing.oval("#a3d9ec", -160, 330, 330, 760).oval("#a3d9ec", 330, 300, 800, 800)
    return drawing.oval("#8fd3c4", 90, 390, 560, 720)


def space() -> Drawing:
    drawing, rng = Drawing(640, 480, "#10162f"), random.Random(3)
    for _ in range(70):
        x, y, size = rng.randrange(640), rng.randrange(480), rng.choice((2, 2, 3))
        drawing.oval(rng.choice(("#56648f", "#aab6dd")), x, y, x + size, y + size)
    return drawing.oval("#1d2750", 440, 60, 580, 200).oval("#273468", 462, 84, 500, 122)


def ship() -> Drawing:
    drawing = Drawing(44, 48).polygon("#ff7a45", 16, 34, 28, 34, 22, 48)
    drawing.polygon("#ffd34d", 22, 0, 44, 42, 22, 33, 0, 42)
    return drawing.oval(INK, 18, 15, 26, 27)


def ufo() -> Drawing:
    drawing = Drawing(56, 32).oval("#a5e8ff", 15, 0, 41, 26)
    drawing.oval("#6fdc8c", 0, 12, 56, 32)
    for x in (11, 25, 39):
        drawing.oval("#1f8a5b", x, 19, x + 6, 25)
    return drawing


def bird() -> Drawing:
    drawing = Drawing(42, 32).oval(INK, 0, 0, 36, 32).oval("#ffd34d", 2, 2, 34, 30)
    drawing.oval("#f0a81c", 4, 14, 19, 24).polygon("#ff7a45", 31, 13, 42, 18, 31, 23)
    return drawing.oval("white", 20, 6, 31, 17).oval(INK, 25, 9, 30, 14)


def hero() -> Drawing:
    drawing = Drawing(30, 34).box(INK, 9, 0, 0, 30, 34).box("#ff7a45", 7, 2, 2, 28, 32)
    drawing.oval(INK, 9, 9, 13, 17).oval(INK, 18, 9, 22, 17)
    return drawing.box(INK, 1, 12, 22, 19, 24)


def block() -> Drawing:
    drawing = Drawing(40, 40, "#7a4f33").box("#a9714b", 4, 1, 1, 39, 39)
    return drawing.box("#43c383", 3, 0, 0, 40, 9).oval("#8d5c3c", 23, 22, 31, 28)


PICTURES: dict[str, Callable[[], Drawing]] = {
    "ball": lambda: Drawing(16, 16).oval("white", 0, 0, 16, 16),
    "shot": lambda: Drawing(6, 18).box("#ff7aa8", 3, 0, 0, 6, 18),
    "coin": lambda: (
        Drawing(24, 24).oval("#c98505", 0, 0, 24, 24).oval("#ffd34d", 3, 3, 21, 21)
    ),
    **{draw.__name__: draw for draw in (sky, space, ship, ufo, bird, hero, block)},
}


def save_sound(path: Path, first: float, last: float, seconds: float) -> None:
    count, phase, samples = int(RATE * seconds), 0.0, bytearray()
    for index in range(count):
        along = index / count
        phase += math.tau * (first + (last - first) * along) / RATE
        samples.append(128 + round(50 * (1 - along) * math.sin(phase)))
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 1, RATE, count, "NONE", ""))
        file.writeframes(samples)


def place(folder: Path, name: str) -> Path:
    folder.mkdir(exist_ok=True)
    return folder / name


def main() -> None:
    for starter, (inputs, frames) in PREVIEWS.items():
        folder = STARTERS / starter
        source = (folder / "main.py").read_text("utf-8")
        for name, draw in PICTURES.items():
            if f'"{name}"' in source:
                draw().save(place(folder / "images", f"{name}.png"))
        for name, sound in SOUNDS.items():
            if f"sounds.{name}" in source or f"{name}.wav" in source:
                save_sound(place(folder / "sounds", f"{name}.wav"), *sound)
        preview = STARTERS / f"{starter}.png"
        options = [f"--frames={frames}", *(f"--at={each}" for each in inputs)]
        subprocess.run(
            [sys.argv[1], "run", folder, "--shot", preview, *options], check=True
        )
        with Image.open(preview) as shot:
            small = shot.convert("RGB").resize((320, 240), Image.Resampling.LANCZOS)
        small.quantize(64, Image.Quantize.FASTOCTREE).save(preview, optimize=True)


if __name__ == "__main__":
    main()
