"""The machine collects garbage when it needs to, so a program's requests change nothing."""

from typing import Any

garbage: list[Any] = []
_is_enabled = True
_thresholds = (700, 10, 10)


def collect(generation: int = 2) -> int:
    return 0


def enable() -> None:
    global _is_enabled
    _is_enabled = True


def disable() -> None:
    global _is_enabled
    _is_enabled = False


def isenabled() -> bool:
    return _is_enabled


def get_threshold() -> tuple[int, ...]:
    return _thresholds


def set_threshold(first: int, second: int | None = None, third: int | None = None) -> None:
    global _thresholds
    _, old_second, old_third = _thresholds
    _thresholds = (
        first,
        old_second if second is None else second,
        old_third if third is None else third,
    )


def freeze() -> None:
    pass


def unfreeze() -> None:
    pass
