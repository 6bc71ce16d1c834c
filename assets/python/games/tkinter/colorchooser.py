"""The dialog for choosing a colour is not run yet."""

from typing import Any

from _machine import unsupported


def _lacking(name: str) -> Any:
    return lambda *args, **options: unsupported("tkinter.colorchooser." + name)


Chooser = _lacking("Chooser")
askcolor = _lacking("askcolor")
