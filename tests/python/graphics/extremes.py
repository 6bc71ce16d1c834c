"""Calls with extreme arguments. Any exception will do, but Ugoki must not panic.

SEED and ROUNDS are set before the first line. It prints how many calls returned and how many raised.
"""

import random

import pygame
from pygame import PixelArray, Surface, draw, gfxdraw, image, mask, transform

rng = random.Random(SEED)
pygame.init()
screen = pygame.display.set_mode((20, 15))
EXTREMES = [2**31 - 1, -(2**31), 2**30, -(2**30), 10**9, 32767, -32768, 2**40, 1e30, -1e30]
EXTREMES += [float("inf"), float("nan"), 0.5, 1e-9]


def n():
    return rng.choice(EXTREMES) if rng.random() < 0.25 else small()


def small():
    return rng.randint(-3, 24)


def p():
    return (n(), n())


def r():
    return (n(), n(), n(), n())


def ps():
    return [p() for _ in range(rng.randint(2, 5))]


def s():
    return rng.choice(surfaces)


def m():
    return mask.from_surface(s())


def c():
    return rng.choice(["red", (1, 2, 3, 4), -1, 7])


def cut():
    return rng.choice([small(), slice(small(), small(), rng.choice([1, -1, 3, 2**40])), ...])


def text():
    font = pygame.font.SysFont(rng.choice([None, "arial", "msgothic"]), small(), small() > 9)
    font.set_linesize(abs(small()))
    font.align, font.underline = rng.randrange(3), small() > 9
    return font.render(
        rng.choice(["\n", " ", "a b\nあ́", "\u200b"]), small() > 0, c(), None, small()
    )


CALLS = [
    lambda: s().blit(s(), p(), rng.choice([None, r()]), rng.choice([0, 0, 1, 8, 17])),
    lambda: s().fill(c(), r(), rng.choice([0, 2, 9])),
    lambda: s().scroll(n(), n(), rng.choice([0, 1, 4])),
    lambda: s().set_clip(rng.choice([None, r()])),
    lambda: s().subsurface(r()),
    lambda: s().convert(rng.choice([8, 16, 24, s()])),
    lambda: s().convert_alpha(),
    lambda: (s().set_colorkey(c()), s().set_alpha(n()), s().get_bounding_rect(n())),
    lambda: (s().set_at(p(), c()), s().get_at(p())),
    lambda: s().set_palette([c()] * small()),
    lambda: draw.rect(s(), c(), r(), n(), n(), n()),
    lambda: rng.choice([draw.circle, draw.aacircle])(s(), c(), p(), n(), n(), small() > 9),
    lambda: draw.ellipse(s(), c(), r(), n()),
    lambda: draw.arc(s(), c(), r(), n(), n(), n()),
    lambda: rng.choice([draw.line, draw.aaline])(s(), c(), p(), p(), n()),
    lambda: draw.polygon(s(), c(), ps(), rng.choice([0, n()])),
    lambda: draw.flood_fill(s(), rng.choice([c(), s()]), p()),
    lambda: rng.choice([gfxdraw.aaellipse, gfxdraw.ellipse])(s(), *r(), "red"),
    lambda: gfxdraw.textured_polygon(s(), ps(), s(), n(), n()),
    lambda: rng.choice([transform.scale, transform.smoothscale])(s(), (small(), small())),
    lambda: transform.rotate(s(), n()),
    lambda: transform.rotozoom(s(), n(), rng.choice([-1, 0, 1e-9, 0.4, 1.1])),
    lambda: transform.chop(s(), r()),
    lambda: rng.choice([transform.box_blur, transform.gaussian_blur])(s(), n()),
    lambda: rng.choice([transform.laplacian, transform.invert])(s(), rng.choice([None, s()])),
    lambda: transform.hsl(s(), n(), 1, -1),
    lambda: transform.average_color(s(), r(), True),
    lambda: transform.threshold(s(), s(), c(), (9, 9, 9)),
    lambda: (m().overlap(m(), p()), m().overlap_mask(m(), p()), m().erase(m(), p())),
    lambda: (m().outline(n()), m().angle(), m().connected_component(p())),
    lambda: m().convolve(m(), None, p()).to_surface(s(), s(), dest=p()),
    lambda: PixelArray(s()).transpose().__setitem__((cut(), cut()), PixelArray(s())[cut()]),
    lambda: (PixelArray(s())[cut(), :] or PixelArray(screen)).make_surface(),
    lambda: image.tobytes(s(), rng.choice(["P", "RGB", "ARGB"]), True),
    text,
]

surfaces = [screen, Surface((0, 3)), Surface((1, 1)), Surface((9, 7), 0, 8)]
surfaces += [Surface((12, 9), pygame.SRCALPHA) for _ in range(3)]
returned = raised = 0
for _ in range(ROUNDS):
    for call in CALLS:
        try:
            made = call()
        except (ArithmeticError, IndexError, TypeError, ValueError, pygame.error):
            raised += 1
            continue
        returned += 1
        if isinstance(made, Surface) and max(made.get_size()) < 40:
            surfaces[rng.randrange(4, 7)] = made
    pygame.display.flip()
print(returned, raised)
