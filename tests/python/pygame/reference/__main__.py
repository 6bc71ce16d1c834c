"""Runs a program under real pygame-ce or Pygame Zero, as `ugoki run` runs it under ours.

    python tests/python/pygame/reference PROGRAM.py [--frames N] [--seed S] [--at WHEN:WHAT]...
                                         [--watch EXPR]... [--shot FILE.png]

The clock and the input are replaced, and there is no window or speaker. Sounds still take real
time. With `--watch`, each frame is a line of JSON, and `print` goes to standard error.
"""

import argparse
import contextlib
import json
import os
import random
import re
import sys
import time
import warnings
from pathlib import Path
from types import FrameType, ModuleType
from typing import Any

os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
sys.dont_write_bytecode = True
warnings.simplefilter("ignore")

import pygame  # noqa: E402
from scripted_input import ScriptedInput  # noqa: E402
from virtual_clock import VirtualClock  # noqa: E402

# Every run begins on 1 April 2026, at 9:00 UTC.
START = 1_775_034_000


class Run:
    def __init__(self, options: argparse.Namespace) -> None:
        self.options = options
        self.path = options.program.resolve()
        self.shot = options.shot and options.shot.resolve()
        self.main = ModuleType("__main__")
        self.frame = 0
        self.last_reading = -1.0
        self.picture: pygame.Surface | None = None
        self.clock = VirtualClock(self.finish_frame)
        self.input = ScriptedInput(options.at, self.clock)
        self.input.begin_frame(1)

    def watched(self, expression: str) -> Any:
        call: FrameType | None = sys._getframe()
        while call and not call.f_code.co_filename.startswith(str(self.path.parent)):
            call = call.f_back
        names = vars(self.main) | (call.f_globals | call.f_locals if call else {})
        with contextlib.suppress(Exception):
            return eval(expression, names)
        return None

    def finish_frame(self) -> None:
        self.frame += 1
        if self.options.watch:
            values = {expression: self.watched(expression) for expression in self.options.watch}
            print(json.dumps({"frame": self.frame} | values, default=repr), file=sys.__stdout__)
        if self.frame >= self.options.frames:
            self.end()
            # The program could catch an exception.
            os._exit(0)
        self.input.begin_frame(self.frame + 1)

    def end(self) -> None:
        if self.shot and self.picture is not None:
            pixels = pygame.image.tobytes(self.picture, "RGB")
            pygame.image.save(pygame.image.frombytes(pixels, self.picture.size, "RGB"), self.shot)
        for stream in (sys.__stdout__, sys.__stderr__):
            if stream:
                stream.flush()

    def seconds(self) -> float:
        """As in the studio, no two readings are equal."""
        self.clock.poll()
        self.last_reading = max(self.clock.now / 1000, self.last_reading + 1e-6)
        return self.last_reading

    def replace_clock_and_input(self) -> None:
        clock, flip = self.clock, pygame.display.flip

        def show(*areas: Any) -> None:
            flip()
            surface = pygame.display.get_surface()
            self.picture = surface.copy() if self.shot and surface else None
            clock.end_frame()
            self.finish_frame()

        def now() -> float:
            clock.poll()
            return clock.now

        def wait(milliseconds: int) -> int:
            clock.wait(milliseconds)
            return milliseconds

        class Clock:
            def __init__(self) -> None:
                self.ticks = [int(clock.now)] * 2

            def tick(self, framerate: float = 0) -> int:
                if framerate > 0:
                    clock.advance(1000 // framerate)
                self.ticks.append(int(clock.now))
                return self.get_time()

            tick_busy_loop = tick

            def get_time(self) -> int:
                return self.ticks[-1] - self.ticks[-2]

            def get_fps(self) -> float:
                last = 2 + (len(self.ticks) - 3) // 10 * 10
                elapsed = self.ticks[last] - self.ticks[last - 10] if last > 2 else 0
                return 10_000 / elapsed if elapsed else 0.0

        replacements = self.input.replacements() | {
            "display.flip": show,
            "display.update": show,
            "time.Clock": Clock,
            "time.get_ticks": lambda: int(now()),
            "time.wait": wait,
            "time.delay": wait,
        }
        for name, replacement in replacements.items():
            module, function = name.split(".")
            setattr(getattr(pygame, module), function, replacement)
        vars(pygame)["Clock"] = Clock
        vars(time)["sleep"] = lambda seconds: clock.wait(1000 * seconds)
        vars(time).update(monotonic=self.seconds, perf_counter=self.seconds)
        vars(time)["time"] = lambda: START + self.seconds()

    def prepare_pygame_zero(self) -> Any:
        vars(sys)["_pgzrun"] = True
        from pgzero import game, runner

        own = {name: vars(self.main).get(name) for name in ("__name__", "__file__", "__package__")}
        runner.prepare_mod(self.main)
        vars(self.main).update(own)
        # Each turn of its loop is a frame of the studio's, whether or not it needs drawing.
        turn = game.PGZeroGame.reinit_screen

        def reinit_screen(state: Any) -> bool:
            turn(state)
            is_idle = not (getattr(state, "need_redraw", True) or hasattr(self.main, "update"))
            if is_idle and not sys.modules["pgzero.clock"].clock.fired:
                pygame.display.flip()
            return False

        game.PGZeroGame.reinit_screen = reinit_screen
        return runner

    def start(self) -> None:
        source = self.path.read_bytes()
        os.chdir(self.path.parent)
        sys.path[0] = str(self.path.parent)
        sys.argv = [self.path.name]
        self.main.__file__ = str(self.path)
        self.harness, sys.modules["__main__"] = sys.modules["__main__"], self.main
        if self.options.watch:
            sys.stdout = sys.stderr
        # Listing the fonts waits for another process, which must not move the virtual clock.
        pygame.font.get_fonts()
        self.replace_clock_and_input()
        is_zero = re.search(rb"import pgzrun|^def draw\(\)", source, re.M) and (
            b"pgzrun" in source or b"set_mode" not in source
        )
        runner = self.prepare_pygame_zero() if is_zero else None
        random.seed(self.options.seed)
        try:
            exec(compile(source, self.path, "exec"), vars(self.main))
            if runner:
                runner.run_mod(self.main)
        finally:
            self.end()


parser = argparse.ArgumentParser()
parser.add_argument("program", type=Path)
parser.add_argument("--frames", type=int, default=60)
parser.add_argument("--seed", type=int, default=0)
parser.add_argument("--at", action="append", default=[])
parser.add_argument("--watch", action="append", default=[])
parser.add_argument("--shot", type=Path)
Run(parser.parse_args()).start()
