import copy
import operator

import pygame.math
from cases import attribute, check, either, fraction, method, number, one_of, several, show
from pygame import Vector2, Vector3

share = one_of(0, 1, 0.25, 0.7, -0.5, 1.5)
angle = either(one_of(0, 90, 180, -90, 450), lambda: 37 * fraction())

for kind, count in ((Vector2, 2), (Vector3, 3)):
    parts = several(number, count)

    def own():
        return kind(parts())

    some = either(own, own, own, own, kind)
    like = either(own, parts, several(number, count, list))
    check("new", kind, either(like, number))
    method("update", own, either(like, number))
    for name in "x y epsilon".split():
        attribute(name, own, number)
    attribute("yx", own, several(number, 2))
    for name in "xxy xyxy x0".split():
        attribute(name, own)
    for name in "add sub mul eq ne iadd isub".split():
        check(name, getattr(operator, name), own, like)
        check(name, getattr(operator, name), parts if name[0] != "i" else own, own)
    for name in "mul truediv floordiv imul itruediv ifloordiv".split():
        check(name, getattr(operator, name), own, number)
    check("mul", operator.mul, number, own)
    for function in (operator.neg, operator.pos, bool, repr, str, round, list, len, copy.deepcopy):
        check(function.__name__, function, some)
    check("round", round, own, one_of(-1, 0, 1))
    for name in "length length_squared magnitude magnitude_squared is_normalized copy".split():
        method(name, some)
    for name in "normalize normalize_ip".split():
        method(name, some)
    for name in "dot cross distance_to distance_squared_to reflect reflect_ip project".split():
        method(name, own, like)
    method("angle_to", own, like)
    for name in "scale_to_length clamp_magnitude clamp_magnitude_ip".split():
        method(name, some, number)
    method("clamp_magnitude", some, number, number)
    for name in "move_towards move_towards_ip".split():
        method(name, own, like, number)
    for name in "lerp slerp smoothstep".split():
        method(name, own, like, share)
    check("item", operator.getitem, own, one_of(0, 1, -1, 3, slice(0, 2), slice(None, None, -1)))
    check("item=", operator.setitem, own, one_of(0, -1, 3), number)
    check("slice=", operator.setitem, own, one_of(slice(None)), parts)
    operand = either(own, number)
    for name in "add sub mul truediv floordiv mod lt le gt ge eq ne".split():
        function = getattr(operator, name)
        check("each " + name, lambda a, b: function(a.elementwise(), b), own, operand)
        check("each r" + name, lambda a, b: function(b, a.elementwise()), own, number)
    check("each pow", lambda a: (a.elementwise() ** 2, abs(a.elementwise()), -a.elementwise()), own)
    for name in "rotate rotate_ip rotate_rad rotate_rad_ip".split():
        method(name, own, angle, *[like][: count - 2])
    if kind is Vector2:
        method("as_polar", some)
        method("from_polar", own, lambda: (number(), angle()))
        attribute("angle", own)
        attribute("angle_rad", own)
    else:
        method("as_spherical", some)
        method("from_spherical", own, lambda: (number(), angle(), angle()))
        for name in "x y_ip z_rad x_rad_ip".split():
            method("rotate_" + name, own, angle)

for name, count in (("clamp", 3), ("lerp", 3), ("smoothstep", 3), ("invlerp", 3), ("remap", 5)):
    check(name, getattr(pygame.math, name), *[number] * count)


class Velocity(Vector2):
    def speed(self):
        return self.length()


v = Vector2(3, 4)
show(
    lambda: ((Velocity(3, 4) * 2).speed(), type(v + Velocity()).__name__, Velocity(1, 2)),
    lambda: (Vector2(x=1, y=2), Vector2(y=2), Vector2("Vector2(1.5, 2)"), Vector2(range(2))),
    lambda: (v == (3, 4.0000001), v == (3, 4.00001), v == "ab", v != 5, 3 in v, f"{v}"),
    lambda: (repr(Vector2(1 / 3, 1e7)), sum([v, v], Vector2()), pygame.math.lerp(0, 2, 3, False)),
    lambda: Vector2(1, "2"),
    lambda: Vector2((1, 2, 3)),
    lambda: Vector3(1, 2),
    lambda: v + 1,
    lambda: 1 / v,
    lambda: v / 0,
    lambda: v < v,
    lambda: v.dot(1),
    lambda: v.distance_to((1, 2, 3)),
    lambda: v.distance_to(1),
    lambda: v.rotate("1"),
    lambda: v.slerp(-v, 0.5),
    lambda: v.reflect((0, 0)),
    lambda: v.z,
    lambda: setattr(v, "xx", (1, 2)),
    lambda: setattr(v, "speed", 1),
    lambda: {v},
)
