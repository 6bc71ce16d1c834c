"""Moves an object's attributes smoothly to new values."""

from math import pi, sin
from typing import TYPE_CHECKING, Any

from pgzero import clock

if TYPE_CHECKING:
    from collections.abc import Callable


def _spring(decay: float, n: float, period: float) -> float:
    """A swing whose size is 2 to the power of 10 × `decay`."""
    size: float = 2 ** (10 * decay)
    return size * sin((n - period / 4) * (2 * pi) / period)


def _in_out_elastic(n: float) -> float:
    past_middle = 2 * n - 1
    swing = _spring(-abs(past_middle), past_middle, 0.3 * 1.5) / 2
    return -swing if past_middle < 0 else swing + 1


def _bounce(n: float) -> float:
    """Penner's falling ball: four parabolas, each with its end, its middle and its top."""
    arcs = ((1, 0, 0), (2, 1.5, 0.75), (2.5, 2.25, 0.9375), (9, 2.625, 0.984375))
    _, middle, top = next(arc for arc in arcs if n < arc[0] / 2.75)
    return 7.5625 * (n - middle / 2.75) * (n - middle / 2.75) + top


def _bounce_twice(n: float) -> float:
    return (1 - _bounce(1 - 2 * n)) / 2 if n < 0.5 else _bounce(2 * n - 1) / 2 + 0.5


def _accel_decel(n: float) -> float:
    late = 2 * n - 1
    return 2 * n * n if late < 0 else (1 - late * (late - 2)) / 2


# Each takes the share of the time that has passed, and gives the share of the way.
TWEEN_FUNCTIONS: "dict[str, Callable[[float], float]]" = {
    "linear": lambda n: n,
    "accelerate": lambda n: n * n,
    "decelerate": lambda n: n * (2 - n),
    "accel_decel": _accel_decel,
    "in_elastic": lambda n: 1.0 if n == 1 else -_spring(n - 1, n - 1, 0.3),
    "out_elastic": lambda n: 1.0 if n == 1 else _spring(-n, n, 0.3) + 1,
    "in_out_elastic": lambda n: 1.0 if n == 1 else _in_out_elastic(n),
    "bounce_end": _bounce,
    "bounce_start": lambda n: 1 - _bounce(1 - n),
    "bounce_start_end": _bounce_twice,
}


def _between(start: Any, end: Any, share: float) -> Any:
    if isinstance(start, (tuple, list)):
        parts = [a + (b - a) * share for a, b in zip(start, end, strict=False)]
        return tuple(parts) if isinstance(start, tuple) else parts
    return start + (end - start) * share


class Animation:
    """A movement in progress. A newer one of the same attribute takes that attribute over."""

    animations: list["Animation"] = []

    def __init__(
        self,
        object: Any,
        tween: str = "linear",
        duration: float = 1,
        on_finished: "Callable[[], Any] | None" = None,
        **targets: Any,
    ) -> None:
        self.function = TWEEN_FUNCTIONS[tween]
        for name in targets:
            if not hasattr(object, name):
                raise ValueError(f"object {object!r} has no attribute {name} to animate")
        self.object = object
        self.duration = duration
        self.on_finished = on_finished
        self.targets = targets
        self.initial = {name: getattr(object, name) for name in targets}
        self.t: float = 0
        self.running = True
        for older in [other for other in self.animations if other.object is object]:
            older.targets = {
                name: end for name, end in older.targets.items() if name not in targets
            }
            if not older.targets:
                older.stop()
        self.animations.append(self)
        clock.each_tick(self.update)

    def update(self, dt: float) -> None:
        if not self.running:
            return
        self.t += dt
        elapsed = self.t / self.duration
        if elapsed <= 1:
            share = self.function(elapsed)
            for name, end in self.targets.items():
                setattr(self.object, name, _between(self.initial[name], end, share))
            return
        self.stop(complete=True)
        if self.on_finished is not None:
            self.on_finished()

    def stop(self, complete: bool = False) -> None:
        """Stops where it is, or with `complete` at its end."""
        self.running = False
        targets, self.targets = self.targets, {}
        if complete:
            for name, end in targets.items():
                setattr(self.object, name, end)
        clock.unschedule(self.update)
        self.animations.remove(self)


animate = Animation
