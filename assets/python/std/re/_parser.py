"""Turns a pattern into the instructions of `_matcher`. Jumps are relative."""

from typing import Any

IGNORECASE, MULTILINE, DOTALL, VERBOSE, ASCII, UNICODE = 2, 8, 16, 64, 256, 32
_FLAGS = {"i": IGNORECASE, "m": MULTILINE, "s": DOTALL, "x": VERBOSE, "a": ASCII, "u": UNICODE}
CONTROLS = dict(zip("nrtfva", "\n\r\t\f\v\a"))
_MAX_INSTRUCTIONS = 100_000


class error(Exception):
    __module__ = "re"

    def __init__(self, msg: str, pattern: str | None = None, pos: int | None = None) -> None:
        self.msg, self.pattern, self.pos = msg, pattern, pos
        super().__init__(msg if pos is None else f"{msg} at position {pos}")


def category(code: str, flags: int) -> Any:
    """The test for `\\d`, `\\s` or `\\w`, or with a capital for its opposite."""
    tests: dict[str, Any] = {"d": str.isdecimal, "s": str.isspace}
    test = tests.get(code.lower(), lambda letter: letter.isalnum() or letter == "_")
    is_wanted = code.islower()
    return lambda letter: (test(letter) and (letter < "\x80" or not flags & ASCII)) == is_wanted


