"""Only the calls that ask Windows not to blur or mislabel a window, which is never needed here."""

from typing import Any

from _machine import unsupported

_HARMLESS = {
    "shcore": ["SetProcessDpiAwareness"],
    "user32": ["SetProcessDPIAware"],
    "shell32": ["SetCurrentProcessExplicitAppUserModelID"],
}


class _Library:
    def __init__(self, name: str) -> None:
        self._name = name.lower()

    def __getattr__(self, function: str) -> Any:
        if function not in _HARMLESS.get(self._name, ()):
            unsupported(f"ctypes.windll.{self._name}.{function}")
        return lambda *arguments: 0


class _Loader:
    def __getattr__(self, name: str) -> _Library:
        return _Library(name)


windll = oledll = _Loader()
WinDLL = OleDLL = _Library
