"""Paths as objects."""

import os
from collections.abc import Iterator
from typing import Any, Self

__all__ = "Path PosixPath PurePath PurePosixPath".split()


class PurePath:
    def __init__(self, *segments: Any) -> None:
        text = os.path.join("", *segments).replace("\\", "/")
        self.root = self.anchor = "/" * text.startswith("/")
        self.drive = ""
        self._names = [name for name in text.split("/") if name not in ("", ".")]

    def __str__(self) -> str:
        return self.root + "/".join(self._names) or "."

    __fspath__ = as_posix = __str__

    def __repr__(self) -> str:
        return f"{'PosixPath' if isinstance(self, Path) else 'PurePosixPath'}({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, PurePath) and self.parts == other.parts

    def __lt__(self, other: Self) -> bool:
        return self.parts < other.parts

    def __le__(self, other: Self) -> bool:
        return self.parts <= other.parts

    def __hash__(self) -> int:
        return hash(self.parts)

    def __truediv__(self, other: Any) -> Any:
        return type(self)(self, other) if isinstance(other, (str, PurePath)) else NotImplemented

    def __rtruediv__(self, other: Any) -> Any:
        return type(self)(other, self) if isinstance(other, str) else NotImplemented

    def joinpath(self, *others: Any) -> Self:
        return type(self)(self, *others)

    @property
    def parts(self) -> tuple[str, ...]:
        return (*self.root, *self._names)

    @property
    def name(self) -> str:
        return self._names[-1] if self._names else ""

    @property
    def suffix(self) -> str:
        cut = self.name.rfind(".")
        return self.name[cut:] if 0 < cut < len(self.name) - 1 else ""

    @property
    def suffixes(self) -> list[str]:
        return ["." + part for part in self.name.lstrip(".").split(".")[1:] if self.suffix]

    @property
    def stem(self) -> str:
        return self.name.removesuffix(self.suffix)

    @property
    def parent(self) -> Self:
        return type(self)(self.root, *self._names[:-1])

    @property
    def parents(self) -> tuple[Self, ...]:
        return (self.parent, *self.parent.parents) if self._names else ()

    def with_name(self, name: str) -> Self:
        if not self.name:
            raise ValueError(f"{self!r} has an empty name")
        if not name or "/" in name:
            raise ValueError(f"Invalid name {name!r}")
        return self.parent.joinpath(name)

    def with_stem(self, stem: str) -> Self:
        return self.with_name(stem + self.suffix)

    def with_suffix(self, suffix: str) -> Self:
        if suffix == "." or suffix[:1] not in ("", "."):
            raise ValueError(f"Invalid suffix {suffix!r}")
        return self.with_name(self.stem + suffix)

    def is_absolute(self) -> bool:
        return bool(self.root)

    def is_relative_to(self, *other: Any) -> bool:
        return PurePath(*other) in (self, *self.parents)

    def relative_to(self, *other: Any) -> Self:
        base = PurePath(*other)
        if not self.is_relative_to(base):
            raise ValueError(
                f"{str(self)!r} is not in the subpath of {str(base)!r} OR one path is relative and"
                " the other is absolute."
            )
        return type(self)(*self.parts[len(base.parts) :])

    def match(self, path_pattern: str) -> bool:
        from fnmatch import fnmatch

        wanted = PurePath(path_pattern).parts
        tail = self.parts[-len(wanted) :]
        return len(tail) == len(wanted) and all(map(fnmatch, tail, wanted))


class Path(PurePath):
    @classmethod
    def cwd(cls) -> Self:
        return cls(os.getcwd())

    @classmethod
    def home(cls) -> Self:
        return cls("~").expanduser()

    def expanduser(self) -> Self:
        return type(self)(os.path.expanduser(self))

    def absolute(self) -> Self:
        return type(self)(os.getcwd(), self)

    def resolve(self, strict: bool = False) -> Self:
        return type(self)(os.path.abspath(self))

    def exists(self) -> bool:
        return os.path.exists(self)

    def is_file(self) -> bool:
        return os.path.isfile(self)

    def is_dir(self) -> bool:
        return os.path.isdir(self)

    def iterdir(self) -> Iterator[Self]:
        return (self.joinpath(name) for name in os.listdir(self))

    def glob(self, pattern: str) -> Iterator[Self]:
        from glob import iglob

        return map(
            self.joinpath, iglob(pattern, root_dir=self, recursive=True, include_hidden=True)
        )

    def rglob(self, pattern: str) -> Iterator[Self]:
        return self.glob("**/" + pattern)

    def open(self, mode: str = "r", *args: Any, **options: Any) -> Any:
        return open(self, mode, *args, **options)

    def read_text(self, encoding: str | None = None, errors: str | None = None) -> Any:
        with self.open(encoding=encoding, errors=errors) as file:
            return file.read()

    def read_bytes(self) -> Any:
        with self.open("rb") as file:
            return file.read()

    def write_text(self, data: str, encoding: str | None = None, **options: Any) -> Any:
        if not isinstance(data, str):
            raise TypeError(f"data must be str, not {type(data).__name__}")
        with self.open("w", encoding=encoding, **options) as file:
            return file.write(data)

    def write_bytes(self, data: bytes) -> Any:
        with self.open("wb") as file:
            return file.write(data)

    def touch(self, mode: int = 0o666, exist_ok: bool = True) -> None:
        self.open("ab" if exist_ok else "xb").close()

    def mkdir(self, mode: int = 0o777, parents: bool = False, exist_ok: bool = False) -> None:
        if not (exist_ok and self.is_dir()):
            (os.makedirs if parents else os.mkdir)(self)

    def rmdir(self) -> None:
        os.rmdir(self)

    def unlink(self, missing_ok: bool = False) -> None:
        if self.exists() or not missing_ok:
            os.remove(self)

    def rename(self, target: Any) -> Self:
        os.rename(self, target)
        return type(self)(target)

    replace = rename


PosixPath, PurePosixPath = Path, PurePath
