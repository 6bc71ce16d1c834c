"""Reads JSON."""

from typing import Any

_ESCAPES = dict(zip('"\\/bfnrt', '"\\/\b\f\n\r\t'))
_WORDS = {"null": None, "true": True, "false": False}
_CONSTANTS = "NaN", "Infinity", "-Infinity"


class JSONDecodeError(ValueError):
    def __init__(self, msg: str, doc: str, pos: int) -> None:
        self.msg, self.doc, self.pos = msg, doc, pos
        self.lineno, self.colno = doc.count("\n", 0, pos) + 1, pos - doc.rfind("\n", 0, pos)
        super().__init__(f"{msg}: line {self.lineno} column {self.colno} (char {pos})")


class _Reader:
    def __init__(self, text: str, options: "JSONDecoder") -> None:
        self.text, self.options = text, options
        # A list is indexed in constant time whatever the letters are. The last item marks the end.
        self.letters = [*text, "end"]
        self.at = 0

    def error(self, message: str, at: int | None = None) -> JSONDecodeError:
        return JSONDecodeError(message, self.text, self.at if at is None else at)

    def peek(self) -> str:
        """The next letter that is not a space."""
        letters, at = self.letters, self.at
        while letters[at] in " \n\r\t":
            at += 1
        self.at = at
        return letters[at]

    def take(self, letter: str) -> bool:
        is_next = self.peek() == letter
        self.at += is_next
        return is_next

    def expect(self, delimiter: str) -> None:
        if not self.take(delimiter):
            raise self.error(f"Expecting '{delimiter}' delimiter")

    def ahead(self, length: int) -> str:
        return "".join(self.letters[self.at : self.at + length])

    def value(self) -> Any:
        first = self.peek()
        if first in "0123456789" or (first == "-" and self.letters[self.at + 1] in "0123456789"):
            return self.number()
        if first == '"':
            return self.string()
        if self.take("["):
            return self.array()
        if self.take("{"):
            return self.object()
        for word in (*_WORDS, *_CONSTANTS):
            if self.ahead(len(word)) == word:
                self.at += len(word)
                return _WORDS[word] if word in _WORDS else self.options.parse_constant(word)
        raise self.error("Expecting value")

    def digits(self, at: int) -> int:
        while self.letters[at] in "0123456789":
            at += 1
        return at

    def number(self) -> Any:
        letters, start = self.letters, self.at
        first = start + (letters[start] == "-")
        whole = end = first + 1 if letters[first] == "0" else self.digits(first)
        if letters[end] == "." and letters[end + 1] in "0123456789":
            end = self.digits(end + 1)
        if letters[end] in "eE":
            exponent = end + 1 + (letters[end + 1] in "+-")
            if letters[exponent] in "0123456789":
                end = self.digits(exponent)
        self.at = end
        text = "".join(letters[start:end])
        return self.options.parse_int(text) if end == whole else self.options.parse_float(text)

    def code_unit(self) -> int:
        digits = self.ahead(6)[2:]
        if len(digits) != 4 or digits.strip("0123456789abcdefABCDEF"):
            raise self.error("Invalid \\uXXXX escape", self.at + 1)
        self.at += 6
        return int(digits, 16)

    def escape(self) -> str:
        letter = self.letters[self.at + 1]
        if letter in _ESCAPES:
            self.at += 2
            return _ESCAPES[letter]
        if letter != "u":
            raise self.error("Invalid \\escape")
        code = self.code_unit()
        if 0xD800 <= code < 0xDC00 and self.ahead(3).lower() == "\\ud":
            return chr(0x10000 + code % 1024 * 1024 + self.code_unit() % 1024)
        return "\ufffd" if 0xD800 <= code < 0xE000 else chr(code)

    def string(self) -> str:
        start, parts = self.at, []
        self.at += 1
        while (letter := self.letters[self.at]) != '"':
            if letter == "end":
                raise self.error("Unterminated string starting at", start)
            if letter < " " and self.options.strict:
                raise self.error("Invalid control character at")
            if letter == "\\":
                parts.append(self.escape())
            else:
                parts.append(letter)
                self.at += 1
        self.at += 1
        return "".join(parts)

    def array(self) -> list[Any]:
        items: list[Any] = []
        while not self.take("]"):
            if items:
                self.expect(",")
            items.append(self.value())
        return items

    def object(self) -> Any:
        pairs: list[tuple[str, Any]] = []
        while not self.take("}"):
            if pairs:
                self.expect(",")
            if self.peek() != '"':
                raise self.error("Expecting property name enclosed in double quotes")
            key = self.string()
            self.expect(":")
            pairs.append((key, self.value()))
        if self.options.object_pairs_hook:
            return self.options.object_pairs_hook(pairs)
        return self.options.object_hook(dict(pairs)) if self.options.object_hook else dict(pairs)


class JSONDecoder:
    def __init__(
        self,
        *,
        object_hook: Any = None,
        parse_float: Any = None,
        parse_int: Any = None,
        parse_constant: Any = None,
        strict: bool = True,
        object_pairs_hook: Any = None,
    ) -> None:
        self.object_hook, self.object_pairs_hook = object_hook, object_pairs_hook
        self.parse_float, self.parse_int = parse_float or float, parse_int or int
        self.parse_constant, self.strict = parse_constant or float, strict

    def decode(self, s: str) -> Any:
        reader = _Reader(s, self)
        value = reader.value()
        if reader.peek() != "end":
            raise reader.error("Extra data")
        return value
