"""The canvas."""

from __future__ import annotations

from typing import Any

from . import _anchored, _items, _tcl
from ._arguments import coordinates, tag_names, until_none
from ._canvas_node import CanvasNode
from ._events import Bindings
from ._items import Item
from ._misc import lacks
from ._shapes import INSIDE, OVERLAPS
from ._state import state
from ._tcl import TclError
from ._widgets import Widget, XView, YView


class Canvas(Widget, XView, YView):
    _NODE = CanvasNode
    _node: CanvasNode

    def _tk_find(self, tag: Any) -> list[Item]:
        node = self._node
        if not node.is_alive:
            node.check()
        return node.scene.find(tag)

    def _tk_usage(self, usage: str) -> TclError:
        return TclError(f'wrong # args: should be "{self._node.path} {usage}"')

    def _create(self, kind: type[Item], args: tuple[Any, ...], options: dict[str, Any]) -> int:
        node = self._node
        if not node.is_alive:
            node.check()
        scene = node.scene
        if type(args[-1]) is dict:
            args, options = args[:-1], args[-1] | options
        tags = options.pop("tags") if "tags" in options else None
        if "tag" in options:
            tags = options.pop("tag")
        scene.last_id = number = scene.last_id + 1
        coords = coordinates(args)
        if not coords:
            raise self._tk_usage(f"create {kind.kind.name} coords ?arg ...?")
        if kind.OWN:
            if len(coords) > 2:
                raise TclError(f'unknown option "{_tcl.flatten(args)[2]}"')
            own = [(name, options.pop(name)) for name in kind.OWN if name in options]
        item = kind(number, kind.checked(coords), kind.kind.style(options))
        if kind.OWN:
            for name, value in own:
                if value is not None:
                    item.set_own(name, value)
            if isinstance(item, _anchored.Window):
                node.embed(item)
        item.z = scene.top_z = scene.top_z + 1
        scene.items[number] = item
        if tags is not None:
            scene.retag(item, tag_names(tags))
        if item.style.state:
            node.restyle(item)
        state.needs_paint = True
        return number

    def create_arc(self, *args: Any, **options: Any) -> int:
        return self._create(_items.Arc, args, options)

    def create_image(self, *args: Any, **options: Any) -> int:
        return self._create(_anchored.Image, args, options)

    def create_line(self, *args: Any, **options: Any) -> int:
        return self._create(_items.Line, args, options)

    def create_oval(self, *args: Any, **options: Any) -> int:
        return self._create(_items.Oval, args, options)

    def create_polygon(self, *args: Any, **options: Any) -> int:
        return self._create(_items.Polygon, args, options)

    def create_rectangle(self, *args: Any, **options: Any) -> int:
        return self._create(_items.Rectangle, args, options)

    def create_text(self, *args: Any, **options: Any) -> int:
        return self._create(_anchored.Text, args, options)

    def create_window(self, *args: Any, **options: Any) -> int:
        return self._create(_anchored.Window, args, options)

    def delete(self, *args: Any) -> None:
        node = self._node
        node.check()
        for tag in args:
            if tag is None:
                return
            if node.has_windows:
                for item in self._tk_find(tag):
                    if isinstance(item, _anchored.Window):
                        item.set_own("window", "")
            if tag == "all":
                node.scene.clear()
            else:
                for item in node.scene.find(tag):
                    node.scene.remove(item)

    def _tk_place(self, item: Item, coords: list[float]) -> None:
        node = self._node
        node.scene.touch(item)
        item.coords = coords
        if node.has_windows and isinstance(item, _anchored.Window):
            state.needs_layout = True

    def coords(self, *args: Any) -> list[float]:
        if not args or args[0] is None:
            raise self._tk_usage("coords tagOrId ?x y x y ...?")
        found = self._tk_find(args[0])
        if not found:
            return []
        coords = coordinates(args[1:]) if len(args) > 1 else None
        if not coords:
            return found[0].coords[:]
        self._tk_place(found[0], found[0].checked(coords))
        return []

    def move(self, *args: Any) -> None:
        if len(args) != 3 or None in args:
            raise self._tk_usage("move tagOrId xAmount yAmount")
        dx, dy, *more = coordinates(args[1:])
        if more:
            raise TclError(f'bad screen distance "{_tcl.text(args[1])}"')
        self._tk_shift(self._tk_find(args[0]), dx, dy)

    def _tk_shift(self, items: list[Item], dx: float, dy: float) -> None:
        for item in items if dx or dy else ():
            coords = item.coords[:]
            for index in range(0, len(coords), 2):
                coords[index] += dx
                coords[index + 1] += dy
            self._tk_place(item, coords)

    def moveto(self, tagOrId: Any, x: Any = "", y: Any = "") -> None:
        found = self._tk_find(tagOrId)
        if found:
            left, top = (-1, -1) if found[0].look.is_hidden else found[0].bounds()[:2]
            x, y = coordinates([left if x == "" else x, top if y == "" else y])
            self._tk_shift(found, x - left, y - top)

    def scale(self, *args: Any) -> None:
        if len(args) != 5:
            raise self._tk_usage("scale tagOrId xOrigin yOrigin xScale yScale")
        origin, factors = coordinates(args[1:3]), [_tcl.number(arg) for arg in args[3:]]
        if 0 in factors:
            raise TclError("scale factor cannot be zero")
        for item in self._tk_find(args[0]):
            scaled = [
                origin[i % 2] + factors[i % 2] * (value - origin[i % 2])
                for i, value in enumerate(item.coords)
            ]
            self._tk_place(item, item.checked(coordinates(scaled)))

    def bbox(self, *args: Any) -> tuple[int, int, int, int] | None:
        if not args or args[0] is None:
            raise self._tk_usage("bbox tagOrId ?tagOrId ...?")
        boxes = [i.bounds() for tag in args for i in self._tk_find(tag) if not i.look.is_hidden]
        boxes = [box for box in boxes if box[0] < box[2] and box[1] < box[3]]
        if len(boxes) < 2:
            return boxes[0] if boxes else None
        x1s, y1s, x2s, y2s = zip(*boxes, strict=True)
        return min(x1s), min(y1s), max(x2s), max(y2s)

    def type(self, tagOrId: Any) -> str | None:
        found = self._tk_find(tagOrId)
        return found[0].kind.name if found else None

    def itemcget(self, tagOrId: Any, option: str) -> str:
        found = self._tk_find(tagOrId)
        if not found:
            return ""
        item = found[0]
        name = item.kind.option(option)
        if name == "tags":
            return _tcl.text(self._node.scene.tags_of(item))
        return item.get_own(name) if name in item.OWN else item.style.cget(name)

    def itemconfigure(self, tagOrId: Any, cnf: Any = None, **options: Any) -> Any:
        found = self._tk_find(tagOrId)
        if not options and (cnf is None or isinstance(cnf, str)):
            known = found[0].kind.defaults if found else {}
            names = [name for name in known if cnf is None or name == found[0].kind.option(cnf)]
            shown = {
                name: (name, "", "", str(known[name]), Canvas.itemcget(self, tagOrId, name))
                for name in names
            }
            return shown if cnf is None else next(iter(shown.values()), ())
        for item in found:
            self._tk_configure_item(
                item, item.kind.resolve(dict(cnf) | options if cnf else options)
            )
        return None

    itemconfig = itemconfigure

    def _tk_configure_item(self, item: Item, options: dict[str, Any]) -> None:
        node = self._node
        if "tags" in options:
            node.scene.retag(item, tag_names(options.pop("tags")))
            node.scene.is_shuffled = True
        own = [(name, options.pop(name)) for name in item.OWN if name in options]
        style = item.kind.style(item.style.given | options) if options else item.style
        if own or style is not item.style:
            node.scene.touch(item)
            item.style = style
            node.restyle(item)
            for name, value in own:
                item.set_own(name, value)
            if isinstance(item, _anchored.Window):
                node.embed(item)

    def gettags(self, *args: Any) -> tuple[str, ...]:
        found = self._tk_find(args[0])
        return self._node.scene.tags_of(found[0]) if found else ()

    def addtag(self, *args: Any) -> None:
        scene, tag = self._node.scene, _tcl.text(args[0])
        scene.is_shuffled = True
        for item in self._tk_search(*until_none(args[1:])):
            if tag not in item.tags:
                scene.retag(item, (*item.tags, tag))

    def dtag(self, *args: Any) -> None:
        scene, tag = self._node.scene, _tcl.text(until_none(args)[-1])
        scene.is_shuffled = True
        for item in self._tk_find(args[0]):
            scene.retag(item, tuple([kept for kept in item.tags if kept != tag]))

    def find(self, *args: Any) -> tuple[int, ...]:
        return tuple([item.id for item in self._tk_search(*until_none(args))])

    def _tk_search(self, how: str, *args: Any) -> list[Item]:
        how = _tcl.choice(
            how, "search command", "above all below closest enclosed overlapping withtag"
        )
        if how in ("enclosed", "overlapping"):
            return self._tk_in_area(args, INSIDE if how == "enclosed" else OVERLAPS)
        if how == "closest":
            return self._tk_closest(*args)
        if how != "all" and not args:
            raise self._tk_usage(f"find {how} tagOrId")
        found = self._tk_find("all" if how == "all" else args[0])
        if how in ("all", "withtag") or not found:
            return found
        if how == "above":
            return [item for item in self._tk_find("all") if item.z > found[-1].z][:1]
        return [item for item in self._tk_find("all") if item.z < found[0].z][-1:]

    def _tk_in_area(self, corners: tuple[Any, ...], least: int) -> list[Item]:
        self._node.check()
        if len(corners) != 4:
            raise self._tk_usage("find overlapping x1 y1 x2 y2")
        x1, y1, x2, y2 = _items.Boxed.checked(coordinates(corners))
        left, top, right, bottom = int(x1 - 1), int(y1 - 1), int(x2 + 1), int(y2 + 1)
        found = []
        for item in self._node.scene.items.values():
            box = item.cached_bounds or item.bounds()
            if box[0] < right and box[2] > left and box[1] < bottom and box[3] > top:
                if not item.look.is_hidden and item.relation((x1, y1, x2, y2)) >= least:
                    found.append(item)
        return found

    def _tk_closest(self, x: Any, y: Any, halo: Any = 0, start: Any = None) -> list[Item]:
        x, y, halo = _tcl.distance(x), _tcl.distance(y), _tcl.distance(halo)
        if halo < 0:
            raise TclError(f'can\'t have negative halo value "{halo:f}"')
        items = self._tk_find("all")
        first = [] if start is None else self._tk_find(start)
        if first:
            index = items.index(first[0])
            items = items[index:] + items[:index]
        best, found = 1e37, []
        for item in items:
            box, reach = item.bounds(), best + halo + 1
            if (
                box[0] < x + reach
                and box[2] > x - reach
                and box[1] < y + reach
                and box[3] > y - reach
            ):
                if not item.look.is_hidden and (gap := max(item.distance(x, y) - halo, 0)) <= best:
                    best, found = gap, [item]
        return found

    def find_above(self, tagOrId: Any) -> tuple[int, ...]:
        return Canvas.find(self, "above", tagOrId)

    def find_all(self) -> tuple[int, ...]:
        return Canvas.find(self, "all")

    def find_below(self, tagOrId: Any) -> tuple[int, ...]:
        return Canvas.find(self, "below", tagOrId)

    def find_closest(self, x: Any, y: Any, halo: Any = None, start: Any = None) -> tuple[int, ...]:
        return Canvas.find(self, "closest", x, y, halo, start)

    def find_enclosed(self, x1: Any, y1: Any, x2: Any, y2: Any) -> tuple[int, ...]:
        return tuple([item.id for item in self._tk_in_area((x1, y1, x2, y2), INSIDE)])

    def find_overlapping(self, x1: Any, y1: Any, x2: Any, y2: Any) -> tuple[int, ...]:
        return tuple([item.id for item in self._tk_in_area((x1, y1, x2, y2), OVERLAPS)])

    def find_withtag(self, tagOrId: Any) -> tuple[int, ...]:
        return Canvas.find(self, "withtag", tagOrId)

    def addtag_above(self, newtag: str, tagOrId: Any) -> None:
        Canvas.addtag(self, newtag, "above", tagOrId)

    def addtag_all(self, newtag: str) -> None:
        Canvas.addtag(self, newtag, "all")

    def addtag_below(self, newtag: str, tagOrId: Any) -> None:
        Canvas.addtag(self, newtag, "below", tagOrId)

    def addtag_closest(
        self, newtag: str, x: Any, y: Any, halo: Any = None, start: Any = None
    ) -> None:
        Canvas.addtag(self, newtag, "closest", x, y, halo, start)

    def addtag_enclosed(self, newtag: str, x1: Any, y1: Any, x2: Any, y2: Any) -> None:
        Canvas.addtag(self, newtag, "enclosed", x1, y1, x2, y2)

    def addtag_overlapping(self, newtag: str, x1: Any, y1: Any, x2: Any, y2: Any) -> None:
        Canvas.addtag(self, newtag, "overlapping", x1, y1, x2, y2)

    def addtag_withtag(self, newtag: str, tagOrId: Any) -> None:
        Canvas.addtag(self, newtag, "withtag", tagOrId)

    def tag_raise(self, *args: Any) -> None:
        self._node.check()
        if not until_none(args):
            raise self._tk_usage("raise tagOrId ?aboveThis?")
        self._node.scene.restack(args[0], args[1] if len(args) > 1 else None, True)

    def tag_lower(self, *args: Any) -> None:
        self._node.check()
        if not until_none(args):
            raise self._tk_usage("lower tagOrId ?belowThis?")
        self._node.scene.restack(args[0], args[1] if len(args) > 1 else None, False)

    lift: Any = tag_raise
    tkraise: Any = tag_raise
    lower: Any = tag_lower

    def _tk_bindings(self, tag: Any) -> Bindings:
        name = _tcl.text(tag)
        if name.isdigit() and not self._tk_find(name):
            raise TclError(f'item "{name}" doesn\'t exist')
        return self._node.item_bindings.setdefault(
            int(name) if name.isdigit() else name, Bindings()
        )

    def tag_bind(
        self, tagOrId: Any, sequence: Any = None, func: Any = None, add: Any = None
    ) -> Any:
        node = self._node
        if len(node.item_bindings) > 2 * len(node.scene.items) + 100:
            for tag in [tag for tag in node.item_bindings if isinstance(tag, int)]:
                if tag not in node.scene.items:
                    del node.item_bindings[tag]
        return self._tk_bindings(tagOrId).bind(sequence, func, add)

    def tag_unbind(self, tagOrId: Any, sequence: str, funcid: str | None = None) -> None:
        self._tk_bindings(tagOrId).unbind(sequence, funcid)

    def focus(self, *args: Any) -> Any:
        node = self._node
        if not args:
            return node.focused_item.id if node.focused_item else ""
        texts = [item for item in self._tk_find(args[0]) if isinstance(item, _anchored.Text)]
        node.focused_item = texts[0] if texts else None
        return ""

    def _tk_splice(self, tag: Any, first: Any, last: Any, added: Any) -> None:
        """Replaces characters of a text, or coordinates of a line or polygon."""
        for item in self._tk_find(tag):
            start = self._tk_index(item, first)
            end = start if last is None else self._tk_index(item, last) + 1
            if isinstance(item, _anchored.Text):
                changed = item.text[:start] + _tcl.text(added) + item.text[end:]
                self._tk_configure_item(item, {"text": changed})
            elif isinstance(item, _items.Path):
                coords = item.coords[:start] + coordinates([added or ()])
                self._tk_place(item, item.checked(coords + item.coords[end + end % 2 :]))

    def _tk_index(self, item: Item, index: Any) -> int:
        is_text = isinstance(item, _anchored.Text)
        length = len(item.get_own("text") if is_text else item.coords)
        at = length if index in ("end", "insert") else min(max(_tcl.integer(index), 0), length)
        return at if is_text else at - at % 2

    def index(self, *args: Any) -> int:
        found = self._tk_find(args[0])
        if not found:
            raise TclError(f'can\'t find an indexable item "{args[0]}"')
        return self._tk_index(found[0], args[1])

    def insert(self, *args: Any) -> None:
        self._tk_splice(args[0], args[1], None, args[2])

    def dchars(self, *args: Any) -> None:
        self._tk_splice(args[0], args[1], args[-1], "")

    def canvasx(self, screenx: Any, gridspacing: Any = None) -> float:
        return _on_grid(_tcl.pixels(screenx) + self._node.origin[0], gridspacing)

    def canvasy(self, screeny: Any, gridspacing: Any = None) -> float:
        return _on_grid(_tcl.pixels(screeny) + self._node.origin[1], gridspacing)

    def scan_mark(self, x: int, y: int) -> None:
        node = self._node
        node.scan_start = _tcl.integer(x), _tcl.integer(y), node.origin[0], node.origin[1]

    def scan_dragto(self, x: int, y: int, gain: int = 10) -> None:
        start = self._node.scan_start
        for axis, at in enumerate((x, y)):
            self._node.set_origin(axis, start[axis + 2] - gain * (_tcl.integer(at) - start[axis]))


def _on_grid(at: int, spacing: Any) -> float:
    step = 0 if spacing is None else _tcl.distance(spacing)
    return _tcl.nearest(at / step) * step if step > 0 else float(at)


lacks(Canvas, "create_bitmap icursor postscript select_adjust select_clear select_from select_to")
