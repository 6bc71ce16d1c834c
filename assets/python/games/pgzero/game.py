"""The loop that calls a program's hooks."""

import sys
from typing import Any, NoReturn

import _host
import pygame
import pygame.display
import pygame.event
import pygame.time
from pgzero import clock, constants
from pgzero.keyboard import keyboard
from pgzero.screen import Screen
from pgzero.spellcheck import positional_parameters, spellcheck
from pgzero.storage import storage

# The window's surface, once the game is running.
screen: Any = None
DISPLAY_FLAGS = 0

_HOOKS = {
    pygame.KEYDOWN: "on_key_down",
    pygame.KEYUP: "on_key_up",
    pygame.MOUSEBUTTONDOWN: "on_mouse_down",
    pygame.MOUSEBUTTONUP: "on_mouse_up",
    pygame.MOUSEMOTION: "on_mouse_move",
    constants.MUSIC_END: "on_music_end",
}


def exit() -> NoReturn:
    """Ends the program, after giving its sounds up to a second to finish."""
    for _ in range(10):
        if pygame.mixer.get_busy():
            _host.wait(100)
    sys.exit()


def _argument(event: Any, name: str) -> Any:
    given = getattr(event, name)
    if name == "key":
        return constants.keys(given)
    if name == "button":
        return constants.mouse(given)
    if name == "buttons":
        return {constants.mouse(number) for number, is_down in enumerate(given, 1) if is_down}
    return given


class PGZeroGame:
    def __init__(self, mod: Any) -> None:
        self.mod = mod
        self.size: tuple[int, int] | None = None
        self.title: str | None = None
        self.handlers: dict[int, Any] = {}
        self.need_redraw = True

    def reinit_screen(self) -> None:
        """Follows `WIDTH`, `HEIGHT` and `TITLE`, which a program may change as it runs."""
        global screen
        settings = vars(self.mod)
        size = (settings.get("WIDTH", 800), settings.get("HEIGHT", 600))
        if size != self.size:
            self.size = size
            screen = pygame.display.set_mode(size, DISPLAY_FLAGS)
            if "screen" not in settings:
                self.mod.screen = Screen(screen)
            elif isinstance(self.mod.screen, Screen):
                self.mod.screen.surface = screen
        title = settings.get("TITLE", "Pygame Zero Game")
        if title != self.title:
            self.title = title
            pygame.display.set_caption(title)

    def dispatch_event(self, event: Any) -> None:
        if event.type == pygame.KEYDOWN:
            if event.key == pygame.K_q and event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META):
                sys.exit(0)
            keyboard._press(event.key)
        elif event.type == pygame.KEYUP:
            keyboard._release(event.key)
        handler = self.handlers.get(event.type)
        if handler is None:
            return
        self.need_redraw = True
        try:
            arguments = {name: _argument(event, name) for name in positional_parameters(handler)}
        except ValueError:
            # A key or a button that has no name is not passed on.
            return
        handler(**arguments)

    def mainloop(self) -> None:
        self.reinit_screen()
        update, draw = getattr(self.mod, "update", None), getattr(self.mod, "draw", None)
        takes_time = update is not None and positional_parameters(update)
        if draw is not None and positional_parameters(draw):
            raise TypeError("draw() must not take any arguments.")
        spellcheck(vars(self.mod))
        for kind, name in _HOOKS.items():
            if callable(getattr(self.mod, name, None)):
                self.handlers[kind] = getattr(self.mod, name)
        frames = pygame.time.Clock()
        while True:
            dt = frames.tick(60) / 1000
            for event in pygame.event.get():
                if event.type == pygame.QUIT:
                    return
                self.dispatch_event(event)
            clock.tick(dt)
            if update is not None:
                update(dt) if takes_time else update()
            self.reinit_screen()
            if draw is not None and (update or clock.clock.fired or self.need_redraw):
                draw()
                self.need_redraw = False
            pygame.display.flip()

    def run(self) -> None:
        try:
            self.mainloop()
        except SystemExit:
            self._close()
            raise
        self._close()

    def _close(self) -> None:
        storage.save()
        pygame.quit()
