import operator
import os

import pgzrun
import pygame
from cases import attribute, check, either, fraction, method, number, one_of, several, show, whole

os.makedirs("images", exist_ok=True)
pygame.image.save(pygame.Surface((21, 10)), "images/ship.png")
pygame.image.save(pygame.Surface((8, 8)), "images/rock.png")


def size():
    return abs(number()) + 1


def four():
    return number(), number(), size(), size()


def box():
    return ZRect(four())


def actor():
    anchor = one_of(None, ("left", "bottom"), (3, "middle"))()
    return Actor(one_of("ship", "rock.png")(), (fraction(), whole()), anchor)


def state(thing):
    return (*thing, thing.pos)


pair = several(number, 2)
rect_like = either(four, box, lambda: Rect(four()), lambda: (pair(), (size(), size())))
SIDES = "left top right bottom centerx centery width height".split()
POINTS = "topleft topright bottomleft bottomright midtop midleft midbottom midright center".split()
for name in SIDES + POINTS + ["size"]:
    attribute(name, box, number if name in SIDES else pair)
for name in "move move_ip inflate inflate_ip collidepoint".split():
    method(name, box, number, number)
for name in "clamp clamp_ip clip clip_ip union union_ip fit contains colliderect".split():
    method(name, box, rect_like)
for name in "unionall collidelist collidelistall".split():
    method(name, box, several(rect_like, 3, list))
for function in (operator.eq, operator.lt):
    check(function.__name__, function, box, rect_like)
check("repr", repr, box)
check("pygame", lambda zrect: (Rect(zrect), Rect(0, 0, 5, 5).colliderect(zrect)), box)

Actor.__repr__ = lambda self: "Actor"
for name in ["x", "y", "angle", "pos", "image", *SIDES[:4], *POINTS[5:]]:
    new = pair if name in ("pos", *POINTS) else one_of("rock") if name == "image" else number
    check(name, lambda a, to: (getattr(a, name), setattr(a, name, to), state(a)), actor, new)
for name in POINTS[::3]:
    check(name, lambda at: state(Actor("ship", **{name: at})), pair)
for name in ("angle_to", "distance_to"):
    method(name, actor, either(actor, pair))
method("colliderect", actor, either(actor, rect_like))
method("collidepoint", actor, pair)
method("collidelist", actor, several(actor, 3, list))
show(
    lambda: (state(Actor("ship")), images.ship.get_size(), keys.K_1, keys.RETURN.name, mouse.LEFT),
    lambda: (len(keys), keymods.LSHIFT, keyboard.left, keyboard.K_1, keyboard[keys.A]),
    lambda: (round(tone.note_to_hertz("C#5"), 6), round(tone.create("A4", 0.5).get_length(), 2)),
    lambda: tone.play("H2", 1),
    lambda: keyboard.nothing,
    lambda: Actor("moon"),
    lambda: images.moon,
    lambda: sounds.bang,
    lambda: Actor("ship", toplef=(1, 2)),
    lambda: Actor("ship", (1, 2), center=(1, 2)),
    lambda: Actor("ship", anchor=("up", "top")),
    lambda: Actor("ship").speed,
)
