"""The characters of a text widget, with its marks, its tags, and Tk's way of writing places."""

from __future__ import annotations

from typing import Any

from ._tcl import TclError, text


class Buffer:
    def __init__(self) -> None:
        # It always ends in a newline, which cannot be removed.
        self.content = "\n"
        self.marks = {"insert": 0, "current": 0}
        self.left_marks: set[str] = set()
        # The ranges of each tag, in order and apart. Later tags are drawn over earlier ones.
        self.ranges: dict[str, list[tuple[int, int]]] = {"sel": []}

    def line_start(self, at: int) -> int:
        return self.content.rfind("\n", 0, at) + 1

    def line_end(self, at: int) -> int:
        return self.content.find("\n", at) if at < len(self.content) else at

    def at(self, line: int, column: int) -> int:
        start = 0
        for _ in range(min(line - 1, len(self.content))):
            start = self.content.find("\n", start) + 1
            if start in (0, len(self.content)):
                return len(self.content)
        return min(start + max(column, 0), self.line_end(start)) if line > 0 else 0

    def place(self, at: int) -> tuple[int, int]:
        return self.content.count("\n", 0, at) + 1, at - self.line_start(at)

    def spell(self, at: int) -> str:
        line, column = self.place(at)
        return f"{line}.{column}"

    def index(self, where: Any) -> int:
        written = text(where)
        base, *changes = written.replace("+", " + ").replace("-", " - ").split() or [""]
        try:
            at = self._base(base)
            while changes:
                at = min(max(self._change(at, changes), 0), len(self.content))
        except (ValueError, IndexError):
            raise TclError(f'bad text index "{written}"') from None
        return at

    def _base(self, base: str) -> int:
        if base in self.marks:
            return self.marks[base]
        if base == "end":
            return len(self.content)
        first, _, second = base.rpartition(".")
        if second in ("first", "last") and first in self.ranges:
            if not self.ranges[first]:
                raise TclError(f'text doesn\'t contain any characters tagged with "{first}"')
            return self.ranges[first][0][0] if second == "first" else self.ranges[first][-1][1]
        return self.at(int(first), len(self.content) if second == "end" else int(second))

    def _change(self, at: int, changes: list[str]) -> int:
        word = changes.pop(0)
        if word in ("linestart", "lineend"):
            return self.line_start(at) if word == "linestart" else self.line_end(at)
        if word in ("wordstart", "wordend"):
            step, behind = (-1, 1) if word == "wordstart" else (1, 0)
            while at >= behind and self.content[at - behind : at - behind + 1].isalnum():
                at += step
            return at
        amount = changes.pop(0)
        digits = amount.rstrip("abcdefghijklmnopqrstuvwxyz")
        count, unit = int(word + digits), amount[len(digits) :] or changes.pop(0)
        if "lines".startswith(unit):
            line, column = self.place(at)
            return self.at(max(line + count, 1), column)
        if "chars".startswith(unit) or "indices".startswith(unit):
            return at + count
        raise ValueError(unit)

    def insert(self, at: int, added: str, tags: list[Any] | None) -> None:
        at, size = min(at, len(self.content) - 1), len(added)
        self.content = self.content[:at] + added + self.content[at:]
        for name, mark in self.marks.items():
            if mark > at or (mark == at and name not in self.left_marks):
                self.marks[name] = mark + size
        for tag, ranges in self.ranges.items():
            ranges[:] = [(a + size * (a >= at), b + size * (b > at)) for a, b in ranges]
            if tags is not None and tag not in tags:
                self.untag(tag, at, at + size)
        for tag in tags or ():
            self.tag(text(tag), at, at + size)

    def delete(self, first: int, last: int) -> None:
        if last >= len(self.content) > first:
            # Whole last lines go with the newline before them.
            first -= first > 0 and first == self.line_start(first)
            last = len(self.content) - 1
        if first >= last:
            return
        self.content = self.content[:first] + self.content[last:]

        def moved(at: int) -> int:
            return at if at <= first else max(at - (last - first), first)

        self.marks = {name: moved(at) for name, at in self.marks.items()}
        for ranges in self.ranges.values():
            ranges[:] = [(moved(a), moved(b)) for a, b in ranges if moved(a) < moved(b)]

    def tag(self, tag: str, first: int, last: int) -> None:
        ranges = self.ranges.setdefault(tag, [])
        if first < last:
            met = [(a, b) for a, b in ranges if a <= last and b >= first] + [(first, last)]
            joined = min([a for a, _ in met]), max([b for _, b in met])
            ranges[:] = sorted([span for span in ranges if span not in met] + [joined])

    def untag(self, tag: str, first: int, last: int) -> None:
        ranges = self.ranges.setdefault(tag, [])
        if first < last:
            parts = [part for a, b in ranges for part in ((a, min(b, first)), (max(a, last), b))]
            ranges[:] = [(a, b) for a, b in parts if a < b]

    def tags_at(self, at: int) -> list[str]:
        return [tag for tag, ranges in self.ranges.items() if any(a <= at < b for a, b in ranges)]
