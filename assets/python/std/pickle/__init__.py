"""Objects as bytes, in CPython's format, so that a saved game moves between Ugoki and Python."""

from io import BytesIO
from typing import Any

from ._errors import PickleError, PicklingError, UnpicklingError
from ._reader import Unpickler
from ._writer import Pickler

__all__ = ["PickleError", "Pickler", "PicklingError", "Unpickler", "UnpicklingError"]
__all__ += ["DEFAULT_PROTOCOL", "HIGHEST_PROTOCOL", "dump", "dumps", "load", "loads"]
DEFAULT_PROTOCOL, HIGHEST_PROTOCOL = 4, 5


def dump(obj: Any, file: Any, protocol: int | None = None) -> None:
    Pickler(file, protocol).dump(obj)


def dumps(obj: Any, protocol: int | None = None) -> bytes:
    file = BytesIO()
    dump(obj, file, protocol)
    return file.getvalue()


def load(file: Any, *, encoding: str = "ASCII") -> Any:
    return Unpickler(file).load()


def loads(data: bytes, /, *, encoding: str = "ASCII") -> Any:
    return load(BytesIO(data))
