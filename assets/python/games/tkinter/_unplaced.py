"""Tells the studio of widgets that were made and never packed, gridded or placed."""

from __future__ import annotations

import _host

from ._node import Node
from ._state import state

_MAX_WARNINGS = 8
# What the studio was last told: each widget, and whether its window was empty.
warned: list[tuple[Node, bool]] = []


def _holds_canvas(node: Node) -> bool:
    return node.kind == "Canvas" or any(_holds_canvas(child) for child in node.children)


def _is_empty(top: Node) -> bool:
    return not any(child.is_mapped and child.top is top for child in top.children)


def check() -> None:
    """A spare label does no harm, so only a canvas counts unless the window is empty."""
    found: list[tuple[Node, bool]] = []
    for node in list(state.unplaced):
        if node.slot is not None or not node.is_alive:
            del state.unplaced[node]
        elif node.top.is_mapped and len(found) < _MAX_WARNINGS:
            is_empty = _is_empty(node.top)
            if is_empty or _holds_canvas(node):
                found.append((node, is_empty))
    if found != warned:
        warned[:] = found
        _host.forget_unplaced()
        for node, is_empty in found:
            _host.warn_of_unplaced(state.unplaced[node], type(node.widget).__name__, is_empty)
