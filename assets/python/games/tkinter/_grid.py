"""The `grid` geometry manager."""

from __future__ import annotations

from typing import Any

from ._layouts import enter, node_of, option_name, padded, padding, slot_of
from ._node import Layout, Node, Slot
from ._state import state
from ._tcl import ANCHORS, TclError, half, integer, pixels, text, words

_MAX_TRACKS = 10_000
_AXES = ("column", "row")


class Track:
    """The settings of one row or column."""

    def __init__(self) -> None:
        self.minsize = self.pad = self.weight = 0
        self.uniform = ""


_PLAIN = Track()


class GridLayout(Layout):
    name = "grid"

    def __init__(self, master: Node) -> None:
        super().__init__(master)
        self.tracks: tuple[dict[int, Track], dict[int, Track]] = ({}, {})
        self.anchor = "nw"
        self.edges: list[list[int]] = [[0], [0]]

    def used(self, axis: int) -> int:
        name = _AXES[axis]
        return max([0] + [int(s.options[name] + s.options[name + "span"]) for s in self.slots])

    def count(self, axis: int) -> int:
        chosen = [i + 1 for i, track in self.tracks[axis].items() if vars(track) != vars(_PLAIN)]
        return max([self.used(axis), *chosen])

    def _tracks(self, axis: int) -> list[Track]:
        return [self.tracks[axis].get(index, _PLAIN) for index in range(self.count(axis))]

    def _natural_sizes(self, axis: int) -> list[int]:
        name, tracks = _AXES[axis], self._tracks(axis)
        sizes = [track.minsize for track in tracks]
        spans = []
        for slot in self.slots:
            first, count = slot.options[name], slot.options[name + "span"]
            if count > 1:
                spans.append((first, first + count, padded(slot)[axis]))
            else:
                sizes[first] = max(sizes[first], padded(slot)[axis] + tracks[first].pad)
        units: dict[str, int] = {}
        for track, size in zip(tracks, sizes, strict=True):
            if track.uniform:
                unit = -(-size // (track.weight or 1))
                units[track.uniform] = max(units.get(track.uniform, 0), unit)
        for index, track in enumerate(tracks):
            if track.uniform:
                sizes[index] = units[track.uniform] * (track.weight or 1)
        return _widen(sizes, [track.weight for track in tracks], spans) if spans else sizes

    def request(self) -> tuple[int, int]:
        return sum(self._natural_sizes(0)), sum(self._natural_sizes(1))

    def arrange(self) -> None:
        area = self.master.interior()
        for axis in (0, 1):
            sizes = _resize(self._natural_sizes(axis), self._tracks(axis), area[axis + 2])
            spare = area[axis + 2] - sum(sizes)
            edges = [area[axis] + (0, half(spare), spare)[ANCHORS[self.anchor][axis]]]
            for size in sizes:
                edges.append(edges[-1] + size)
            self.edges[axis] = edges
        for slot in self.slots:
            (x, width), (y, height) = self._fit(slot, 0), self._fit(slot, 1)
            slot.node.put(x, y, width, height)

    def _fit(self, slot: Slot, axis: int) -> tuple[int, int]:
        options, name, letter = slot.options, _AXES[axis], "xy"[axis]
        before, after = options["pad" + letter]
        start = self.edges[axis][options[name]] + before
        room = self.edges[axis][options[name] + options[name + "span"]] - after - start
        to_start, to_end = [side in options["sticky"] for side in ("we", "ns")[axis]]
        size = min(slot.node.requested[axis] + 2 * options["ipad" + letter], room)
        if to_start:
            return start, room if to_end else size
        return start + (room - size if to_end else (room - size) // 2), size

    def configure_tracks(self, axis: int, index: Any, given: dict[str, Any]) -> None:
        name = _AXES[axis]
        indices: list[int] = []
        for word in words(index) if isinstance(index, (str, tuple, list)) else [index]:
            if word == "all" or hasattr(word, "_node"):
                for slot in [s for s in self.slots if word in ("all", s.node.widget)]:
                    first = slot.options[name]
                    indices += range(first, first + slot.options[name + "span"])
            else:
                indices.append(integer(word))
        for at in indices:
            if not 0 <= at < _MAX_TRACKS:
                raise TclError(f'"{at}" is out of range')
            track = self.tracks[axis].setdefault(at, Track())
            for key, value in given.items():
                option = option_name(key, "minsize pad uniform weight")
                if option == "uniform":
                    track.uniform = text(value)
                    continue
                amount = integer(value) if option == "weight" else pixels(value)
                if amount < 0 and option != "minsize":
                    raise TclError(f'invalid arg "-{option}": should be non-negative')
                setattr(track, option, max(amount, 0))
        state.needs_layout = True


def _shares(total: int, weights: list[int]) -> list[int]:
    """Divides `total` by weight, in whole numbers that add up to it."""
    whole, so_far, given, shares = sum(weights), 0, 0, []
    for weight in weights:
        so_far += weight
        upto = abs(total) * so_far // whole * (1 if total >= 0 else -1)
        shares.append(upto - given)
        given = upto
    return shares


def _widen(sizes: list[int], weights: list[int], spans: list[tuple[int, int, int]]) -> list[int]:
    """Makes room for widgets that span tracks.

    Each edge has an earliest and a latest place in the narrowest grid. Between two edges that have
    no choice, the spare room is shared by weight, until no edge has one.
    """
    count = len(sizes)
    earliest = [0] * (count + 1)
    for edge in range(1, count + 1):
        reached = [earliest[first] + size for first, end, size in spans if end == edge]
        earliest[edge] = max([earliest[edge - 1] + sizes[edge - 1], *reached])
    latest = [0] + [earliest[count]] * count
    for edge in range(count - 1, 0, -1):
        allowed = [latest[end] - size for first, end, size in spans if first == edge]
        latest[edge] = min([latest[edge + 1] - sizes[edge], *allowed])
    while earliest != latest:
        first = [earliest[edge] == latest[edge] for edge in range(count + 1)].index(False) - 1
        end = [earliest[edge] == latest[edge] for edge in range(count + 1)].index(True, first + 1)
        own = weights[first:end] if any(weights[first:end]) else [1] * (end - first)
        spare = latest[end] - earliest[first] - sum(sizes[first:end])
        while spare > 0 and (less := _limit(spare, own, first, sizes, earliest, latest)) < spare:
            spare = less
        if spare <= 0:
            earliest[first + 1] = latest[first + 1]
        for track, share in enumerate(_shares(max(spare, 0), own), first):
            sizes[track] += share
            earliest[track + 1] = max(earliest[track + 1], earliest[track] + sizes[track])
        for track in range(end - 1, first, -1):
            latest[track] = min(latest[track], latest[track + 1] - sizes[track])
        latest[:] = map(max, earliest, latest)
    return [earliest[edge + 1] - earliest[edge] for edge in range(count)]


def _limit(
    spare: int,
    weights: list[int],
    first: int,
    sizes: list[int],
    earliest: list[int],
    latest: list[int],
) -> int:
    """`spare`, or less if sharing it all would push an edge beyond its latest place."""
    at, whole = earliest[first], sum(weights)
    for track, share in enumerate(_shares(spare, weights), first):
        weight, room = weights[track - first], latest[track + 1] - sizes[track] - at
        if weight and share > room:
            less = room * whole // weight
            if less > whole:
                less -= less % whole
            return less if 0 < less < spare else spare - 1
        at = max(at + sizes[track] + share, earliest[track + 1])
    return spare


def _resize(sizes: list[int], tracks: list[Track], room: int) -> list[int]:
    """Grows or shrinks the tracks that have a weight, so that all of them fill `room`."""
    while sum(sizes) != room:
        change = room - sum(sizes)
        pairs = list(zip(sizes, tracks, strict=True))
        weights = [t.weight * (change > 0 or size > t.minsize) for size, t in pairs]
        if not any(weights):
            break
        for (size, track), weight in zip(pairs, weights, strict=True):
            if weight and change < 0:
                change = max(change, -(sum(weights) * (size - track.minsize) // weight))
        shares = _shares(change, weights)
        sizes = [size + share for size, share in zip(sizes, shares, strict=True)]
    return sizes


def grid(node: Node, given: dict[str, Any], remembered: Slot | None) -> None:
    slot = slot_of(node, "grid") or remembered
    options: dict[str, Any] = {"column": 0, "row": None, "columnspan": 1, "rowspan": 1}
    options.update(ipadx=0, ipady=0, padx=(0, 0), pady=(0, 0), sticky="")
    options.update(slot.options if slot else {})
    master = slot.layout.master if slot else node.parent or node
    for key, value in given.items():
        name = option_name(key, "column columnspan in ipadx ipady padx pady row rowspan sticky")
        if name == "in":
            master = node_of(value, node)
        else:
            options[name] = _read_option(name, value)
    layout = master.layout(GridLayout, "grid")
    if options["row"] is None:
        options["row"] = layout.used(1)
    for name in _AXES:
        if options[name] + options[name + "span"] > _MAX_TRACKS:
            raise TclError(f"{name} out of bounds")
    enter(node, layout, options)


def _read_option(name: str, value: object) -> Any:
    if name == "sticky":
        sides = text(value).lower()
        if sides.strip("nesw ,"):
            raise TclError(
                f'bad stickyness value "{text(value)}": '
                "must be a string containing n, e, s, and/or w"
            )
        return "".join([side for side in "nesw" if side in sides])
    if "pad" in name:
        return padding(value, name)[0] if name.startswith("i") else padding(value)
    least = int(name.endswith("span"))
    try:
        amount = integer(value)
    except TclError:
        amount = -1
    if amount < least:
        kind = "positive" if least else "non-negative"
        raise TclError(f'bad {name} value "{text(value)}": must be a {kind} integer')
    return amount
