"""The `pack` and `place` geometry managers, and what they share with `grid`."""

from __future__ import annotations

from typing import Any

from ._node import Layout, Node, Slot
from ._state import state
from ._tcl import ANCHORS, TclError, anchor, boolean, choice, half, nearest, number, pixels, text
from ._tcl import words as split


def node_of(widget: Any, near: Node) -> Node:
    if isinstance(widget, str):
        widget = near.widget.nametowidget(widget)
    node: Node | None = getattr(widget, "_node", None)
    if node is None:
        raise TclError(f'bad window path name "{text(widget)}"')
    return node


def option_name(key: str, names: str) -> str:
    if key in names.split():
        return key
    return choice("-" + key, "option", "-" + names.replace(" ", " -"))[1:]


def padding(value: object, kind: str = "pad") -> tuple[int, int]:
    """The padding before and after, from one length or two."""
    try:
        sides = [pixels(part) for part in split(value)]
    except TclError:
        sides = [-1]
    if not 1 <= len(sides) <= 2:
        raise TclError("wrong number of parts to pad specification")
    if min(sides) < 0:
        raise TclError(f'bad {kind} value "{text(value)}": must be positive screen distance')
    return sides[0], sides[-1]


def describe(slot: Slot) -> dict[str, Any]:
    """What `pack_info` and `grid_info` give."""
    info = {"in": slot.layout.master.widget, **slot.options}
    for name in ("padx", "pady"):
        if info[name][0] == info[name][1]:
            info[name] = info[name][0]
    return info


def enter(node: Node, layout: Layout, options: dict[str, Any], index: int | None = None) -> None:
    """Gives `node` a slot in `layout`. One that it has there keeps its turn, unless told."""
    master, name = layout.master, layout.name
    if node.top is node:
        raise TclError(f"can't {name} \"{node.path}\": it's a top-level window")
    if master.is_within(node) or (node.parent and not master.is_within(node.parent)):
        raise TclError(f"can't {name} {node.path} inside {master.path}")
    rival = master.layouts.get({"pack": "grid", "grid": "pack"}.get(name, ""))
    if rival and rival.propagates and layout.propagates:
        if any(slot.node is not node for slot in rival.slots):
            raise TclError(
                f"cannot use geometry manager {name} inside {master.path} "
                f"which already has slaves managed by {rival.name}"
            )
    state.needs_layout = True
    if node.slot and node.slot.layout is layout and index is None:
        node.slot.options = options
        return
    if node.slot and node.slot.layout is layout and index is not None:
        index -= layout.slots.index(node.slot) < index
    node.leave_layout()
    node.slot = Slot(node, layout, options)
    layout.slots.insert(len(layout.slots) if index is None else index, node.slot)


def slot_of(node: Node, name: str) -> Slot | None:
    node.check_window(name)
    return node.slot if node.slot and node.slot.layout.name == name else None


def forget(node: Node, name: str) -> None:
    if not node.is_alive and node.root.is_alive and name == "pack":
        return
    if slot_of(node, name):
        node.leave_layout()
        node.unmap()


def padded(slot: Slot) -> tuple[int, int]:
    options, (width, height) = slot.options, slot.node.requested
    width += sum(options["padx"]) + 2 * options["ipadx"]
    return width, height + sum(options["pady"]) + 2 * options["ipady"]


