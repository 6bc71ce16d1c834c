"""Breaks text into lines, and indents it."""

from typing import Any

__all__ = "TextWrapper dedent fill indent shorten wrap".split()


def _is_letter(sign: str) -> bool:
    return sign.isalpha() or sign == "_"


def _can_follow_hyphen(text: str, at: int) -> bool:
    """Whether a line may start at `at`: after a hyphen in a word, or on either side of a dash."""
    before, after = text[max(at - 4, 0) : at].rjust(4), text[at : at + 3].ljust(3)
    if after[:2] == "--" and before[3] != "-":
        return (before[3].isalnum() or before[3] in "_!\"'&.,?") and text[at:].lstrip("-")[
            :1
        ].isalnum()
    if before[2:] == "--":
        return after[0].isalnum() and text[:at].rstrip("-")[-1:].strip() != ""
    ends_word = _is_letter(before[1]) or (before[1] == "-" and _is_letter(before[0]))
    starts_word = _is_letter(after[1]) or (after[1] == "-" and _is_letter(after[2]))
    is_between_letters = _is_letter(before[2]) and before[3] == "-" and _is_letter(after[0])
    return is_between_letters and ends_word and starts_word


class TextWrapper:
    def __init__(
        self,
        width: int = 70,
        initial_indent: str = "",
        subsequent_indent: str = "",
        *,
        expand_tabs: bool = True,
        replace_whitespace: bool = True,
        break_long_words: bool = True,
        drop_whitespace: bool = True,
        break_on_hyphens: bool = True,
        tabsize: int = 8,
        max_lines: int | None = None,
        placeholder: str = " [...]",
    ) -> None:
        self.width, self.max_lines, self.placeholder = width, max_lines, placeholder
        self.initial_indent, self.subsequent_indent = initial_indent, subsequent_indent
        self.expand_tabs, self.tabsize = expand_tabs, tabsize
        self.replace_whitespace, self.drop_whitespace = replace_whitespace, drop_whitespace
        self.break_long_words, self.break_on_hyphens = break_long_words, break_on_hyphens

    def _pieces(self, text: str) -> list[str]:
        """The words and the runs of spaces, last first."""
        text = text.expandtabs(self.tabsize) if self.expand_tabs else text
        for sign in "\t\n\v\f\r" if self.replace_whitespace else "":
            text = text.replace(sign, " ")
        is_space = [sign in " \t\n\v\f\r" for sign in text]
        has_hyphens = self.break_on_hyphens and "-" in text
        cuts = [
            at
            for at in range(1, len(text))
            if is_space[at] != is_space[at - 1] or (has_hyphens and _can_follow_hyphen(text, at))
        ]
        return [text[a:b] for a, b in zip([0, *cuts], [*cuts, len(text)]) if a < b][::-1]

    def _take_line(self, pieces: list[str], width: int) -> list[str]:
        line, room = [], width
        while pieces and len(pieces[-1]) <= room:
            room -= len(pieces[-1])
            line.append(pieces.pop())
        if pieces and len(pieces[-1]) > width:
            if self.break_long_words:
                word, cut = pieces.pop(), room if width > 0 else 1
                hyphen = word.rfind("-", 0, cut) if self.break_on_hyphens else -1
                if hyphen > 0 and word[:hyphen].strip("-"):
                    cut = hyphen + 1
                line.append(word[:cut])
                pieces.append(word[cut:])
            elif not line:
                line.append(pieces.pop())
        if self.drop_whitespace and line and not line[-1].strip():
            line.pop()
        return line

    def _end_early(self, lines: list[str], margin: str, line: list[str]) -> list[str]:
        while line:
            text = margin + "".join(line) + self.placeholder
            if line.pop().strip() and len(text) <= self.width:
                return [*lines, text]
        if lines and len(lines[-1].rstrip() + self.placeholder) <= self.width:
            return [*lines[:-1], lines[-1].rstrip() + self.placeholder]
        return [*lines, margin + self.placeholder.lstrip()]

    def wrap(self, text: str) -> list[str]:
        if self.width <= 0:
            raise ValueError(f"invalid width {self.width!r} (must be > 0)")
        pieces = self._pieces(text)
        lines: list[str] = []
        while pieces:
            margin = self.subsequent_indent if lines else self.initial_indent
            if self.drop_whitespace and lines and not pieces[-1].strip():
                pieces.pop()
            if line := self._take_line(pieces, self.width - len(margin)):
                if len(lines) + 1 == self.max_lines and "".join(pieces).strip():
                    return self._end_early(lines, margin, line)
                lines.append(margin + "".join(line))
        return lines

    def fill(self, text: str) -> str:
        return "\n".join(self.wrap(text))


def wrap(text: str, width: int = 70, **options: Any) -> list[str]:
    return TextWrapper(width, **options).wrap(text)


def fill(text: str, width: int = 70, **options: Any) -> str:
    return TextWrapper(width, **options).fill(text)


def shorten(text: str, width: int, **options: Any) -> str:
    return fill(" ".join(text.split()), width, max_lines=1, **options)


def dedent(text: str) -> str:
    lines = [line if line.strip(" \t") else "" for line in text.split("\n")]
    margins = [line[: len(line) - len(line.lstrip(" \t"))] for line in lines if line]
    shared = min(margins, default="")
    while not max(margins, default="").startswith(shared):
        shared = shared[:-1]
    return "\n".join([line[len(shared) :] for line in lines])


def indent(text: str, prefix: str, predicate: Any = None) -> str:
    is_chosen = predicate or str.strip
    return "".join([prefix + line if is_chosen(line) else line for line in text.splitlines(True)])
