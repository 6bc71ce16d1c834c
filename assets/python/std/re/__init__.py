"""Regular expressions over strings."""

from collections.abc import Iterator
from typing import Any

from ._matcher import run as _run
from ._parser import ASCII, CONTROLS, DOTALL, IGNORECASE, MULTILINE, UNICODE, VERBOSE, Parser
from ._parser import error as error

NOFLAG, A, I, M, S, U, X = 0, ASCII, IGNORECASE, MULTILINE, DOTALL, UNICODE, VERBOSE  # noqa: E741
_compiled: dict[tuple[str, int], "Pattern"] = {}


class Match:
    def __init__(self, pattern: "Pattern", string: str, slots: list[int]) -> None:
        self.re, self.string, self._slots = pattern, string, slots

    def __class_getitem__(cls, argument: object) -> type:
        return cls

    def span(self, group: Any = 0, /) -> tuple[int, int]:
        number = self.re.groupindex.get(group, group)
        if not isinstance(number, int) or not 0 <= number <= self.re.groups:
            raise IndexError("no such group")
        return self._slots[number * 2], self._slots[number * 2 + 1]

    def start(self, group: Any = 0, /) -> int:
        return self.span(group)[0]

    def end(self, group: Any = 0, /) -> int:
        return self.span(group)[1]

    def _text(self, group: Any, default: Any = None) -> Any:
        start, end = self.span(group)
        return default if end < 0 else self.string[start:end]

    def __getitem__(self, group: Any) -> Any:
        return self._text(group)

    def group(self, group: Any = 0, /, *more: Any) -> Any:
        return tuple([self[one] for one in (group, *more)]) if more else self[group]

    def groups(self, default: Any = None) -> tuple[Any, ...]:
        return tuple([self._text(number + 1, default) for number in range(self.re.groups)])

    def groupdict(self, default: Any = None) -> dict[str, Any]:
        return {name: self._text(name, default) for name in self.re.groupindex}

    @property
    def lastindex(self) -> int | None:
        closed = [n for n in range(1, self.re.groups + 1) if self.end(n) >= 0]
        return max(closed, key=self.end, default=None)

    @property
    def lastgroup(self) -> str | None:
        return {number: name for name, number in self.re.groupindex.items()}.get(
            self.lastindex or 0
        )

    def expand(self, template: str) -> str:
        text = ""
        while "\\" in template:
            before, _, rest = template.partition("\\")
            code, template = rest[:1], rest[1:]
            if code == "g" or code.isdigit():
                if code == "g":
                    code, _, template = template[1:].partition(">")
                elif template[:1].isdigit():
                    code, template = code + template[0], template[1:]
                text += before + self._text(int(code) if code.isdigit() else code, "")
            elif code in CONTROLS or code == "\\":
                text += before + CONTROLS.get(code, code)
            elif code.isascii() and code.isalpha():
                raise error(f"bad escape \\{code}")
            else:
                text += before + "\\" + code
        return text + template

    def __repr__(self) -> str:
        return f"<re.Match object; span={self.span()}, match={repr(self[0])[:50]}>"


