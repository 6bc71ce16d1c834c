"""Paths, written with `/`. A `\\` separates too, as in programs that were written on Windows."""

from typing import Any

import _host

sep, altsep, curdir, pardir, extsep, pathsep = "/", "\\", ".", "..", ".", ":"
# The project holds only files, so a folder that a program makes exists here until it holds one.
_made: set[str] = set()


def _text(path: Any) -> str:
    if isinstance(path, str):
        return path
    if not hasattr(path, "__fspath__"):
        raise TypeError(f"expected str, bytes or os.PathLike object, not {type(path).__name__}")
    return str(path.__fspath__())


def isabs(s: Any) -> bool:
    return _text(s).startswith("/")


def join(a: Any, *p: Any) -> str:
    joined = _text(a)
    for part in map(_text, p):
        if part.startswith("/") or not joined:
            joined = part
        else:
            joined += part if joined.endswith(("/", "\\")) else "/" + part
    return joined


def split(p: Any) -> tuple[str, str]:
    path = _text(p)
    cut = max(path.rfind("/"), path.rfind("\\")) + 1
    return path[:cut].rstrip("/\\") or path[:cut], path[cut:]


def dirname(p: Any) -> str:
    return split(p)[0]


def basename(p: Any) -> str:
    return split(p)[1]


def splitext(p: Any) -> tuple[str, str]:
    path = _text(p)
    cut = path.rfind(".") if "." in basename(path).lstrip(".") else len(path)
    return path[:cut], path[cut:]


def splitdrive(p: Any) -> tuple[str, str]:
    return "", _text(p)


def normpath(path: Any) -> str:
    root = "/" * isabs(path)
    parts: list[str] = []
    for part in _text(path).replace("\\", "/").split("/"):
        if part == ".." and parts and parts[-1] != "..":
            parts.pop()
        elif part not in ("", ".") and not (part == ".." and root):
            parts.append(part)
    return root + "/".join(parts) or "."


def abspath(path: Any) -> str:
    return normpath(join(_host.working_folder(), path))


def realpath(filename: Any, *, strict: bool = False) -> str:
    return abspath(filename)


def commonprefix(m: Any) -> Any:
    first, last = min(m, default=""), max(m, default="")
    for index, item in enumerate(first):
        if item != last[index]:
            return first[:index]
    return first


def commonpath(paths: Any) -> str:
    return "/".join(commonprefix([normpath(path).split("/") for path in paths]))


def relpath(path: Any, start: Any = None) -> str:
    there, here = [[n for n in abspath(one).split("/") if n] for one in (path, start or ".")]
    shared = len(commonprefix([there, here]))
    return "/".join([".."] * (len(here) - shared) + there[shared:]) or "."


def expanduser(path: Any) -> str:
    """The project is the home folder."""
    text = _text(path)
    return text[1:] or "/" if text == "~" or text.startswith("~/") else text


normcase = expandvars = _text


def isfile(path: Any) -> bool:
    return _host.read_file(_text(path)) is not None


def isdir(s: Any) -> bool:
    return _text(s) != "" and (_host.list_folder(_text(s)) is not None or abspath(s) in _made)


def exists(path: Any) -> bool:
    return isfile(path) or isdir(path)


def islink(path: Any) -> bool:
    return False


def getsize(filename: Any) -> int:
    if not exists(filename):
        raise FileNotFoundError(2, "No such file or directory", _text(filename))
    return len(_host.read_file(_text(filename)) or b"")
