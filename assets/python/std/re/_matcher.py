"""Runs a pattern's instructions, going back to the last choice whenever one fails."""

from typing import Any


def _is_at_edge(kind: str, detail: Any, text: str, at: int) -> bool:
    before, after = text[max(at - 1, 0) : at], text[at : at + 1]
    if kind in "bB":
        return bool(text) and (detail(before) != detail(after)) == (kind == "b")
    if kind in "A^":
        return not before or (kind == "^" and detail and before == "\n")
    return not after or (kind == "$" and after == "\n" and (detail or at + 1 == len(text)))


def run(
    program: list[Any], text: str, at: int, slots: list[int], least: int = 0, most: int = -1
) -> tuple[int, list[int]] | None:
    """Where a match from `at` ends, and the places that it saved.

    The end must be `least` or later, and not after `most` unless that is negative.
    """
    choices = [(0, at, slots)]
    size = len(text)
    while choices:
        step, at, slots = choices.pop()
        while step < len(program):
            instruction = program[step]
            kind, first = instruction[0], instruction[1]
            if kind == "letter" or kind == "test":
                if at == size or not (text[at] == first if kind == "letter" else first(text[at])):
                    break
                at += 1
            elif kind == "split":
                choices.append((step + instruction[2], at, slots))
                step += first - 1
            elif kind == "save":
                slots = slots[:]
                slots[first] = at
            elif kind == "loop":
                step += instruction[2] - 1 if slots[first] != at else 0
            elif kind == "jump":
                step += first - 1
            elif kind == "edge":
                if not _is_at_edge(first, instruction[2], text, at):
                    break
            elif kind == "again":
                taken = text[slots[first * 2] : slots[first * 2 + 1]]
                here = text[at : at + len(taken)]
                is_same = here.lower() == taken.lower() if instruction[2] else here == taken
                if slots[first * 2 + 1] < 0 or not is_same:
                    break
                at += len(taken)
            elif kind == "atomic":
                if not (found := run(first, text, at, slots)):
                    break
                at, slots = found
            else:
                found = _look(first, instruction[2], text, at, slots)
                if (found is not None) != instruction[3]:
                    break
                slots = found[1] if found else slots
            step += 1
        else:
            if at >= least and (most < 0 or at <= most):
                return at, slots
    return None


def _look(
    program: list[Any], is_behind: bool, text: str, at: int, slots: list[int]
) -> tuple[int, list[int]] | None:
    if not is_behind:
        return run(program, text, at, slots)
    # What is looked for behind has a fixed length, of at most one letter for each instruction.
    for start in range(at, max(at - len(program), 0) - 1, -1):
        if found := run(program, text, start, slots, at, at):
            return found
    return None
