"""Warnings, each written once to standard error."""

import sys
from typing import Any

# An action, how the text begins, and a category. The first that fits is used.
filters: list[tuple[str, str, type]] = []
_shown: set[str] = set()


def warn(message: Any, category: Any = None, stacklevel: int = 1, source: Any = None) -> None:
    warning = message if isinstance(message, Warning) else (category or UserWarning)(message)
    actions = [
        action
        for action, start, kind in filters
        if isinstance(warning, kind) and str(warning).lower().startswith(start.lower())
    ]
    if actions[:1] == ["error"]:
        raise warning
    line = f"{type(warning).__name__}: {warning}"
    if actions[:1] == ["always"] or (actions[:1] != ["ignore"] and line not in _shown):
        _shown.add(line)
        print(line, file=sys.stderr)


def filterwarnings(
    action: str,
    message: str = "",
    category: type = Warning,
    module: str = "",
    lineno: int = 0,
    append: bool = False,
) -> None:
    filters.insert(len(filters) if append else 0, (action, message, category))


def simplefilter(action: str, category: type = Warning, **options: Any) -> None:
    filterwarnings(action, "", category, **options)


def resetwarnings() -> None:
    filters.clear()


class catch_warnings:
    def __enter__(self) -> None:
        self._saved = filters[:]

    def __exit__(self, *error: object) -> None:
        filters[:] = self._saved
