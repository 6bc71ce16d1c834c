"""Imports a module whose name is in a string."""

import sys
from types import ModuleType


def import_module(name: str, package: str | None = None) -> ModuleType:
    level = len(name) - len(name.lstrip("."))
    if level:
        if not package:
            raise TypeError(
                f"the 'package' argument is required to perform a relative import for {name!r}"
            )
        name = (package.rsplit(".", level - 1)[0] + "." + name[level:]).rstrip(".")
    __import__(name)
    return sys.modules[name]
