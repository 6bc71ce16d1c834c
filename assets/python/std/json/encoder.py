"""Writes JSON."""

from typing import Any

_ESCAPES = {'"': '\\"', "\\": "\\\\", "\n": "\\n", "\r": "\\r", "\t": "\\t"}
_ESCAPES |= {"\b": "\\b", "\f": "\\f"}
_WORDS = {"nan": "NaN", "inf": "Infinity", "-inf": "-Infinity"}


class JSONEncoder:
    def __init__(
        self,
        *,
        skipkeys: bool = False,
        ensure_ascii: bool = True,
        check_circular: bool = True,
        allow_nan: bool = True,
        sort_keys: bool = False,
        indent: int | str | None = None,
        separators: tuple[str, str] | None = None,
        default: Any = None,
    ) -> None:
        self.skipkeys, self.ensure_ascii = skipkeys, ensure_ascii
        self.allow_nan, self.sort_keys = allow_nan, sort_keys
        self.indent = " " * indent if isinstance(indent, int) else indent
        usual = ", " if indent is None else ",", ": "
        self.item_separator, self.key_separator = separators or usual
        if default is not None:
            setattr(self, "default", default)

    def default(self, o: Any) -> Any:
        raise TypeError(f"Object of type {type(o).__name__} is not JSON serializable")

    def encode(self, o: Any) -> str:
        return self._value(o, [])

    def _letter(self, letter: str) -> str:
        code = ord(letter)
        if letter in _ESCAPES:
            return _ESCAPES[letter]
        if code >= 32 and (code < 127 or not self.ensure_ascii):
            return letter
        if code > 0xFFFF:
            return f"\\u{0xD7C0 + (code >> 10):04x}\\u{0xDC00 + code % 1024:04x}"
        return f"\\u{code:04x}"

    def _string(self, text: str) -> str:
        if not (text.isascii() and text.isalnum()):
            text = "".join([self._letter(letter) for letter in text])
        return '"' + text + '"'

    def _scalar(self, value: Any) -> str | None:
        if value is None:
            return "null"
        if isinstance(value, int):
            return "true" if value is True else "false" if value is False else str(int(value))
        if isinstance(value, float):
            text = repr(float(value))
            if text in _WORDS and not self.allow_nan:
                raise ValueError("Out of range float values are not JSON compliant")
            return _WORDS.get(text, text)
        return None

    def _members(self, mapping: dict[Any, Any], outer: list[int]) -> list[str]:
        members = []
        for key in sorted(mapping) if self.sort_keys else mapping:
            name = key if isinstance(key, str) else self._scalar(key)
            if name is not None:
                value = self._value(mapping[key], outer)
                members.append(self._string(name) + self.key_separator + value)
            elif not self.skipkeys:
                kind = type(key).__name__
                raise TypeError(f"keys must be str, int, float, bool or None, not {kind}")
        return members

    def _value(self, value: Any, outer: list[int]) -> str:
        """`outer` holds the id of each container that the value is in."""
        if isinstance(value, str):
            return self._string(value)
        if text := self._scalar(value):
            return text
        if id(value) in outer:
            raise ValueError("Circular reference detected")
        inner = [*outer, id(value)]
        if isinstance(value, (list, tuple)):
            brackets, items = "[]", [self._value(item, inner) for item in value]
        elif isinstance(value, dict):
            brackets, items = "{}", self._members(value, inner)
        else:
            return self._value(self.default(value), outer)
        start = end = ""
        if self.indent is not None and items:
            start, end = "\n" + self.indent * len(inner), "\n" + self.indent * len(outer)
        return brackets[0] + start + (self.item_separator + start).join(items) + end + brackets[1]
