"""The project's files whose paths fit a pattern, in order of name."""

import os
from collections.abc import Iterator
from fnmatch import fnmatch
from typing import Any


def _find(root: str, found: str, parts: list[str], recursive: bool, hidden: bool) -> Iterator[str]:
    here = os.path.join(root, found) or "."
    if not parts:
        if found and os.path.exists(here):
            yield found
        return
    part, rest = parts[0], parts[1:]
    if not os.path.isdir(here):
        return
    if not any(sign in part for sign in "*?["):
        yield from _find(root, os.path.join(found, part), rest, recursive, hidden)
        return
    is_deep = recursive and part == "**"
    if is_deep:
        yield from _find(root, found, rest or [""], recursive, hidden)
    for name in os.listdir(here):
        if fnmatch(name, part) and (hidden or name[0] != "." or part[0] == "."):
            inner = os.path.join(found, name)
            if not is_deep:
                yield from _find(root, inner, rest, recursive, hidden)
            elif rest:
                yield from _find(root, inner, parts, recursive, hidden)
            else:
                yield inner
                yield from list(_find(root, inner, parts, recursive, hidden))[1:]


def iglob(
    pathname: Any, *, root_dir: Any = "", recursive: bool = False, include_hidden: bool = False
) -> Iterator[str]:
    pattern = os.fspath(pathname).replace("\\", "/")
    start = "/" * pattern.startswith("/")
    return _find(root_dir or "", start, pattern.lstrip("/").split("/"), recursive, include_hidden)


def glob(pathname: Any, **options: Any) -> list[str]:
    return list(iglob(pathname, **options))


def escape(pathname: str) -> str:
    return "".join([f"[{letter}]" if letter in "*?[" else letter for letter in pathname])
