"""Seeded drawing, which prints the same under pygame-ce and under the studio.

SEED and ROUNDS are set before the first line. Each line of output is a family, what was done, what
it returned, the pixels in hexadecimal, and their width, with bars between them.
"""

import os
import random

os.environ["SDL_VIDEODRIVER"] = "dummy"

import pygame
from pygame import draw, gfxdraw, transform

SIZE = (48, 40)
KEY = (255, 0, 255)
FLAGS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 16]
rng = random.Random(SEED)
pygame.display.init()
pygame.display.set_mode((8, 8))


def number(low, high):
    return rng.randint(low, high)


def color(has_alpha=True):
    rgb = (number(0, 255), number(0, 255), number(0, 255))
    return (*rgb, rng.choice([0, 255, 255, number(0, 255)])) if has_alpha else rgb


def point():
    return (number(-10, 58), number(-10, 50))


def float_point():
    return (number(-40, 232) / 4, number(-40, 200) / 4)


def rect(least=-3):
    return (number(-10, 36), number(-10, 30), number(least, 44), number(least, 40))


def points(least):
    return [rng.choice([point, float_point])() for _ in range(number(least, 7))]


def sprite(kind=None, size=None):
    """Blocks of colour, with alpha in each pixel, a colour key, or neither."""
    kind = kind or rng.choice(["plain", "alpha", "alpha", "key"])
    width, height = size or (number(1, 30), number(1, 24))
    surface = pygame.Surface((width, height), pygame.SRCALPHA if kind == "alpha" else 0)
    surface.fill(KEY if kind == "key" else color())
    for _ in range(number(0, 6)):
        surface.fill(color(), (number(0, width), number(0, height), number(1, 14), number(1, 9)))
    if kind == "key":
        surface.set_colorkey(KEY)
    return surface


def canvas():
    surface = sprite(rng.choice(["plain", "plain", "alpha"]), SIZE)
    if number(0, 3) == 0:
        surface.set_clip((number(-10, 30), number(-10, 25), number(12, 44), number(12, 40)))
    return surface


def black():
    return pygame.Surface(SIZE)


def report(family, what, values, surface):
    facts = (surface.get_size(), surface.get_colorkey(), surface.get_alpha())
    pixels = pygame.image.tobytes(surface, "RGBA").hex()
    print(family, what, (values, facts), pixels, surface.get_width(), sep="|")


def call(family, function, surface, *args, compares_result=True):
    result = function(surface, *args)
    report(family, f"{function.__name__}{args}", compares_result and result, surface)


def make(family, function, source, *args):
    report(family, f"{function.__name__}{(source, *args)}", None, function(source, *args))


def shapes():
    call("shape", draw.line, canvas(), color(), point(), float_point(), number(-1, 7))
    call("shape", draw.lines, canvas(), color(), number(0, 1), points(2), number(0, 4))
    call("shape", draw.polygon, canvas(), color(), points(3), rng.choice([0, 0, 0, 1, 3]))
    call("shape", draw.rect, canvas(), color(), rect(), number(-1, 9))
    call("shape", draw.rect, canvas(), color(), rect(), 0, number(1, 30))
    call("shape", draw.circle, canvas(), color(), float_point(), number(0, 120) / 4)
    call("shape", draw.circle, canvas(), color(), point(), number(0, 30), number(-1, 12))
    quarters = [number(0, 1) for _ in range(4)]
    call("shape", draw.circle, canvas(), color(), point(), number(1, 30), number(0, 6), *quarters)
    call("shape", draw.ellipse, canvas(), color(), rect(1))
    call("shape", draw.flood_fill, canvas(), color(), point())
    call("curve", draw.ellipse, canvas(), color(), rect(2), number(1, 8))
    radii = [number(0, 20)] + [number(-4, 20) for _ in range(rng.choice([0, 4]))]
    call("curve", draw.rect, canvas(), color(), rect(8), number(0, 4), *radii)
    angles = (number(-70, 70) / 10, number(-70, 70) / 10)
    call(
        "curve", draw.arc, canvas(), color(), rect(6), *angles, number(1, 6), compares_result=False
    )


