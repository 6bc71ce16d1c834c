"""What a program can ask of the studio. It is written in `src/studio`."""

from typing import Any

def seed() -> int:
    """The seed of this run's random numbers."""

def now() -> float:
    """The virtual clock, in milliseconds since the run began."""

def advance(milliseconds: float) -> None:
    """Moves the clock on within this frame, as `Clock.tick` does."""

def wait(milliseconds: float) -> None:
    """Moves the clock on. A long wait repeats the picture 60 times a second."""

def poll() -> None:
    """Notes a look at the clock or the input. Many with no frame between repeat the picture."""

def show(surface: object) -> None:
    """Makes a copy of a `pygame.Surface` the window's picture, or closes the window for `None`."""

def end_frame() -> None:
    """Ends the frame. It returns when the next one begins."""

def own_place() -> object:
    """Where the student's code now is, in a form that only the studio reads."""

def take_events() -> list[tuple[Any, ...]]:
    """The input that has arrived since the last call, oldest first.

    Each is one of `("key_down", name, text)`, `("key_up", name)`, `("pointer", x, y)`,
    `("button_down", button, x, y)`, `("button_up", button, x, y)`, `("wheel", dx, dy)` and
    `("quit",)`. Keys have the names that `pygame.key.name` gives, and buttons count from 1.
    """

def note_key(name: str) -> None:
    """Notes that the program reads this key, so that a touch device gets a button for it."""

def set_title(title: str) -> None: ...
def set_pointer_visible(is_visible: bool) -> None: ...
def read_line(prompt: str) -> str | None:
    """Waits for a line of input. `None` means that there is no more."""

def read_file(path: str) -> bytes | None:
    """A file of the project, or `None`. Backslashes and the wrong letter case are forgiven."""

def write_file(path: str, content: bytes | None) -> None:
    """Writes a file beside the project's own, or removes it for `None`. It never reaches a disk."""

def list_folder(path: str) -> list[str] | None:
    """The names in a folder of the project, in order, or `None` if there is no such folder."""

def working_folder() -> str:
    """An absolute path, where `/` is the project's top. It starts as the main file's folder."""

def change_folder(path: str) -> bool:
    """Changes the working folder, and returns whether the project has files in that one."""

def report(error: BaseException) -> None:
    """Notes an error that the program goes on after, so that the studio shows it at its line."""

def warn_of_spelling(name: str, meant: str) -> None:
    """Has the studio advise that a name of the main module is nearly one with a meaning."""

def warn_of_unplaced(place: object, kind: str, is_window_empty: bool) -> None:
    """Has the studio advise that the widget which was made at an `own_place` is not laid out."""

def forget_unplaced() -> None:
    """Takes back all that `warn_of_unplaced` has said."""

def sound_length(source: str | bytes) -> float | None:
    """In seconds, of a path or a file's content. `None`, with a notice, if it cannot be decoded."""

def play_sound(channel: int, source: str | bytes, loops: int, volume: float, start: float) -> None:
    """Replaces what `channel` is playing. `loops` is -1 for ever, and `start` is in seconds."""

def set_sound(channel: int, volume: float, is_paused: bool) -> None: ...
def stop_sound(channel: int) -> None: ...