class Pattern:
    def __init__(self, pattern: str, flags: int) -> None:
        parser = Parser(pattern, flags)
        self.pattern, self.groups, self.groupindex = pattern, parser.groups, parser.names
        self.flags = parser.flags | (0 if parser.flags & ASCII else UNICODE)
        self._program = parser.program
        self._slots = [-1] * (parser.groups * 2 + 2 + parser.loops)

    def __class_getitem__(cls, argument: object) -> type:
        return cls

    def _match(self, string: str, start: int, least: int = 0) -> Match | None:
        if found := _run(self._program, string, start, self._slots, least):
            return Match(self, string, [start, found[0], *found[1][2:]])
        return None

    def match(self, string: str, pos: int = 0, endpos: int | None = None) -> Match | None:
        return self._match(_cut(string, endpos), min(pos, len(string)))

    def fullmatch(self, string: str, pos: int = 0, endpos: int | None = None) -> Match | None:
        string = _cut(string, endpos)
        return self._match(string, min(pos, len(string)), len(string))

    def finditer(self, string: str, pos: int = 0, endpos: int | None = None) -> Iterator[Match]:
        string, least = _cut(string, endpos), 0
        while pos <= len(string):
            if found := self._match(string, pos, least):
                yield found
                # After an empty match, only a longer one may begin at the same place.
                pos, least = found.end(), found.end() + (found.end() == pos)
            else:
                pos += 1

    def search(self, string: str, pos: int = 0, endpos: int | None = None) -> Match | None:
        return next(self.finditer(string, pos, endpos), None)

    def findall(self, string: str, pos: int = 0, endpos: int | None = None) -> list[Any]:
        matches = self.finditer(string, pos, endpos)
        return [m.groups("") if self.groups > 1 else m._text(self.groups, "") for m in matches]

    def _cut_at_matches(self, string: str, count: int) -> Iterator[tuple[str, Match | None]]:
        """Each match with the text before it, and then the rest."""
        at = 0
        for number, found in enumerate(self.finditer(string), 1):
            yield string[at : found.start()], found
            at = found.end()
            if number == count:
                break
        yield string[at:], None

    def split(self, string: str, maxsplit: int = 0) -> list[Any]:
        pieces = self._cut_at_matches(string, maxsplit)
        return [part for text, m in pieces for part in (text, *(m.groups() if m else ()))]

    def subn(self, repl: Any, string: str, count: int = 0) -> tuple[str, int]:
        replace = repl if callable(repl) else lambda found: found.expand(repl)
        parts = [text + (m and replace(m) or "") for text, m in self._cut_at_matches(string, count)]
        return "".join(parts), len(parts) - 1

    def sub(self, repl: Any, string: str, count: int = 0) -> str:
        return self.subn(repl, string, count)[0]

    def __repr__(self) -> str:
        return f"re.compile({self.pattern!r})"


def _cut(string: str, end: int | None) -> str:
    if not isinstance(string, str):
        raise TypeError(f"expected string or bytes-like object, got '{type(string).__name__}'")
    return string if end is None else string[:end]


def compile(pattern: Any, flags: int = 0) -> Pattern:
    if isinstance(pattern, Pattern):
        return pattern
    if not isinstance(pattern, str):
        raise TypeError("first argument must be string or compiled pattern")
    if (pattern, flags) not in _compiled:
        if len(_compiled) >= 512:
            purge()
        _compiled[pattern, flags] = Pattern(pattern, flags)
    return _compiled[pattern, flags]


def purge() -> None:
    _compiled.clear()


def match(pattern: Any, string: str, flags: int = 0) -> Match | None:
    return compile(pattern, flags).match(string)


def fullmatch(pattern: Any, string: str, flags: int = 0) -> Match | None:
    return compile(pattern, flags).fullmatch(string)


def search(pattern: Any, string: str, flags: int = 0) -> Match | None:
    return compile(pattern, flags).search(string)


def finditer(pattern: Any, string: str, flags: int = 0) -> Iterator[Match]:
    return compile(pattern, flags).finditer(string)


def findall(pattern: Any, string: str, flags: int = 0) -> list[Any]:
    return compile(pattern, flags).findall(string)


def split(pattern: Any, string: str, maxsplit: int = 0, flags: int = 0) -> list[Any]:
    return compile(pattern, flags).split(string, maxsplit)


def sub(pattern: Any, repl: Any, string: str, count: int = 0, flags: int = 0) -> str:
    return compile(pattern, flags).sub(repl, string, count)


def subn(pattern: Any, repl: Any, string: str, count: int = 0, flags: int = 0) -> tuple[str, int]:
    return compile(pattern, flags).subn(repl, string, count)


def escape(pattern: str) -> str:
    special = "()[]{}?*+-|^$\\.&~# \t\n\r\v\f"
    return "".join(["\\" + letter if letter in special else letter for letter in pattern])
