"""Joysticks, of which the studio has none."""

from pygame.base import error, started, whole


def init() -> None:
    started.add("joystick")


def quit() -> None:
    started.discard("joystick")


def get_init() -> bool:
    return "joystick" in started


def get_count() -> int:
    if not get_init():
        raise error("joystick system not initialized")
    return 0


class Joystick:
    def __init__(self, id: int, /) -> None:
        whole(id)
        get_count()
        raise error("Invalid joystick device number")


JoystickType = Joystick