def smooth_shapes():
    def show(function, *args):
        family = "gfxdraw" if function in vars(gfxdraw).values() else "smooth"
        call(family, function, black(), *args, compares_result=False)

    show(draw.aaline, color(False), float_point(), float_point())
    ends = [(number(3, 44), number(3, 36)) for _ in range(2)]
    show(draw.aaline, color(False), *ends, number(2, 5))
    show(draw.aalines, color(False), number(0, 1), points(2))
    show(draw.aacircle, color(False), point(), number(2, 25), number(0, 5))
    corners = [point() for _ in range(number(3, 5))]
    for function in (gfxdraw.polygon, gfxdraw.aapolygon, gfxdraw.filled_polygon):
        show(function, corners, color(False))
    for function in (gfxdraw.circle, gfxdraw.aacircle, gfxdraw.filled_circle):
        show(function, *point(), number(0, 25), color())
    for function in (gfxdraw.ellipse, gfxdraw.aaellipse, gfxdraw.filled_ellipse):
        show(function, *point(), number(2, 25), number(2, 25), color())
    for function in (gfxdraw.arc, gfxdraw.pie):
        show(function, *point(), number(3, 25), number(-90, 400), number(-90, 400), color(False))
    show(gfxdraw.line, *point(), *point(), color())
    show(gfxdraw.bezier, corners, number(2, 9), color(False))
    for function in (gfxdraw.box, gfxdraw.rectangle):
        show(function, rect(3), color())


def blits():
    source = sprite()
    if number(0, 2) == 0:
        source.set_alpha(number(0, 255))
    area = rng.choice([None, None, rect()])
    call("blend", pygame.Surface.blit, canvas(), source, float_point(), area)
    call("surface", pygame.Surface.blit, canvas(), sprite(), point(), area)
    call("surface", pygame.Surface.blit, canvas(), sprite(), point(), area, rng.choice(FLAGS))
    premultiplied = sprite("alpha").premul_alpha()
    call("blend", pygame.Surface.blit, canvas(), premultiplied, point(), None, 17)
    call("surface", pygame.Surface.fill, canvas(), color(), rect())
    call("surface", pygame.Surface.fill, sprite(None, SIZE), color(), rect(), rng.choice(FLAGS))
    moves = (number(-50, 50), number(-30, 30))
    call("surface", pygame.Surface.scroll, canvas(), *moves, number(0, 1))
    call("surface", pygame.Surface.scroll, sprite(None, SIZE), number(-9, 9), number(-9, 9), 4)
    for function in (pygame.Surface.convert, pygame.Surface.convert_alpha, pygame.Surface.copy):
        make("surface", function, source)
    report("surface", "bounds", source.get_bounding_rect(number(0, 255)), source)


def long_script():
    """Surfaces that are drawn on, copied and read in any order, as their laziness must not show."""
    first = sprite("plain", SIZE)
    surfaces = [first, first.subsurface((5, 3, 30, 20)), sprite("alpha"), sprite("key")]
    values = []
    for _ in range(60):
        target, source, step = rng.choice(surfaces), rng.choice(surfaces), number(0, 9)
        if step < 4:
            values.append(target.blit(source.copy(), rng.choice([point(), (0, 0)])))
        elif step == 4:
            values.append(target.fill(color(), rng.choice([None, rect(), rect()])))
        elif step == 5:
            values.append(draw.circle(target, color(), point(), number(1, 15)))
        elif step == 6:
            values.append(target.get_at((0, 0)))
            target.set_at((number(0, 9), number(0, 9)), color())
        elif step == 7:
            surfaces[number(2, 3)] = transform.flip(source, number(0, 1), number(0, 1))
        elif step == 8:
            surfaces[number(2, 3)] = transform.scale(source, (number(1, 60), number(1, 50)))
        elif target.get_abs_parent() is not source.get_abs_parent():
            values.append(target.blits([(source, point()) for _ in range(number(1, 30))]))
    for index, surface in enumerate(surfaces):
        report("surface", f"script {index}", index or values, surface)


