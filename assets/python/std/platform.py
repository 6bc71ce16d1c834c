"""Every run sees the same computer, whatever the real one is."""

import sys


def system() -> str:
    return "Linux"


def platform(aliased: bool = False, terse: bool = False) -> str:
    return "Linux-Ugoki"


def machine() -> str:
    """An empty string is how the real module says that it cannot tell."""
    return ""


node = processor = release = version = machine


def python_implementation() -> str:
    return "Ugoki"


def python_version_tuple() -> tuple[str, ...]:
    return tuple(map(str, sys.version_info[:3]))


def python_version() -> str:
    return ".".join(python_version_tuple())
