"""Files and streams. An open file is a stream in memory that is written back to the project."""

import os
from collections.abc import Iterable
from typing import Any, Self

import _host
import _text

SEEK_SET, SEEK_CUR, SEEK_END = 0, 1, 2
DEFAULT_BUFFER_SIZE = 8192
# Nothing closes a file that a program drops, so up to this size each write is saved at once.
_WRITE_THROUGH = 32_768
_unsaved: list["_File"] = []


class UnsupportedOperation(OSError, ValueError):
    pass


class IOBase:
    """The content is `_content`, followed by `_added`, which saves joining at each write."""

    _empty: Any
    _newline: Any
    _can_read = _can_write = True
    closed = False

    def _fill(self, content: Any) -> None:
        self._content = content
        self._added: list[Any] = []
        self._length = len(content)
        self._position = 0

    def _all(self) -> Any:
        if self._added:
            self._content += self._empty.join(self._added)
            self._added = []
        return self._content

    def _check(self, is_allowed: bool = True, refusal: str = "") -> None:
        if self.closed:
            raise ValueError("I/O operation on closed file.")
        if not is_allowed:
            raise UnsupportedOperation(refusal)

    def _accept(self, data: Any) -> Any:
        if isinstance(self._empty, bytes):
            if not isinstance(data, (bytes, bytearray)):
                raise TypeError(f"a bytes-like object is required, not '{type(data).__name__}'")
            return bytes(data)
        if not isinstance(data, str):
            raise TypeError(f"write() argument must be str, not {type(data).__name__}")
        return data

    def read(self, size: int | None = -1, /) -> Any:
        self._check(self._can_read, "not readable")
        end = self._length if size is None or size < 0 else self._position + size
        data = self._all()[self._position : end]
        self._position += len(data)
        return data

    def readline(self, size: int | None = -1, /) -> Any:
        end = self._all().find(self._newline, self._position) + 1 or self._length
        length = max(end - self._position, 0)
        return self.read(length if size is None or size < 0 else min(length, size))

    def readlines(self, hint: int = -1, /) -> list[Any]:
        lines = [line + self._newline for line in self.read().split(self._newline)]
        last = lines.pop()[:-1]
        return [*lines, last] if last else lines

    def write(self, data: Any, /) -> int:
        self._check(self._can_write, "not writable")
        data = self._accept(data)
        start, end = self._position, self._position + len(data)
        if start == self._length:
            self._added.append(data)
        else:
            old = self._all().ljust(start, "\0" if isinstance(data, str) else b"\0")
            self._content = old[:start] + data + old[end:]
        self._position, self._length = end, max(self._length, end)
        return len(data)

    def writelines(self, lines: Iterable[Any], /) -> None:
        self.write(self._empty.join([self._accept(line) for line in lines]))

    def seek(self, offset: int, whence: int = 0, /) -> int:
        self._check()
        position = offset + (0, self._position, self._length)[whence]
        if position < 0:
            raise ValueError(f"negative seek position {offset}")
        self._position = position
        return position

    def tell(self) -> int:
        self._check()
        return self._position

    def truncate(self, size: int | None = None, /) -> int:
        self._check(self._can_write, "truncate")
        self._content = self._all()[: self._position if size is None else size]
        self._length = len(self._content)
        return self._length

    def flush(self) -> None:
        self._check()

    def close(self) -> None:
        if not self.closed:
            self.flush()
        self.closed = True

    def readable(self) -> bool:
        return self._can_read

    def writable(self) -> bool:
        return self._can_write

    def seekable(self) -> bool:
        return True

    def isatty(self) -> bool:
        return False

    def __iter__(self) -> Self:
        self._check()
        return self

    def __next__(self) -> Any:
        if line := self.readline():
            return line
        raise StopIteration

    def __enter__(self) -> Self:
        self._check()
        return self

    def __exit__(self, *error: object) -> None:
        self.close()


class TextIOBase(IOBase):
    _empty, _newline = "", "\n"


class BufferedIOBase(IOBase):
    _empty, _newline = b"", b"\n"


class StringIO(TextIOBase):
    def __init__(self, initial_value: str | None = "", newline: str | None = "\n") -> None:
        self._fill(self._accept(initial_value or ""))

    def getvalue(self) -> Any:
        self._check()
        return self._all()


