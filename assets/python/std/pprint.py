"""Prints containers over several lines where they do not fit on one."""

from typing import Any

__all__ = "PrettyPrinter pformat pp pprint".split()
_BRACKETS: dict[type, str] = {list: "[]", tuple: "()", dict: "{}", set: "{}"}


def _sorted(items: Any) -> list[Any]:
    try:
        return sorted(items)
    except TypeError:
        return sorted(items, key=lambda item: str(type(item)))


class PrettyPrinter:
    def __init__(
        self,
        indent: int = 1,
        width: int = 80,
        depth: int | None = None,
        stream: Any = None,
        *,
        compact: bool = False,
        sort_dicts: bool = True,
    ) -> None:
        self._indent, self._width, self._depth, self._stream = indent, width, depth, stream
        self._compact, self._sort_dicts = compact, sort_dicts

    def pprint(self, object: Any) -> None:
        print(self.pformat(object), file=self._stream)

    def pformat(self, object: Any) -> str:
        return self._block(object, 0, 0, ())

    def _keys(self, mapping: dict[Any, Any]) -> list[Any]:
        return _sorted(mapping) if self._sort_dicts else list(mapping)

    def _line(self, value: Any, outer: tuple[int, ...]) -> str:
        kind, inner = type(value), (*outer, id(value))
        if kind not in (list, tuple, dict) or not value:
            return repr(value)
        if self._depth and len(outer) >= self._depth:
            items = ["..."]
        elif id(value) in outer:
            return f"<Recursion on {kind.__name__} with id={id(value)}>"
        elif kind is dict:
            items = [f"{key!r}: {self._line(value[key], inner)}" for key in self._keys(value)]
        else:
            items = [self._line(item, inner) for item in value]
        comma = "," * (kind is tuple and len(value) == 1)
        return _BRACKETS[kind][0] + ", ".join(items) + comma + _BRACKETS[kind][1]

    def _text(self, text: str, column: int, after: int, is_alone: bool) -> str:
        """Breaks a string between words, into literals that follow each other."""
        column, after = column + is_alone, after + is_alone
        parts: list[str] = []
        lines = text.splitlines(True)
        for number, line in enumerate(lines):
            starts = [0] + [
                i for i in range(1, len(line)) if line[i - 1].isspace() > line[i].isspace()
            ]
            part = ""
            for start, end in zip(starts, [*starts[1:], len(line)]):
                is_last = number == len(lines) - 1 and end == len(line)
                if (
                    part
                    and len(repr(part + line[start:end])) > self._width - column - after * is_last
                ):
                    parts.append(part)
                    part = ""
                part += line[start:end]
            parts.append(part)
        joined = ("\n" + " " * column).join(map(repr, parts))
        return f"({joined})" if is_alone and len(parts) > 1 else joined

    def _block(self, value: Any, column: int, after: int, outer: tuple[int, ...]) -> str:
        """`after` is the number of characters that will follow on the last line."""
        line, kind = self._line(value, outer), type(value)
        if column + len(line) + after <= self._width or id(value) in outer:
            return line
        if kind is str and value:
            return self._text(value, column, after, not outer)
        if kind not in _BRACKETS or not value:
            return line
        opening, closing = _BRACKETS[kind][0], _BRACKETS[kind][1]
        if kind is tuple and len(value) == 1:
            closing = ",)"
        items = self._keys(value) if kind is dict else _sorted(value) if kind is set else value
        column, inner = column + self._indent, (*outer, id(value))
        rows: list[str] = []
        can_join = False
        for index, item in enumerate(items):
            tail = after + len(closing) if index == len(items) - 1 else 1
            label = f"{item!r}: " if kind is dict else ""
            row = label + self._block(
                value[item] if label else item, column + len(label), tail, inner
            )
            fits = self._compact and not label and "\n" not in row
            if fits and can_join and column + len(rows[-1]) + 2 + len(row) + tail <= self._width:
                rows[-1] += ", " + row
            else:
                rows.append(row)
            can_join = fits
        return opening.ljust(self._indent) + (",\n" + " " * column).join(rows) + closing


def pformat(object: Any, *args: Any, **options: Any) -> str:
    return PrettyPrinter(*args, **options).pformat(object)


def pprint(object: Any, stream: Any = None, *args: Any, **options: Any) -> None:
    print(pformat(object, *args, **options), file=stream)


def pp(object: Any, *args: Any, sort_dicts: bool = False, **options: Any) -> None:
    pprint(object, *args, sort_dicts=sort_dicts, **options)
