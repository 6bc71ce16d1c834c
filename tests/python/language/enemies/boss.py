from . import speeds
from .speeds import FAST as SPEED

print("loading", __name__)
life = 3
_hidden = 1


def hit():
    global life
    life -= speeds.SLOW
