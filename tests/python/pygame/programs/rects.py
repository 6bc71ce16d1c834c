import copy
import operator

from cases import attribute, check, either, method, number, one_of, several, show, whole
from pygame import FRect, Rect, Vector2


class Holder:
    def __init__(self, rect):
        self.rect = rect

    def __repr__(self):
        return f"Holder({self.rect})"


class Caller:
    def rect(self):
        return (1, 2, 3, 4)


four = several(number, 4)
pair = either(several(number, 2), several(number, 2, list), lambda: Vector2(number(), number()))
rect_like = either(
    four,
    several(pair, 2),
    lambda: Rect(four()),
    lambda: FRect(four()),
    lambda: Holder(Rect(four())),
    lambda: (-3, -4, 14, 15),
)

for kind in (Rect, FRect):

    def own():
        return kind(four())

    check("new", kind, rect_like)
    check("new", kind, pair, pair)
    for name in "x y w h left top right bottom centerx centery width height".split():
        attribute(name, own, number)
    for name in "topleft topright bottomleft bottomright center size relcenter".split():
        attribute(name, own, pair)
    for name in "midtop midleft midbottom midright".split():
        attribute(name, own, pair)
    for name in "move move_ip inflate inflate_ip collidepoint scale_by scale_by_ip".split():
        method(name, own, pair)
        method(name, own, number, number)
    for name in "clamp clamp_ip clip union union_ip contains colliderect update".split():
        method(name, own, rect_like)
    for name in "collidelist collidelistall unionall unionall_ip".split():
        method(name, own, several(rect_like, 3, list))
    for name in ("collideobjects", "collideobjectsall"):
        method(name, own, several(rect_like, 3, list))
    for name in ("collidedict", "collidedictall"):
        check(name, lambda r, a, b: getattr(r, name)({a: 1, b: 2}), own, four, four)
        check(name, lambda r, a, b: getattr(r, name)({1: a, 2: b}, values=True), own, four, four)
    method(
        "fit", lambda: kind(1, 2, abs(whole()) + 1, 7), lambda: (whole(), 0, 9, abs(whole()) + 1)
    )
    method("clipline", own, pair, pair)
    method("clipline", lambda: kind(0, 1, 7, 5), several(whole, 4))
    method("colliderect", own, number, number, number, number)
    method("scale_by", own, number)
    method("normalize", own)
    for test in (operator.eq, operator.ne, operator.lt, operator.ge, operator.contains):
        check(test.__name__, test, own, rect_like)
    check("item", operator.getitem, own, one_of(0, 3, -1, 4, slice(1, 3), slice(None, None, -1)))
    check("item=", operator.setitem, own, one_of(0, -1, 4, slice(1, 3)), number)
    for function in (bool, repr, str, len, list, copy.copy, copy.deepcopy):
        check(function.__name__, function, own)


class Brick(Rect):
    def __init__(self, x, colour):
        super().__init__(x, 0, 10, 5)
        self.colour = colour


brick = Brick(3, "red")
box = Rect(1, 2, 3, 4)
show(
    lambda: (brick, brick.colour, brick.move(1, 1), hasattr(brick.copy(), "colour")),
    lambda: (
        Rect(),
        Rect(Caller()),
        Rect(Holder(Holder(box))),
        Rect(range(4)),
        Rect(True, 0, 1, 1),
    ),
    lambda: (Rect(2**31 - 1, 0, 5, 5).right, Rect(1e20, 0, 1, 1), Rect(2**32 + 7, 0, 1, 1)),
    lambda: (
        box.move_to(center=(9, 9), w=5),
        box.scale_by(x=2, y=3),
        box.scale_by(scale_by=(2, 3)),
    ),
    lambda: box.collideobjects([9, 2], key=lambda x: (x, x, 2, 2)),
    lambda: (3 in box, 5 in box, box == "box", box != None, box[...], (1, 2, 3, 4) == box),  # noqa: E711
    lambda: (box.__setitem__(slice(0, 2), (7, 8)), box),
    lambda: Rect(1, 2, 3),
    lambda: Rect("1", 2, 3, 4),
    lambda: box.move(1),
    lambda: box.move((1, 2, 3)),
    lambda: box.move(("a", 2)),
    lambda: box.move(None, 2),
    lambda: box.move(1, "b"),
    lambda: box.move(1, 2, 3),
    lambda: box.move_to(),
    lambda: box.colliderect(5),
    lambda: box.colliderect(Holder(None)),
    lambda: box.collidelist(5),
    lambda: box.collidelist([(1, 2)]),
    lambda: box.collidedict([]),
    lambda: box.clipline(1, 2, 3),
    lambda: FRect(6, -1, -4, 4).clipline((-1, 3.9), (9.2, -5)),
    lambda: "a" in box,
    lambda: setattr(box, "x", "1"),
    lambda: setattr(box, "center", 1),
    lambda: setattr(box, "colour", 1),
    lambda: box.centre,
    lambda: {box},
)