class BytesIO(BufferedIOBase):
    def __init__(self, initial_bytes: bytes | None = b"") -> None:
        self._fill(self._accept(initial_bytes or b""))

    def getvalue(self) -> Any:
        self._check()
        return self._all()


class _File(IOBase):
    def __init__(self, name: str, mode: str, content: Any) -> None:
        self.name, self.mode = name, mode
        self._path = os.path.abspath(name)
        self._can_read = "r" in mode or "+" in mode
        self._can_write = "r" not in mode or "+" in mode
        self._is_managed = False
        self._fill(content)
        if "a" in mode:
            self._position = self._length

    def _bytes(self) -> Any:
        return self._all()

    def _changed(self) -> None:
        if self not in _unsaved:
            _unsaved.append(self)
        if self._length < _WRITE_THROUGH and not self._is_managed:
            self.flush()

    def write(self, data: Any, /) -> int:
        if "a" in self.mode:
            self._position = self._length
        written = super().write(data)
        self._changed()
        return written

    def truncate(self, size: int | None = None, /) -> int:
        length = super().truncate(size)
        self._changed()
        return length

    def flush(self) -> None:
        self._check()
        if self in _unsaved:
            _unsaved.remove(self)
            _host.write_file(self._path, self._bytes())

    def __enter__(self) -> Self:
        self._check()
        self._is_managed = True
        return self


class FileIO(_File, BufferedIOBase):
    def __repr__(self) -> str:
        return f"<_io.Buffered{'Writer' if self._can_write else 'Reader'} name={self.name!r}>"


class TextIOWrapper(_File, TextIOBase):
    encoding, errors = "UTF-8", "strict"
    _line_end = "\n"

    def _accept(self, data: Any) -> Any:
        super()._accept(data).encode(self.encoding, self.errors)
        return data

    def _bytes(self) -> Any:
        return self._all().replace("\n", self._line_end).encode(self.encoding, self.errors)

    def __repr__(self) -> str:
        details = f"name={self.name!r} mode={self.mode!r} encoding={self.encoding!r}"
        return f"<_io.TextIOWrapper {details}>"


def _check_mode(mode: str) -> None:
    if set(mode) - set("rwxabt+") or len(set(mode)) < len(mode):
        raise ValueError(f"invalid mode: {mode!r}")
    if "b" in mode and "t" in mode:
        raise ValueError("can't have text and binary mode at once")
    if len(set(mode) & set("rwxa")) != 1:
        raise ValueError("must have exactly one of create/read/write/append mode")


def _decode(data: bytes, encoding: str | None, errors: str, newline: str | None) -> str:
    """With no encoding given, a file reads as it did on its author's computer."""
    text = None if encoding else _text.decode(data)
    if text is None:
        text = data.decode(encoding or "utf-8", errors)
    return text.replace("\r\n", "\n").replace("\r", "\n") if newline is None else text


def open(
    file: Any,
    mode: str = "r",
    buffering: int = -1,
    encoding: str | None = None,
    errors: str | None = None,
    newline: str | None = None,
) -> _File:
    name = os.fspath(file)
    _check_mode(mode)
    if "b" in mode and encoding is not None:
        raise ValueError("binary mode doesn't take an encoding argument")
    for other in _unsaved[:]:
        other.flush()
    if os.path.isdir(name):
        raise IsADirectoryError(21, "Is a directory", name)
    data = _host.read_file(name)
    if data is None and ("r" in mode or not os.path.isdir(os.path.dirname(name) or ".")):
        raise FileNotFoundError(2, "No such file or directory", name)
    if data is not None and "x" in mode:
        raise FileExistsError(17, "File exists", name)
    if data is None or "w" in mode:
        data = b""
        _host.write_file(name, data)
    if "b" in mode:
        return FileIO(name, mode, data)
    content = _decode(data, encoding, errors or "strict", "" if "a" in mode else newline)
    text = TextIOWrapper(name, mode, content)
    text.encoding, text.errors = encoding or "UTF-8", errors or "strict"
    if "w" in mode and newline:
        text._line_end = newline
    return text
