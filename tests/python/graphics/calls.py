"""Argument forms, results and errors. `calls.txt` is what pygame-ce 2.5.9 prints."""

import copy
import io
import os

os.environ["SDL_VIDEODRIVER"] = "dummy"

import pygame
import pygame.freetype
import pygame.gfxdraw
from pygame import (
    SRCALPHA,
    Color,
    FRect,
    PixelArray,
    Rect,
    Surface,
    Vector2,
    draw,
    image,
    transform,
)
from pygame.font import Font
from pygame.mask import Mask

# Its three pixels are black, transparent black and red.
GIF = bytes.fromhex(
    "47494638396103000100810000000000000000ff00000000ff21f90401000001002c0000000003000100000202445400"
    "3b"
)


class Tile(Surface):
    def __init__(self, name):
        super().__init__((3, 2), SRCALPHA)
        self.name = name


class Holder:
    rect = Rect(1, 1, 2, 2)


def row(surface):
    return [tuple(surface.get_at((x, 0))) for x in range(surface.get_width())]


def on_blue(surface):
    target = Surface(surface.get_size())
    target.fill("blue")
    target.blit(surface, (0, 0))
    return row(target)


def saved(surface):
    file = io.BytesIO()
    image.save(surface, file, "png")
    return image.load(io.BytesIO(file.getvalue()))


