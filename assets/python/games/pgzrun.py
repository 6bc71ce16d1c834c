"""Importing this makes the main file a Pygame Zero program, and `go` runs it."""

from pgzero import runner

runner.prepare()


def go() -> None:
    runner.run()
