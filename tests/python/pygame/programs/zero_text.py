"""Fonts differ, so this prints how each option changes the size, place and colours of a text."""

import pgzrun
from cases import show
from pgzero import ptext


def placed(text="Hop on", **options):
    surface, corner = ptext.draw(text, surf=None, **options)
    return surface.get_rect(topleft=corner)


def colours(**options):
    surface = ptext.getsurf("H", fontsize=90, **options)
    pixels = [surface.get_at((x, y)) for x in range(surface.width) for y in range(surface.height)]
    return [tuple(pixel) for pixel in pixels]


def growth(**options):
    rect = placed(pos=(0, 0), **options)
    return rect.w - plain.w, rect.h - plain.h


def rows(text, **options):
    return round(placed(text, pos=(0, 0), **options).h / plain.h)


plain = placed(pos=(0, 0))
for name in "topleft topright bottomleft bottomright midtop midleft midbottom midright".split():
    x, y = getattr(placed(**{name: (100, 50)}), name)
    print(name, abs(x - 100) <= 1, abs(y - 50) <= 1)
upright = placed(center=(100, 50), angle=90)
box, _ = ptext.drawbox("Hop on pop", (0, 0, 200, 100), surf=None)
blend = [pixel for pixel in colours(color="red", gcolor="blue") if pixel[3] == 255]
show(
    lambda: (placed(right=30, top=4).topright, placed(pos=(9, 9), anchor=(1, 1)).bottomright),
    lambda: (growth(owidth=1), growth(owidth=2.5), growth(shadow=(1, -2)), growth(alpha=0.5)),
    lambda: (rows("a\nb\nc"), rows("a\nb", lineheight=3), rows("Hop on pop", width=plain.w + 2)),
    lambda: (rows("Hop on pop", width=1), rows("Hop on pop", widthem=50)),
    lambda: (upright.size == plain.size[::-1], upright.collidepoint(100, 50)),
    lambda: (100 < box.width <= 200, 50 < box.height <= 100),
    lambda: ((255, 165, 0, 255) in colours(color="orange"), (0, 0, 0, 255) in colours(owidth=1)),
    lambda: (1, 2, 3, 255) in colours(shadow=(1, 1), scolor=(1, 2, 3)),
    lambda: (colours(background="navy")[0], max(pixel[3] for pixel in colours(alpha=0.5))),
    lambda: (max(r for r, *_ in blend) > 240, max(b for _, _, b, _ in blend) > 200),
    lambda: placed(),
    lambda: placed(5, pos=(0, 0)),
    lambda: placed(pos=(0, 0), size=9),
    lambda: placed(pos=(0, 0), fontname="gothic"),
)