CALLS = """
s.convert()
s.convert_alpha()
Font(None, 20)
pygame.display.init(), pygame.font.init(), pygame.freetype.init(), s.convert()
pygame.display.set_mode((9, 9))
Surface((2.9, 3.1)), Surface(Vector2(2, 3), SRCALPHA), Surface([0, 0], 0, 24), Surface((1, 1), 0, a)
Surface(size=(1, 2), flags=SRCALPHA, depth=32), Surface((1, 1), 0, 32, (0xFF0000, 0xFF00, 0xFF, 0))
Surface(3, 4)
Surface((1, 2, 3))
Surface((-1, 2))
Surface((1, 2), 0, 7)
Surface((1, 2), SRCALPHA, 24)
s.size, s.width, s.height, s.get_rect(center=(9, 9)), s.get_frect(right=1.5), bool(Surface((0, 0)))
s.get_rect(1)
s.get_alpha(), s.get_flags(), s.get_losses(), s.get_shifts(), s.get_masks(), s.get_pitch()
a.get_alpha(), a.get_flags(), a.get_blendmode(), a.get_masks(), a.get_bytesize(), a.get_bitsize()
s.map_rgb((1, 2, 3)), a.map_rgb(Color(1, 2, 3, 255)),  s.unmap_rgb(0x010203)
s.fill(0x102030), s.get_at((0, 0)), s.get_at_mapped((0, 0)), s.fill(-1), s.get_at([1.9, 1.9])
s.fill("#102030", [(1, 1), (9, 9)]), s.fill([1.5, 2, 3], Holder()), s.fill(color="red", rect=(9, 9, 1, 1))
s.fill((256, 0, 0))
s.fill("no such colour")
s.fill(2**33)
s.fill(0, (1, 2))
s.fill(0, None, 17)
s.blit(a), s.blit(a, Rect(1, 1, 0, 0)), s.blit(a, FRect(1.9, 1, 5, 5)), s.blit(a, Vector2(-1.5, 2))
s.blit(a, (10, 10)), s.blit(a, (-10, -10)), s.blit(a, (1, 1), (-1, -1, 2, 2)), s.blit(a, Holder())
s.blit(source=a, dest=(0, 0), area=(1, 1, 9, 9), special_flags=pygame.BLEND_ADD)
s.blit("player.png", (0, 0))
s.blit(None, (0, 0))
s.blit(a, 1, 2)
s.blit(a, (0, 0), 3)
s.blit(a, (0, 0), None, 99)
s.lock(), s.get_locked(), s.unlock(), s.get_locked(), s.mustlock()
s.blits([(a, (1, 1)), (a, (0, 0), (0, 0, 1, 1)), (a, (2, 2), None, 1)]), s.blits(iter([]), 0)
s.fblits([(a, (1, 1))]), s.fblits((a, (x, 0)) for x in range(2))
s.blits([a])
s.blits([(1, (0, 0))])
s.fblits([[a, (0, 0)]])
s.get_at((4, 0))
s.get_at(1)
s.set_at((9, 9), "red"), s.set_at((0, 0), (1, 2, 3, 4)), s.get_at((0, 0))
s.set_colorkey((1, 2, 3), pygame.RLEACCEL), s.get_colorkey(), s.set_colorkey(None), s.get_colorkey()
[(s.set_alpha(n), s.get_alpha())[1] for n in (100.7, 300, -5, None)]
s.set_alpha("a")
s.set_clip(1, 1, 9, 9), s.get_clip(), s.set_clip((0, 1), (2, 1)), s.get_clip(), s.set_clip(None), s.get_clip()
s.set_clip(1)
(p := s.subsurface((1, 1, 3, 2))), (q := p.subsurface(1, 0, 2, 2)), q.get_offset(), q.get_abs_offset()
(q := s.subsurface((1, 1, 3, 2)).subsurface((1, 0), (2, 2))).fill("red"), row(s.subsurface(0, 1, 4, 1)), q.get_abs_parent() is s
s.subsurface((1, 1, 4, 1))
s.subsurface(1)
[type(x).__name__ for x in (Tile(1).copy(), Tile(1).convert(), Tile(1).subsurface(0, 0, 1, 1), transform.flip(Tile(1), 1, 0))]
Tile("x").name, s.blit(Tile("x")), hasattr(Tile("x").copy(), "name"), copy.copy(a), copy.deepcopy([s])
a.convert(), a.convert(24), s.convert(a), s.convert_alpha(), s.convert(32, SRCALPHA), a.get_bounding_rect()
s.premul_alpha()
s.get_palette()
s.scroll(1, 1, 2)
(g := gif()), row(g), on_blue(g), g.get_palette_at(2), g.get_at_mapped((2, 0))
on_blue(gif().convert_alpha()), on_blue(gif().convert()), on_blue(transform.flip(gif(), True, False))
(g := gif()).set_colorkey(g.get_at((2, 0))), on_blue(g), g.set_colorkey(None), on_blue(g)
(g := gif()).set_palette_at(2, (0, 200, 0)), on_blue(g), pygame.mask.from_surface(g).count()
transform.smoothscale(gif(), (5, 5))
(p := Surface((2, 1), 0, 8)).fill((250, 10, 90)), row(p), p.fill(3), row(p), len(p.get_palette())
a.fill((1, 2, 3, 4)), saved(a), row(saved(a)), saved(s)
image.load(io.BytesIO(b"print(1)"))
image.load(io.BytesIO(b"\\x89PNG\\r\\n\\x1a\\n" + bytes(30)))
image.load(3)
[image.tobytes(image.frombytes(b"abcd", (1, 1), "RGBA"), k) for k in ("RGB", "ARGB", "BGRA", "RGBA_PREMULT")]
row(image.frombytes(b"abcdef", (1, 2), "RGB", True)), row(image.frombuffer(b"abc", (1, 1), "BGR"))
image.frombytes(b"a", (1, 1), "RGB")
image.tobytes(s, "HSV")
draw.rect(s, "red", Holder(), width=1), draw.rect(s, "red", (9, 9, 1, 1)), draw.rect(s, 0, [(0, 0), (2.9, 2)], -1)
draw.circle(s, "red", Vector2(1.5, 1.5), 1.9), draw.circle(s, "red", (1, 1), 0), draw.circle(s, 0, (99, 1), 3)
draw.line(s, 0, (0, 0), (9, 9), 0), draw.aaline(s, 0, (0, 0), (2, 0)), draw.polygon(s, 0, [Vector2(1, 1)] * 3)
draw.rect(s, "red", (0, 0, 1, 1), 1.5)
draw.rect(s, "red", (0, 0, 1))
draw.rect("screen", "red", (0, 0, 1, 1))
draw.circle(s, "red", 1, 1)
draw.circle(s, "red", (1, 1), "1")
draw.line(s, "red", 1, (1, 1))
draw.line(s, "red", (1, 1), (1, 1, 1))
draw.lines(s, "red", False, [(1, 1)])
draw.lines(s, "red", False, [1, 1])
draw.polygon(s, "red", [(1, 1), (2, 2)])
draw.polygon(s, "red", 3)
pygame.gfxdraw.circle(s, 1.5, 1, 1, (1, 1, 1))
pygame.gfxdraw.circle(s, 100000, 1, 1, (1, 1, 1))
transform.scale(s, (2.9, 1)), transform.scale(s, (4, 3), a) is a, transform.scale_by(s, (2, 0.5)), transform.rotate(s, 45)
transform.rotozoom(Surface((4, 4), 0, 24), 30, 1), transform.rotozoom(s, 0, 2), transform.rotozoom(s, 9, 0)
transform.scale_by(Surface((30, 50)), (2.1, 1.14))
transform.scale(s, 1, 2)
transform.scale(s, 2)
transform.scale(s, (-1, 1))
transform.scale(s, (1, 1), a)
transform.scale_by(s, "2")
transform.rotate(s, "a")
transform.rotate("a", 1)
transform.hsl(s, 0, 2)
Mask((3, 2), fill=True), Mask((3, 2), True).count(), Mask((3, 2)).get_rect(center=(0, 0)), Mask((3, 2), True).copy().outline()
Mask((3, 2)).overlap(Mask((1, 1)), Vector2(1, 1)), Mask((3, 2), True).overlap(Mask((2, 2), True), (-1.5, 1))
Mask((1, 2)).get_at((1, 1))
Mask((-1, 2))
Mask((1, 2)).overlap(None, (0, 0))
Mask((1, 2)).overlap(Mask((1, 2)), 1)
PixelArray(s).shape, PixelArray(s)[1].strides, PixelArray(s)[2:2], PixelArray(s)[::2, 1].shape, PixelArray(s)[0]
PixelArray(s)[9]
PixelArray(s)[1, 1, 1]
PixelArray(s).__setitem__(slice(None), [1, 2])
[(f.get_height(), f.get_linesize(), f.get_ascent(), f.get_descent(), f.point_size) for f in [Font(None, n) for n in (12, 24, 36, 74)]]
Font().render("", True, "red"), Font().size(""), Font("freesansbold.ttf", 32).get_height(), Font().name
[Font(None, 30).render(t, True, "red", None, w).get_height() for t, w in (("a", 0), ("a\\n\\nb", 0), ("ab cd ef", 60))]
Font().render("A", False, (200, 10, 20)).get_colorkey(), Font().render("A", True, "red", "blue").get_at((0, 0))
Font().render(3, True, "red")
Font().render("a\\0", True, "red")
Font(None, 20.5)
Font(30)
pygame.freetype.Font(None, 24).render(""), pygame.freetype.Font(None, 24).get_sized_height()
pygame.freetype.Font(None).render("a")
"""

for call in CALLS.strip().split("\n"):
    names = {
        "s": Surface((4, 3)),
        "a": Surface((4, 3), SRCALPHA),
        "gif": lambda: image.load(io.BytesIO(GIF)),
    }
    try:
        result = repr(eval(call, globals() | names))
    except Exception as error:
        result = f"{type(error).__name__}: {error}"
    print(call, "\n   ", result)
