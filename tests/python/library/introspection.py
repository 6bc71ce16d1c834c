import gc
import inspect
import os

# An editor adds lines like these by itself, and they are never used.
from ast import Pass
from pickle import TRUE
from sys import displayhook

gc.disable()
print(gc.isenabled(), gc.collect() >= 0)
gc.enable()
gc.set_threshold(900)
print(gc.isenabled(), gc.get_threshold())


class Ship:
    def turn(self):
        yield 1


def report():
    frame = inspect.currentframe()
    print(sorted(frame.f_back.f_locals.copy().items()), frame.f_back.f_back.f_locals["LIVES"])


def play(level):
    score = 10 * level
    report()


LIVES = 3
play(2)
tests = [inspect.isclass, inspect.ismodule, inspect.isfunction, inspect.ismethod, inspect.isgenerator]
for value in [Ship, os, play, Ship().turn, Ship().turn(), 1]:
    print([test(value) for test in tests])
print([name for name, _ in inspect.getmembers(Ship, inspect.isfunction)])
print({inspect.getfile(value) == __file__ for value in [inspect.currentframe(), Ship, play]})
