"""Expressions that choose canvas items by their tags, such as `enemy && !(boss || dead)`."""

from __future__ import annotations

from collections.abc import Callable

from ._tcl import TclError

Test = Callable[[tuple[str, ...]], bool]
_OPERATORS = ("&&", "||", "^", "!", "(", ")")


def is_expression(tag: str) -> bool:
    return "&&" in tag or "||" in tag or "^" in tag or "!" in tag


def parse(expression: str) -> Test:
    tokens = _split(expression)[::-1]
    test = _binary(tokens, 0)
    if tokens:
        raise TclError("invalid boolean operator in tag search expression")
    return test


def _split(expression: str) -> list[str]:
    for operator in _OPERATORS:
        expression = expression.replace(operator, f"\n{operator}\n")
    return [token.strip().strip('"') for token in expression.split("\n") if token.strip()]


def _binary(tokens: list[str], level: int) -> Test:
    """`||` binds least tightly, then `&&`, then `^`."""
    if level == 3:
        return _operand(tokens)
    operator = ("||", "&&", "^")[level]
    parts = [_binary(tokens, level + 1)]
    while tokens and tokens[-1] == operator:
        tokens.pop()
        parts.append(_binary(tokens, level + 1))
    if len(parts) == 1:
        return parts[0]
    if operator == "||":
        return lambda tags: any(part(tags) for part in parts)
    if operator == "&&":
        return lambda tags: all(part(tags) for part in parts)
    return lambda tags: sum([part(tags) for part in parts]) % 2 == 1


def _operand(tokens: list[str]) -> Test:
    if not tokens:
        raise TclError("missing tag in tag search expression")
    token = tokens.pop()
    if token == "!":
        inner = _operand(tokens)
        return lambda tags: not inner(tags)
    if token == "(":
        group = _binary(tokens, 0)
        if tokens and tokens[-1] == ")":
            tokens.pop()
        return group
    if token in _OPERATORS:
        raise TclError("unexpected operator in tag search expression")
    return lambda tags: token in tags