class Parser:
    def __init__(self, pattern: str, flags: int) -> None:
        self.pattern, self.flags, self.at = pattern, flags, 0
        self.groups = self.loops = 0
        self.names: dict[str, int] = {}
        self.program = self._alternatives()
        if self.at < len(pattern):
            raise self._error("unbalanced parenthesis", self.at)

    def _error(self, message: str, at: int) -> error:
        return error(message, self.pattern, at)

    def _take(self, text: str) -> bool:
        is_next = self.pattern.startswith(text, self.at)
        self.at += len(text) * is_next
        return is_next

    def _next(self) -> str:
        self.at += 1
        return self.pattern[self.at - 1 : self.at]

    def _until(self, end: str) -> str:
        text = self.pattern[self.at :].partition(end)[0]
        self.at += len(text) + 1
        return text

    def _alternatives(self) -> list[Any]:
        options = [self._sequence()]
        while self._take("|"):
            options.append(self._sequence())
        code = options.pop()
        for option in options[::-1]:
            code = [("split", 1, len(option) + 2), *option, ("jump", len(code) + 1), *code]
        return code

    def _skip_spaces(self) -> None:
        while self.flags & VERBOSE and self.pattern[self.at : self.at + 1] in tuple(" \t\r\n#"):
            if self._next() == "#":
                self._until("\n")

    def _sequence(self) -> list[Any]:
        code = []
        self._skip_spaces()
        while self.pattern[self.at : self.at + 1] not in ("", "|", ")"):
            start = self.at
            if self._bounds():
                raise self._error("nothing to repeat", start)
            atom = self._atom()
            self._skip_spaces()
            if bounds := self._bounds():
                atom = self._repeat(atom, *bounds)
                start = self.at
                if self._bounds():
                    raise self._error("multiple repeat", start)
            code += atom
            self._skip_spaces()
        return code

    def _bounds(self) -> tuple[int, int | None] | None:
        for sign, bounds in (("*", (0, None)), ("+", (1, None)), ("?", (0, 1))):
            if self._take(sign):
                return bounds
        start = self.at
        if self._take("{"):
            inside = self._until("}")
            least, comma, most = inside.partition(",")
            if inside and (least + most + "0").isdigit() and self.at <= len(self.pattern):
                if most and int(most) < int(least or 0):
                    raise self._error("min repeat greater than max repeat", start + 1)
                return int(least or 0), int(most) if most else None if comma else int(least)
        self.at = start
        return None

    def _repeat(self, atom: list[Any], least: int, most: int | None) -> list[Any]:
        is_lazy = self._take("?")
        is_possessive = not is_lazy and self._take("+")
        if (len(atom) + 1) * (most or least) > _MAX_INSTRUCTIONS:
            raise OverflowError("the repetition number is too large")

        def optional(skip: int) -> tuple[str, int, int]:
            return ("split", skip, 1) if is_lazy else ("split", 1, skip)

        code = atom * least
        if most is None:
            # The loop notes where each round began, and ends after a round that took nothing.
            self.loops += 1
            code += [optional(len(atom) + 3), ("save", -self.loops), *atom]
            code.append(("loop", -self.loops, -len(atom) - 2))
        for left in range((most or least) - least, 0, -1):
            code += [optional(left * (len(atom) + 1)), *atom]
        return [("atomic", code)] if is_possessive else code

    def _test(self, test: Any, is_wanted: bool = True) -> list[Any]:
        if self.flags & IGNORECASE:
            return [("test", lambda c: (test(c.lower()) or test(c.upper())) == is_wanted)]
        return [("test", test if is_wanted else lambda letter: not test(letter))]

    def _atom(self) -> list[Any]:
        letter, lines = self._next(), bool(self.flags & MULTILINE)
        if letter == "(":
            return self._group(self.at - 1)
        if letter == "[":
            return self._set(self.at - 1)
        if letter in "^$":
            return [("edge", letter, lines)]
        if letter == ".":
            return (
                self._test(lambda other: other == "\n", False)
                if not self.flags & DOTALL
                else self._test(bool)
            )
        if letter == "\\":
            code = self.pattern[self.at : self.at + 1]
            if code in tuple("AZbB"):
                return [("edge", self._next(), category("w", self.flags))]
            if code in tuple("123456789"):
                if int(code) > self.groups:
                    raise self._error(f"invalid group reference {code}", self.at)
                return [("again", int(self._next()), self.flags & IGNORECASE)]
            letter = self._escape()
        if callable(letter):
            return [("test", letter)]
        return (
            self._test(lambda c: c == letter) if self.flags & IGNORECASE else [("letter", letter)]
        )

    def _escape(self) -> Any:
        """A letter, or the test for a category."""
        code = self._next()
        if not code:
            raise self._error("bad escape (end of pattern)", self.at - 2)
        if code in "dDsSwW":
            return category(code, self.flags)
        if length := {"x": 2, "u": 4, "U": 8}.get(code):
            self.at += length
            return chr(int(self.pattern[self.at - length : self.at], 16))
        if code == "0":
            while len(code) < 3 and self.pattern[self.at : self.at + 1] in tuple("01234567"):
                code += self._next()
            return chr(int(code, 8))
        if code.isascii() and code.isalpha() and code not in CONTROLS and code != "b":
            raise self._error(f"bad escape \\{code}", self.at - 2)
        return "\b" if code == "b" else CONTROLS.get(code, code)

    def _member(self, start: int) -> Any:
        letter = self._next()
        if not letter:
            raise self._error("unterminated character set", start)
        return self._escape() if letter == "\\" else letter

    def _set(self, start: int) -> list[Any]:
        is_wanted = not self._take("^")
        ranges: list[tuple[str, str]] = []
        tests: list[Any] = []
        while not ((ranges or tests) and self._take("]")):
            begin = self.at
            low = high = self._member(start)
            if not self.pattern.startswith("-]", self.at) and self._take("-"):
                high = self._member(start)
                if callable(low) or callable(high) or high < low:
                    raise self._error(f"bad character range {self.pattern[begin : self.at]}", begin)
            if callable(low):
                tests.append(low)
            else:
                ranges.append((low, high))

        def contains(letter: str) -> bool:
            for low, high in ranges:
                if low <= letter <= high:
                    return True
            return any([test(letter) for test in tests])

        return self._test(contains, is_wanted)

    def _body(self, start: int) -> list[Any]:
        code = self._alternatives()
        if not self._take(")"):
            raise self._error("missing ), unterminated subpattern", start)
        return code

    def _group(self, start: int) -> list[Any]:
        for opening in ("?=", "?!", "?<=", "?<!"):
            if self._take(opening):
                return [("look", self._body(start), "<" in opening, "=" in opening)]
        if self._take("?>"):
            return [("atomic", self._body(start))]
        if self._take("?#"):
            self._until(")")
            return []
        if self._take("?P="):
            name = self._until(")")
            if name not in self.names:
                raise self._error(f"unknown group name {name!r}", start + 4)
            return [("again", self.names[name], self.flags & IGNORECASE)]
        if self._take("?P<"):
            self.names[self._until(">")] = self.groups + 1
        elif self._take("?"):
            outer = self.flags
            while (letter := self._next()) in _FLAGS:
                self.flags |= _FLAGS[letter]
            if letter == ")":
                return []
            if letter != ":":
                raise self._error(f"unknown extension ?{letter}", start + 1)
            code, self.flags = self._body(start), outer
            return code
        self.groups += 1
        slot = self.groups * 2
        return [("save", slot), *self._body(start), ("save", slot + 1)]