def transforms():
    size = (number(0, 50), number(0, 40))
    make("transform", transform.flip, sprite(), number(0, 1), number(0, 1))
    make("transform", transform.scale, sprite(), size)
    make("transform", transform.scale_by, sprite(), number(0, 30) / 10)
    make(
        "transform",
        transform.rotate,
        sprite(),
        rng.choice([90 * number(-5, 5), number(-4000, 4000) / 10]),
    )
    make(
        "transform",
        transform.chop,
        sprite(),
        (number(0, 1), number(0, 1), number(0, 20), number(0, 20)),
    )
    make("transform", transform.pixelate, sprite(), number(1, 6))
    for function in (transform.scale2x, transform.grayscale, transform.invert):
        make("transform", function, sprite())
    make("transform", transform.box_blur, sprite("alpha", (20, 15)), number(0, 9), number(0, 1))
    edges = transform.laplacian(sprite("alpha", (20, 15)))
    report("transform", "laplacian", None, edges.subsurface(1, 1, 17, 12))
    source = sprite("alpha")
    overlay = transform.solid_overlay(source, color(), keep_alpha=number(0, 1))
    report(
        "transform",
        "solid_overlay",
        transform.average_color(source, consider_alpha=number(0, 1)),
        overlay,
    )
    several = [sprite("plain", (9, 7)) for _ in range(number(1, 4))]
    make("transform", transform.average_surfaces, several)
    found = sprite("plain", (9, 7))
    count = transform.threshold(
        found, several[0], color(False), color(False), color(False), 1, None, number(0, 1)
    )
    report("transform", "threshold", count, found)
    source = sprite(rng.choice(["plain", "alpha"]), (number(2, 30), number(2, 24)))
    make("smoothscale", transform.smoothscale, source, size)
    make("filter", transform.gaussian_blur, sprite("alpha", (20, 15)), number(1, 6), number(0, 1))
    make(
        "filter", transform.hsl, sprite(), number(-400, 400), number(-9, 9) / 10, number(-9, 9) / 10
    )
    angle = rng.choice([0, number(-400, 400)])
    make(
        "rotozoom",
        transform.rotozoom,
        sprite(None, (number(4, 30), number(4, 24))),
        angle,
        number(3, 20) / 10,
    )


def masks():
    def mask():
        # pygame crashes on the shapes of a mask that is one pixel wide.
        size = (rng.choice([number(2, 30), number(2, 150)]), number(2, 20))
        surface = sprite(rng.choice(["alpha", "key"]), size)
        draw.line(surface, color(), point(), point())
        return pygame.mask.from_surface(surface, number(0, 254))

    a, b, offset = mask(), mask(), (number(-40, 70), number(-10, 10))
    is_narrow = max(a.get_size() + b.get_size()) <= 64
    hit = a.overlap(b, offset)
    values = [hit if is_narrow else hit is None, a.overlap_area(b, offset), a.count(), a.centroid()]
    values += [round(a.angle(), 6), a.outline(number(1, 3)), a.get_bounding_rects()]
    values += [[part.count() for part in a.connected_components(number(0, 9))]]
    report("mask", "reading", values, a.overlap_mask(b, offset).to_surface())
    # Which of two equal shapes is the largest is pygame's accident.
    counts = [part.count() for part in a.connected_components()]
    largest = a.connected_component()
    shown = largest if counts.count(largest.count()) == 1 else a
    report("mask", "largest", largest.count(), shown.to_surface(setcolor=color()))
    report("mask", "scale", None, a.scale((number(0, 90), number(0, 30))).to_surface())
    report("mask", "convolve", None, a.convolve(b.scale((4, 3))).to_surface(unsetcolor=None))
    rng.choice([a.draw, a.erase])(b, offset)
    a.invert()
    report("mask", "draw", a.count(), a.to_surface(canvas(), unsetcolor=color(), dest=point()))
    near = pygame.mask.from_threshold(sprite(), color(False), color(False))
    report("mask", "threshold", near.count(), near.to_surface())


def pixel_arrays():
    def cut(length):
        return rng.choice(
            [
                slice(None),
                slice(number(0, 3), number(4, length), number(1, 3)),
                slice(None, None, -1),
            ]
        )

    surface = sprite(None, (12, 9))
    with pygame.PixelArray(surface) as array:
        array[cut(12), cut(9)] = color()
        array[number(-12, 11)][number(-9, 8)] = color()
        array[number(0, 11), cut(9)] = pygame.Color(color())
        array[:, 2] = array[::-1, 5]
        array[2:5] = [color() for _ in range(3)]
        array[cut(12)].replace(color(False), color(), number(0, 5) / 10)
        part = array[cut(12), cut(9)].transpose()
        values = (array[number(0, 11), number(0, 8)], part.shape, len(array[3]), list(array[4]))
        made = part.make_surface()
    report("surface", "PixelArray", values, surface)
    report("surface", "make_surface", None, made)


for _ in range(ROUNDS):
    for family in (shapes, smooth_shapes, blits, long_script, transforms, masks, pixel_arrays):
        family()
        pygame.display.flip()
