import copy
import operator
import random

from cases import attribute, check, either, method, one_of, several, show
from pygame import Color
from pygame.colordict import THECOLORS


def level():
    return random.choice([0, 255, random.randint(0, 255), random.randint(0, 255)])


def share():
    return random.choice([0, 1, random.random(), random.random(), random.random()])


def own():
    return Color(level(), level(), level(), level())


def hue_and_three():
    return (360 * share(), 100 * share(), 100 * share(), 100 * share())[: random.randint(3, 4)]


def name():
    return random.choice(sorted(THECOLORS))


like = either(
    own,
    name,
    several(level, 3),
    several(level, 4, list),
    several(lambda: 255 * share(), 3),
    lambda: random.randrange(2**32),
    lambda: f"#{random.randrange(2**24):06X}",
    lambda: f"0x{random.randrange(2**32):08x}",
)
check("new", Color, like)
check("new", Color, level, level, level)
method("update", own, like)
method("update", own, level, level, level)
for part in "rgba":
    attribute(part, own, either(level, one_of(256, -1, 1.5)))
attribute("bgr", own, several(level, 3))
attribute("rg", own)
spaces = {
    "hsva": hue_and_three,
    "hsla": hue_and_three,
    "cmy": several(share, 3),
    "i1i2i3": lambda: own().i1i2i3,
    "normalized": several(share, 4),
    "hex": lambda: own().hex,
}
for space, make in spaces.items():
    attribute(space, own, make)
    check("from_" + space, getattr(Color, "from_" + space), make)
for plain in "normalize grayscale premul_alpha copy".split():
    method(plain, own)
method("correct_gamma", own, one_of(0, 0.5, 2.2))
method("lerp", own, like, either(share, one_of(2)))
for symbol in "add sub mul floordiv mod".split():
    check(symbol, getattr(operator, symbol), own, own)
check("eq", lambda c: (c == tuple(c), c == c[:3], c != Color(c), c == list(c), c == "red"), own)
check("item", operator.getitem, own, one_of(0, 3, 2, 4, slice(0, 3)))
check("item=", operator.setitem, own, one_of(0, 2, 4), level)
for function in (operator.invert, int, float, hex, repr, len, list, copy.deepcopy):
    check(function.__name__, function, own)

red = Color("red")
show(
    lambda: (len(THECOLORS), THECOLORS["tomato"], Color("Light Blue"), 255 in red, 7 in red),
    lambda: (red.__setitem__(slice(0, 2), (1, 2)), red),
    lambda: (red.set_length(3), len(red), tuple(red)),
    lambda: Color("reddish"),
    lambda: Color("#fff"),
    lambda: Color(256, 0, 0),
    lambda: Color(-1, 0, 0),
    lambda: Color(1, 2),
    lambda: Color(-1),
    lambda: Color.from_hsva(361, 0, 0),
    lambda: red + (1, 2, 3),
    lambda: {red},
)
