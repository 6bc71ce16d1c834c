"""Runs a program under real Tk, as `ugoki run` runs it under ours. It needs an X server.

    xvfb-run -a -s "-screen 0 2048x1200x24" python tests/python/tkinter/reference PROGRAM.py
        [--frames N] [--seed S] [--at WHEN:WHAT]... [--watch EXPR]... [--shot FILE.png]

The clock, `after` and the input are replaced. A message box is not drawn, and takes Return and
Escape. With `--watch`, each frame is a line of JSON, and `print` goes to standard error.
"""

import argparse
import contextlib
import json
import os
import random
import sys
import time
import tkinter
from pathlib import Path
from types import FrameType, ModuleType
from typing import Any

HERE = Path(__file__).resolve().parent
os.environ["FONTCONFIG_FILE"] = str(HERE / "fonts.conf")
sys.dont_write_bytecode = True
sys.path.append(str(HERE.parents[1] / "pygame" / "reference"))

from desktop import Desktop  # noqa: E402
from virtual_loop import VirtualLoop  # noqa: E402


class Run:
    def __init__(self, options: argparse.Namespace) -> None:
        self.options = options
        self.path = options.program.resolve()
        self.shot = options.shot and options.shot.resolve()
        self.main = ModuleType("__main__")
        self.frame = 0
        self.desktop = Desktop(options.at)
        self.loop = VirtualLoop(self.desktop, self.finish_frame)
        self.has_raised = False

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
        self.desktop.begin_frame(self.frame + 1)

    def end(self) -> None:
        if self.shot:
            self.desktop.photograph(self.shot)
        for stream in (sys.__stdout__, sys.__stderr__):
            if stream:
                stream.flush()
        # The program could catch an exception.
        os._exit(self.has_raised)

    def replace_clock(self) -> None:
        clock, report = self.loop.clock, tkinter.Tk.report_callback_exception

        def now() -> float:
            clock.poll()
            return float(clock.now / 1000)

        def note_error(*details: Any) -> None:
            self.has_raised = True
            report(*details)

        setattr(tkinter.Tk, "report_callback_exception", note_error)
        vars(time)["sleep"] = lambda seconds: clock.wait(1000 * seconds)
        vars(time).update(dict.fromkeys(("time", "perf_counter", "monotonic"), now))

    def start(self) -> None:
        source = self.path.read_bytes()
        os.chdir(self.path.parent)
        sys.path[0] = str(self.path.parent)
        sys.argv = [self.path.name]
        self.main.__file__ = str(self.path)
        self.harness, sys.modules["__main__"] = sys.modules["__main__"], self.main
        if self.options.watch:
            sys.stdout = sys.stderr
        self.replace_clock()
        self.desktop.begin_frame(1)
        random.seed(self.options.seed)
        exec(compile(source, self.path, "exec"), vars(self.main))
        self.end()


parser = argparse.ArgumentParser()
parser.add_argument("program", type=Path)
parser.add_argument("--frames", type=int, default=60)
parser.add_argument("--seed", type=int, default=0)
parser.add_argument("--at", action="append", default=[])
parser.add_argument("--watch", action="append", default=[])
parser.add_argument("--shot", type=Path)
Run(parser.parse_args()).start()
