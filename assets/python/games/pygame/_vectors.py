"""The rarer methods of vectors, written with the native ones."""

from math import acos, atan2, copysign, cos, degrees, floor, pi, radians, sin, sqrt
from typing import Any

from _geometry import Vector2, Vector3
from pygame.base import add_methods, real, rebuild, reduce


def eased(share: float) -> float:
    share = min(max(real(share), 0.0), 1.0)
    return share * share * (3 - 2 * share)


def _operand(own: Any, other: Any, complaint: str) -> Any:
    try:
        own.dot(other)
    except TypeError:
        raise TypeError(complaint) from None
    return (Vector2 if len(own) == 2 else Vector3)(other)


def _in_place(method: Any) -> Any:
    def change(self: Any, *arguments: Any) -> None:
        self[:] = method(self, *arguments)

    return change


def _swizzled(vector: Any, name: str) -> Any:
    """`v.yx` is a vector of those parts, and `v.xyxy` a tuple of them."""
    letters = "xyz"[: len(vector)]
    if len(name) < 2 or name[0] not in letters or name.strip(letters + "01"):
        kind = type(vector)
        owner = f"pygame.math.{kind.__name__}" if kind in (Vector2, Vector3) else kind.__name__
        raise AttributeError(f"'{owner}' object has no attribute '{name}'")
    parts = [float(sign) if sign in "01" else getattr(vector, sign) for sign in name]
    return tuple(parts) if len(parts) > 3 else (Vector2, Vector3)[len(parts) - 2](parts)


def _swizzle(name: str) -> property:
    def write(vector: Any, parts: Any) -> None:
        if len(set(name)) < len(name):
            raise AttributeError("Attribute assignment conflicts with swizzling.")
        for letter, part in [(letter, parts[index]) for index, letter in enumerate(name)]:
            setattr(vector, letter, part)

    return property(lambda vector: _swizzled(vector, name), write)


def _no_order(self: Any, other: Any) -> Any:
    if hasattr(other, "__len__") and len(other) == len(self):
        raise TypeError("This operation is not supported by vectors")
    return NotImplemented


class _Common:
    def is_normalized(self: Any) -> Any:
        return abs(self.length_squared() - 1) < self.epsilon

    def clamp_magnitude(self: Any, *limits: float) -> Any:
        if len(limits) not in (1, 2):
            raise TypeError("Vector clamp function must take one or two floats")
        low, high = real(limits[0]) if len(limits) == 2 else 0, real(limits[-1])
        if low > high:
            raise ValueError("Argument min_length cannot exceed max_length")
        if low < 0:
            raise ValueError("Arguments to Vector clamp must be non-negative")
        square = self.length_squared()
        if square == 0 < low:
            raise ValueError(
                "Cannot clamp a vector with zero length with a min_length greater than 0"
            )
        if low * low <= square <= high * high:
            return +self
        return self * ((low if square < low * low else high) / sqrt(square))

    def reflect(self: Any, normal: Any, /) -> Any:
        normal = _operand(self, normal, "a sequence is expected")
        if normal.length_squared() < self.epsilon:
            raise ValueError("Normal must not be of length zero.")
        normal.normalize_ip()
        return self - normal * (2 * self.dot(normal))

    def project(self: Any, other: Any, /) -> Any:
        other = _operand(self, other, "Expected Vector as argument 1")
        if other.length_squared() < self.epsilon:
            raise ValueError("Cannot project onto a vector with zero length")
        return rebuild(type(self), other * (self.dot(other) / other.length_squared()))

    def smoothstep(self: Any, other: Any, share: float, /) -> Any:
        return self.lerp(other, eased(share))

    def slerp(self: Any, other: Any, share: float, /) -> Any:
        """Turns from this vector to the other. A negative share goes the long way round."""
        other = _operand(self, other, "Argument 1 must be a vector.")
        if abs(real(share)) > 1:
            raise ValueError("Argument 2 must be in range [-1, 1].")
        first, last = self.length(), other.length()
        if min(first, last) < self.epsilon:
            raise ValueError("can't use slerp with Zero-Vector")
        angle = acos(min(max(self.dot(other) / (first * last), -1), 1))
        if angle < self.epsilon:
            return self.lerp(other, abs(share))
        if pi - angle < self.epsilon:
            raise ValueError("SLERP with 180 degrees is undefined.")
        angle, share = angle - 2 * pi if share < 0 else angle, abs(share)
        mix = self * (sin(angle * (1 - share)) / first) + other * (sin(angle * share) / last)
        return mix * ((first + (last - first) * share) / sin(angle))

    def elementwise(self) -> Any:
        from pygame._elementwise import VectorElementwiseProxy

        return VectorElementwiseProxy(self)

    def __round__(self: Any, digits: int | None = None) -> Any:
        """A half rounds away from zero, unlike Python's own."""
        scale = 10.0 ** (digits or 0)
        parts = [copysign(floor(abs(part * scale) + 0.5), part) / scale for part in self]
        return rebuild(type(self), tuple(parts))

    def __str__(self: Any) -> str:
        return "[" + ", ".join([f"{part:g}" for part in self]) + "]"

    def __repr__(self: Any) -> str:
        return f"Vector{len(self)}({_Common.__str__(self)[1:-1]})"

    clamp_magnitude_ip = _in_place(clamp_magnitude)
    reflect_ip = _in_place(reflect)
    __lt__ = __le__ = __gt__ = __ge__ = _no_order
    __getattr__ = _swizzled
    __reduce__ = reduce


