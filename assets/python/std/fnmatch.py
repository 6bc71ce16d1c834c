"""File names against patterns with `*`, `?` and `[a-z]`."""

from collections.abc import Iterable


def _step(pattern: str, at: int, letter: str) -> int | None:
    """Where the pattern goes on, if its part at `at` takes this letter."""
    is_negated = pattern[at + 1 : at + 2] == "!"
    end = pattern.find("]", at + 2 + is_negated) if pattern[at] == "[" else -1
    if end < 0:
        return at + 1 if pattern[at] in ("?", letter) else None
    choices, is_among = pattern[at + 1 + is_negated : end], False
    while choices:
        length = 3 if choices[1:2] == "-" and len(choices) > 2 else 1
        is_among = is_among or choices[0] <= letter <= choices[length - 1]
        choices = choices[length:]
    return end + 1 if is_among != is_negated else None


def fnmatchcase(name: str, pat: str) -> bool:
    index = at = 0
    # Only the last star ever needs to take more.
    star: tuple[int, int] | None = None
    while index < len(name):
        if pat[at : at + 1] == "*":
            at += 1
            star = index, at
        elif at < len(pat) and (after := _step(pat, at, name[index])):
            index, at = index + 1, after
        elif star:
            index, at = star = star[0] + 1, star[1]
        else:
            return False
    return not pat[at:].strip("*")


def fnmatch(name: str, pat: str) -> bool:
    """Letter case is forgiven, as it is in every path."""
    return fnmatchcase(name.lower(), pat.lower())


def filter(names: Iterable[str], pat: str) -> list[str]:
    return [name for name in names if fnmatch(name, pat)]