class PackLayout(Layout):
    name = "pack"

    def request(self) -> tuple[int, int]:
        used, needed = [0, 0], [0, 0]
        for slot in self.slots:
            size = padded(slot)
            along = _axis(slot)
            needed[1 - along] = max(needed[1 - along], used[1 - along] + size[1 - along])
            used[along] += size[along]
        return max(needed[0], used[0]), max(needed[1], used[1])

    def arrange(self) -> None:
        free = list(self.master.interior())
        for index, slot in enumerate(self.slots):
            along = _axis(slot)
            length = padded(slot)[along]
            if slot.options["expand"]:
                length += self._share(index, along, free[along + 2])
            length = min(length, free[along + 2])
            parcel = free[:]
            parcel[along + 2] = length
            free[along + 2] -= length
            if slot.options["side"] in ("top", "left"):
                parcel[along], free[along] = free[along], free[along] + length
            else:
                parcel[along] = free[along] + free[along + 2]
            x, width = _fit(slot, 0, parcel[0], parcel[2])
            y, height = _fit(slot, 1, parcel[1], parcel[3])
            slot.node.put(x, y, width, height)

    def _share(self, first: int, along: int, room: int) -> int:
        """The spare room that each expanding widget gets, leaving enough for later ones."""
        share, count = room, 0
        for slot in self.slots[first:]:
            if _axis(slot) == along:
                room -= padded(slot)[along]
                count += slot.options["expand"]
            else:
                share = min(share, (room - padded(slot)[along]) // count)
        return max(min(share, room // count), 0)


def _axis(slot: Slot) -> int:
    return int(slot.options["side"] in ("top", "bottom"))


def _fit(slot: Slot, axis: int, start: int, room: int) -> tuple[int, int]:
    options, letter = slot.options, "xy"[axis]
    before, after = options["pad" + letter]
    room -= before + after
    size = min(slot.node.requested[axis] + 2 * options["ipad" + letter], room)
    if options["fill"] in (letter, "both"):
        size = room
    return start + before + (room - size) * ANCHORS[options["anchor"]][axis] // 2, size


def pack(node: Node, given: dict[str, Any]) -> None:
    slot = slot_of(node, "pack")
    options: dict[str, Any] = {"anchor": "center", "expand": 0, "fill": "none", "ipadx": 0}
    options.update(ipady=0, padx=(0, 0), pady=(0, 0), side="top")
    options.update(slot.options if slot else {})
    master, index = slot.layout.master if slot else node.parent or node, None
    for key, value in given.items():
        name = option_name(key, "after anchor before expand fill in ipadx ipady padx pady side")
        if name == "in":
            master = node_of(value, node)
            index = len(master.layout(PackLayout, "pack").slots)
        elif name in ("after", "before"):
            other = slot_of(node_of(value, node), "pack")
            if other is None:
                raise TclError(f'window "{text(value)}" isn\'t packed')
            master, index = other.layout.master, other.layout.slots.index(other) + (name == "after")
        else:
            options[name] = _read_pack_option(name, value)
    enter(node, master.layout(PackLayout, "pack"), options, index)


def _read_pack_option(name: str, value: object) -> Any:
    if name == "anchor":
        return anchor(value)
    if name == "expand":
        return int(boolean(value))
    if name == "side":
        return choice(value, "side", "top bottom left right")
    if name == "fill":
        if value not in ("none", "x", "y", "both"):
            raise TclError(f'bad fill style "{text(value)}": must be none, x, y, or both')
        return value
    return padding(value, name)[0] if name.startswith("i") else padding(value)


class PlaceLayout(Layout):
    name = "place"

    def arrange(self) -> None:
        master = self.master
        inner, outer = master.interior(), (master.x, master.y, master.width, master.height)
        for slot in self.slots:
            area = inner if slot.options["bordermode"] == "inside" else outer
            x, width = _span(slot, 0, area[0] - master.x, area[2])
            y, height = _span(slot, 1, area[1] - master.y, area[3])
            slot.node.put(master.x + x, master.y + y, max(width, 1), max(height, 1))


def _span(slot: Slot, axis: int, start: int, room: int) -> tuple[int, int]:
    options = slot.options
    at, side = ("y", "height") if axis else ("x", "width")
    exact = options[at] + start + options["rel" + at] * room
    first = nearest(exact)
    size = slot.node.requested[axis]
    if options[side] != "" or options["rel" + side] != "":
        size = options[side] or 0
        if options["rel" + side] != "":
            size += nearest(exact + options["rel" + side] * room) - first
    return first - (0, half(size), size)[ANCHORS[options["anchor"]][axis]], size


def place(node: Node, given: dict[str, Any]) -> None:
    slot = slot_of(node, "place")
    if not given:
        return
    options: dict[str, Any] = {"x": 0, "relx": 0, "y": 0, "rely": 0, "width": "", "relwidth": ""}
    options.update(height="", relheight="", anchor="nw", bordermode="inside")
    options.update(slot.options if slot else {})
    master = slot.layout.master if slot else node.parent or node
    for key, value in given.items():
        begun = [key] if key in options else [n for n in [*options, "in"] if n.startswith(key)]
        if len(begun) != 1:
            raise TclError(f'unknown option "-{key}"')
        name = begun[0]
        if name == "in":
            master = node_of(value, node)
        elif name == "anchor":
            options[name] = anchor(value)
        elif name == "bordermode":
            options[name] = choice(value, name, "inside outside ignore")
        elif value == "" and name.endswith(("width", "height")):
            options[name] = ""
        else:
            options[name] = number(value) if name.startswith("rel") else pixels(value)
    enter(node, master.layout(PlaceLayout, "place"), options)
