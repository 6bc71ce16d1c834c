"""Bytes as text, as in a picture that is pasted into a program."""

_LETTERS = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
_VALUES = {letter: value for value, letter in enumerate(_LETTERS)}


class Error(ValueError):
    pass


def b64encode(s: bytes) -> bytes:
    padding = -len(s) % 3
    data, letters = bytes(s) + bytes(padding), []
    for at in range(0, len(data), 3):
        group = data[at] << 16 | data[at + 1] << 8 | data[at + 2]
        letters += [_LETTERS[group >> shift & 63] for shift in (18, 12, 6, 0)]
    return bytes(letters[: len(letters) - padding]) + b"=" * padding


def b64decode(s: bytes | str) -> bytes:
    text = s.encode() if isinstance(s, str) else bytes(s)
    values = [_VALUES[letter] for letter in text if letter in _VALUES]
    padding = -len(values) % 4
    if padding == 3 or text.count(b"=") < padding:
        raise Error("Incorrect padding")
    values += [0] * padding
    data: list[int] = []
    for at in range(0, len(values), 4):
        group = values[at] << 18 | values[at + 1] << 12 | values[at + 2] << 6 | values[at + 3]
        data += (group >> 16, group >> 8 & 255, group & 255)
    return bytes(data[: len(data) - padding])


def urlsafe_b64encode(s: bytes) -> bytes:
    return b64encode(s).replace(b"+", b"-").replace(b"/", b"_")


def urlsafe_b64decode(s: bytes | str) -> bytes:
    text = s.encode() if isinstance(s, str) else s
    return b64decode(text.replace(b"-", b"+").replace(b"_", b"/"))


standard_b64encode = b64encode
standard_b64decode = decodebytes = b64decode
