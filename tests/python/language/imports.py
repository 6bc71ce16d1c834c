import enemies.boss
import enemies.boss as same
import sys
from enemies import speeds
from enemies.boss import *

hit()
print(__name__, life, enemies.boss.life, same is sys.modules["enemies.boss"], SPEED, speeds.SLOW, "_hidden" in globals())
try:
    import enemies.nobody
except ImportError as error:
    print(type(error).__name__, error)
try:
    from enemies.boss import nothing
except ImportError as error:
    print(str(error).split(" (")[0])
try:
    speeds.MEDIUM
except AttributeError as error:
    print(error)


class Recorder:
    def __init__(self):
        self.pieces = []

    def write(self, text):
        self.pieces.append(text)


recorder = Recorder()
print(1, "a", sep="-", file=recorder)
usual, sys.stdout = sys.stdout, recorder
print(2, end="!")
sys.stdout = usual
print(recorder.pieces, file=sys.stdout, flush=True)
