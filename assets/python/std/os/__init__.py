"""The project's files. A program sees no others, and what it writes never reaches a disk."""

from collections.abc import Iterator
from typing import Any

import _host

from . import path as path

name, linesep, devnull = "posix", "\n", "/dev/null"
sep, altsep, curdir, pardir, extsep, pathsep = "/", "\\", ".", "..", ".", ":"
F_OK, X_OK, W_OK, R_OK = 0, 1, 2, 4
SEEK_SET, SEEK_CUR, SEEK_END = 0, 1, 2
error = OSError
environ: dict[str, str] = {}
fspath = path._text
# Functions here have a parameter called `path`, as the real ones do.
_paths = path


class _PathLikeMeta(type):
    def __instancecheck__(cls, instance: object) -> bool:
        return hasattr(type(instance), "__fspath__")

    def __getitem__(cls, argument: object) -> type:
        return cls


class PathLike(metaclass=_PathLikeMeta):
    pass


def getenv(key: str, default: str | None = None) -> str | None:
    return environ.get(key, default)


def putenv(name: str, value: str, /) -> None:
    """It would only affect other processes, and a program can start none."""


def _missing(path: Any) -> OSError:
    return FileNotFoundError(2, "No such file or directory", fspath(path))


def _require_folder(path: Any) -> None:
    if _paths.isfile(path):
        raise NotADirectoryError(20, "Not a directory", fspath(path))
    if not _paths.isdir(path):
        raise _missing(path)


def getcwd() -> str:
    return _host.working_folder()


def chdir(path: Any) -> None:
    _require_folder(path)
    _host.change_folder(_paths.abspath(path))


def listdir(path: Any = ".") -> list[str]:
    _require_folder(path)
    folder = _paths.abspath(path)
    made = [_paths.basename(one) for one in _paths._made if _paths.dirname(one) == folder]
    return sorted({*made, *(_host.list_folder(folder) or ())})


class DirEntry:
    def __init__(self, folder: Any, name: str) -> None:
        self.name, self.path = name, _paths.join(folder, name)

    def is_file(self) -> bool:
        return _paths.isfile(self.path)

    def is_dir(self) -> bool:
        return _paths.isdir(self.path)

    def __fspath__(self) -> str:
        return self.path

    def __repr__(self) -> str:
        return f"<DirEntry {self.name!r}>"


class _Entries(list[DirEntry]):
    def __enter__(self) -> "_Entries":
        return self

    def __exit__(self, *error: object) -> None:
        pass


def scandir(path: Any = ".") -> _Entries:
    return _Entries([DirEntry(path, name) for name in listdir(path)])


def walk(
    top: Any, topdown: bool = True, onerror: Any = None, followlinks: bool = False
) -> Iterator[tuple[str, list[str], list[str]]]:
    if not path.isdir(top):
        return
    names = listdir(top)
    folders = [name for name in names if path.isdir(path.join(top, name))]
    found = fspath(top), folders, [name for name in names if name not in folders]
    if topdown:
        yield found
    for folder in folders:
        yield from walk(path.join(top, folder), topdown)
    if not topdown:
        yield found


def mkdir(path: Any, mode: int = 0o777) -> None:
    if _paths.exists(path):
        raise FileExistsError(17, "File exists", fspath(path))
    if not fspath(path) or not _paths.isdir(_paths.dirname(_paths.abspath(path))):
        raise _missing(path)
    _paths._made.add(_paths.abspath(path))


def makedirs(name: Any, mode: int = 0o777, exist_ok: bool = False) -> None:
    parent = path.dirname(path.abspath(name))
    if not path.exists(parent):
        makedirs(parent)
    if not (exist_ok and path.isdir(name)):
        mkdir(name)


def rmdir(path: Any) -> None:
    if listdir(path):
        raise OSError(39, "Directory not empty", fspath(path))
    _paths._made.discard(_paths.abspath(path))


def remove(path: Any) -> None:
    if _paths.isdir(path):
        raise IsADirectoryError(21, "Is a directory", fspath(path))
    if not _paths.isfile(path):
        raise _missing(path)
    _host.write_file(fspath(path), None)
    folder = _paths.dirname(_paths.abspath(path))
    while not _paths.isdir(folder):
        _paths._made.add(folder)
        folder = _paths.dirname(folder)


def rename(src: Any, dst: Any) -> None:
    content = _host.read_file(fspath(src))
    remove(src)
    _host.write_file(fspath(dst), content)


unlink, replace = remove, rename


def access(path: Any, mode: int) -> bool:
    return _paths.exists(path)


def urandom(size: int, /) -> bytes:
    from random import SystemRandom

    return SystemRandom().randbytes(size)


def system(command: str) -> int:
    """Clearing the console, which text games do, is let pass. No other process can be started."""
    if command.strip().lower() not in ("cls", "clear", ""):
        from _machine import unsupported

        unsupported("os.system")
    return 0


def _exit(status: int) -> None:
    raise SystemExit(status)