class _Space:
    def cross(self: Any, other: Any, /) -> Any:
        x, y, z = _operand(
            self, other, "Incompatible vector argument: cannot calculate cross product"
        )
        parts = (self.y * z - self.z * y, self.z * x - self.x * z, self.x * y - self.y * x)
        return rebuild(type(self), parts)

    def angle_to(self: Any, other: Any, /) -> float:
        other = _operand(self, other, "Incompatible vector argument: cannot calculate angle to")
        lengths = sqrt(self.length_squared() * other.length_squared())
        if not lengths:
            raise ValueError("angle to zero vector is undefined.")
        return degrees(acos(min(max(self.dot(other) / lengths, -1), 1)))

    def rotate_rad(self: Any, angle: float, axis: Any, /) -> Any:
        """By Rodrigues' formula."""
        axis = _operand(self, axis, "Incompatible vector argument: Axis must be a 3D vector")
        if axis.length_squared() < self.epsilon:
            raise ValueError("Rotation Axis is to close to Zero")
        axis.normalize_ip()
        cosine, sine = Vector2(1, 0).rotate_rad(angle)
        return self * cosine + axis.cross(self) * sine + axis * (axis.dot(self) * (1 - cosine))

    def as_spherical(self: Any) -> tuple[float, float, float]:
        radius = self.length()
        if not radius:
            return 0.0, 0.0, 0.0
        return radius, degrees(acos(self.z / radius)), degrees(atan2(self.y, self.x))

    def from_spherical(self: Any, spherical: Any, /) -> None:
        radius, tilt, turn = spherical
        across = radius * sin(radians(tilt))
        self[:] = (
            across * cos(radians(turn)),
            across * sin(radians(turn)),
            radius * cos(radians(tilt)),
        )


def _add_rotations(name: str, *axis: tuple[int, int, int]) -> None:
    def by_radians(self: Any, angle: float, *given: Any) -> Any:
        return _Space.rotate_rad(self, angle, *axis, *given)

    def by_degrees(self: Any, angle: float, *given: Any) -> Any:
        return by_radians(self, radians(angle), *given)

    for ending, method in (("", by_degrees), ("_rad", by_radians)):
        setattr(Vector3, name + ending, method)
        setattr(Vector3, name + ending + "_ip", _in_place(method))
    setattr(Vector3, name + "_ip_rad", _in_place(by_radians))


def complete_classes() -> None:
    add_methods(Vector2, _Common)
    add_methods(Vector3, _Common)
    add_methods(Vector3, _Space)
    plane: Any = Vector2
    plane.rotate_ip_rad = Vector2.rotate_rad_ip
    _add_rotations("rotate")
    for name, axis in (("x", (1, 0, 0)), ("y", (0, 1, 0)), ("z", (0, 0, 1))):
        _add_rotations("rotate_" + name, axis)
    # `__getattr__` reads any swizzle, and these can be assigned to as well.
    for name in ("xx", "xy", "yx", "yy"):
        setattr(Vector2, name, _swizzle(name))
    for name in [a + b + c for a in "xyz" for b in "xyz" for c in ("", *"xyz")]:
        setattr(Vector3, name, _swizzle(name))
