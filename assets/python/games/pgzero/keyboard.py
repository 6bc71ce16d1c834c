"""Which keys are down."""

from typing import Any

from pgzero.constants import keys
from pygame import _input

# The keys that the program has asked about, by the names that it used.
_codes: dict[str, int] = {}


class Keyboard:
    """`keyboard.left` and `keyboard[keys.LEFT]` are true while that key is held."""

    _pressed: set[int] = set()

    def __getattr__(self, name: str) -> bool:
        if name not in _codes:
            if name.startswith("__"):
                raise AttributeError(f"'Keyboard' object has no attribute '{name}'")
            plain = name if name[2:].isdigit() else name.removeprefix("K_")
            _codes[name] = int(keys[plain.upper()])
            _input.note_key(_codes[name])
        return _codes[name] in self._pressed

    def __getitem__(self, key: Any) -> bool:
        is_down: bool = getattr(self, key.name if isinstance(key, keys) else key)
        return is_down

    def _press(self, key: int) -> None:
        self._pressed.add(key)

    def _release(self, key: int) -> None:
        self._pressed.discard(key)


keyboard = Keyboard()
