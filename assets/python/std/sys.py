"""The interpreter and its streams, as far as programs look at them."""

import builtins
from typing import Any, NoReturn

from _machine import handled_exception, modules, unsupported, write

path: list[str] = modules["_import"].path
argv = [getattr(modules.get("__main__"), "__file__", "")]
platform = "linux"
executable = "python3"
prefix = base_prefix = "/usr"
maxsize = 2**63 - 1
maxunicode = 0x10FFFF
byteorder = "little"
dont_write_bytecode = True
version = "3.11.0 (Ugoki)"
hexversion = 0x030B00F0
_LACKING = "flags getrefcount getsizeof implementation int_info setprofile settrace _getframe"


class _Version(tuple[Any, ...]):
    major, minor, micro, releaselevel, serial = 3, 11, 0, "final", 0


class _FloatInfo:
    max, min, epsilon = 1.7976931348623157e308, 2.2250738585072014e-308, 2.0**-52
    dig, mant_dig = 15, 53


class _Stream:
    encoding = "utf-8"

    def flush(self) -> None:
        pass

    def reconfigure(self, **options: object) -> None:
        pass

    def isatty(self) -> bool:
        return False


class _Output(_Stream):
    def __init__(self, is_error: bool) -> None:
        self._is_error = is_error

    def write(self, text: str) -> int:
        write(text, self._is_error)
        return len(text)

    def writelines(self, lines: list[str]) -> None:
        for line in lines:
            self.write(line)


class _Input(_Stream):
    def readline(self) -> str:
        try:
            return builtins.input() + "\n"
        except EOFError:
            return ""

    def __iter__(self) -> Any:
        return iter(self.readline, "")

    def readlines(self) -> list[str]:
        return list(self)

    def read(self) -> str:
        return "".join(self)


version_info = _Version((3, 11, 0, "final", 0))
float_info = _FloatInfo()
stdin = __stdin__ = _Input()
stdout = __stdout__ = _Output(False)
stderr = __stderr__ = _Output(True)


def exit(status: object = None, /) -> NoReturn:
    raise SystemExit if status is None else SystemExit(status)


def exception() -> BaseException | None:
    return handled_exception()


def exc_info() -> tuple[Any, Any, Any]:
    error = handled_exception()
    return (None, None, None) if error is None else (type(error), error, error.__traceback__)


def getrecursionlimit() -> int:
    return 1000


def setrecursionlimit(limit: int) -> None:
    """The limit stays as it is, since it also bounds the memory of a run."""


def getdefaultencoding() -> str:
    return "utf-8"


getfilesystemencoding = getdefaultencoding


def intern(text: str) -> str:
    return text


def __getattr__(name: str) -> NoReturn:
    if name in _LACKING.split():
        unsupported(f"sys.{name}")
    raise AttributeError(f"module 'sys' has no attribute '{name}'")
