"""Gives real pygame the input of `--at`, with timers and key repeat on the virtual clock."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any

import pygame
from virtual_clock import FRAME, VirtualClock

TYPED = {"space": " ", "return": "\r", "escape": "\x1b", "tab": "\t", "backspace": "\b"}
CODES = {
    pygame.key.name(code): code for name, code in vars(pygame).items() if name.startswith("K_")
}
MODIFIERS = {"left shift": pygame.KMOD_LSHIFT, "left ctrl": pygame.KMOD_LCTRL}
REPEAT = -1


class Keys:
    def __init__(self, codes: set[int]) -> None:
        self.codes = frozenset(codes)

    def __getitem__(self, code: int) -> bool:
        return code in self.codes


class ScriptedInput:
    def __init__(self, script: list[str], clock: VirtualClock) -> None:
        self.clock = clock
        self.by_frame: dict[int, list[tuple[str, bool]]] = defaultdict(list)
        for entry in script:
            when, what = entry.split(":", 1)
            first, _, last = when.partition("-")
            self.by_frame[int(first)].append((what, True))
            if not what.startswith("pointer="):
                self.by_frame[int(last or first) + 1].insert(0, (what, False))
        self.arrived: list[tuple[str, bool]] = []
        self.held: set[int] = set()
        self.pressed: set[int] = set()
        self.released: set[int] = set()
        self.modifiers = 0
        self.position = self.position_at_get_rel = (0, 0)
        self.is_button_down = False
        # For each timer: when it is due, its interval, how many times are left, and its event.
        self.timers: dict[int, list[Any]] = {}

    def begin_frame(self, frame: int) -> None:
        self.arrived += self.by_frame[frame]

    def set_timer(self, event: Any, millis: int, loops: int = 0) -> None:
        event = pygame.Event(event) if isinstance(event, int) else event
        self.timers.pop(event.type, None)
        if millis > 0:
            self.timers[event.type] = [self.clock.now + millis, millis, loops, event]

    def _fire_timers(self) -> None:
        while due := [name for name, timer in self.timers.items() if timer[0] <= self.clock.now]:
            name = min(due, key=lambda name: self.timers[name][0])
            time, interval, left, event = self.timers[name]
            pygame.event.post(pygame.Event(event.type, event.dict.copy()))
            self.timers[name] = [time + interval, interval, left - 1, event]
            if left == 1:
                del self.timers[name]

    def _key(self, name: str, is_down: bool) -> None:
        code, text = CODES[name], TYPED.get(name, name if len(name) == 1 else "")
        self.held ^= {code}
        self.modifiers ^= MODIFIERS.get(name, 0)
        (self.pressed if is_down else self.released).add(code)
        place = getattr(pygame, "KSCAN_" + name.upper(), 0)
        details = {"unicode": text, "key": code, "mod": self.modifiers, "scancode": place}
        event = pygame.Event(pygame.KEYDOWN if is_down else pygame.KEYUP, details, window=None)
        pygame.event.post(event)
        delay, interval = pygame.key.get_repeat()
        if is_down and text >= " ":
            pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=text, window=None))
        if is_down and delay:
            self.timers[REPEAT] = [self.clock.now + delay, interval, 0, event]
        elif REPEAT in self.timers and self.timers[REPEAT][3].key == code:
            del self.timers[REPEAT]

    def _point(self, x: int, y: int) -> None:
        moved = (x - self.position[0], y - self.position[1])
        self.position = (x, y)
        if moved != (0, 0):
            details = {"pos": (x, y), "rel": moved, "buttons": (int(self.is_button_down), 0, 0)}
            pygame.event.post(pygame.Event(pygame.MOUSEMOTION, details, touch=False, window=None))

    def get_rel(self) -> tuple[int, int]:
        (x0, y0), (x1, y1) = self.position_at_get_rel, self.position
        self.position_at_get_rel = self.position
        return x1 - x0, y1 - y0

    def pump(self) -> None:
        self.clock.poll()
        self.clock.has_read_input = True
        self._fire_timers()
        self.pressed, self.released = set(), set()
        arrived, self.arrived = self.arrived, []
        for what, is_down in arrived:
            if what.startswith("pointer="):
                self._point(*map(int, what.removeprefix("pointer=").split(",")))
            elif what == "click":
                self.is_button_down = is_down
                kind = pygame.MOUSEBUTTONDOWN if is_down else pygame.MOUSEBUTTONUP
                details = {"pos": self.position, "button": 1, "touch": False, "clicks": 1}
                pygame.event.post(pygame.Event(kind, details, window=None))
            else:
                self._key(what, is_down)

    def wait(self, timeout: int = 0) -> pygame.Event:
        end = self.clock.now + timeout if timeout else float("inf")
        while not (event := pygame.event.poll()) and self.clock.now < end:
            soonest = min([end, *[timer[0] for timer in self.timers.values()]])
            self.clock.wait(min(FRAME, soonest - self.clock.now))
        return event

    def replacements(self) -> dict[str, Any]:
        """What stands in for each of pygame's functions."""
        clear = pygame.event.clear

        def after_pump(function: Callable[..., Any]) -> Callable[..., Any]:
            def pumped(*args: Any, **kwargs: Any) -> Any:
                # The dummy sound card announces itself, and the studio has none.
                clear(pygame.AUDIODEVICEADDED)
                if kwargs.get("pump", True):
                    self.pump()
                return function(*args, **kwargs)

            return pumped

        def buttons(num_buttons: int = 3) -> tuple[bool, ...]:
            return (self.is_button_down, *[False] * (num_buttons - 1))

        readers = ("get", "poll", "peek", "pump", "clear")
        return {f"event.{name}": after_pump(getattr(pygame.event, name)) for name in readers} | {
            "event.wait": self.wait,
            "time.set_timer": self.set_timer,
            "key.get_pressed": lambda: Keys(self.held),
            "key.get_just_pressed": lambda: Keys(self.pressed),
            "key.get_just_released": lambda: Keys(self.released),
            "key.get_mods": lambda: self.modifiers,
            "key.get_focused": lambda: True,
            "mouse.get_pos": lambda: self.position,
            "mouse.get_rel": self.get_rel,
            "mouse.get_pressed": buttons,
            "mouse.get_focused": lambda: True,
        }
