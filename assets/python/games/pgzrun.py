"""Importing this makes the main file a Pygame Zero program, and `go` runs it."""

# Programs reach the main module through `pgzrun.sys`.
import sys as sys

from pgzero import runner

runner.prepare()


def go() -> None:
    runner.run()
