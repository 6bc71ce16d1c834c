"""Where shapes lie: how far from a point, and whether in a box. Edges count as Tk counts them."""

from __future__ import annotations

from math import atan2, cos, floor, hypot, pi, radians, sin

Point = tuple[float, float]
Box = tuple[float, float, float, float]

OUTSIDE, OVERLAPS, INSIDE = -1, 0, 1
FAR = 1e36


def pairs(coords: list[float]) -> list[Point]:
    return [(coords[i], coords[i + 1]) for i in range(0, len(coords), 2)]


def box_in(shape: Box, area: Box) -> int:
    if area[2] <= shape[0] or area[0] >= shape[2] or area[3] <= shape[1] or area[1] >= shape[3]:
        return OUTSIDE
    if area[0] <= shape[0] and area[1] <= shape[1] and area[2] >= shape[2] and area[3] >= shape[3]:
        return INSIDE
    return OVERLAPS


def box_distance(shape: Box, x: float, y: float) -> float:
    return hypot(max(shape[0] - x, x - shape[2], 0), max(shape[1] - y, y - shape[3], 0))


def oval_in(oval: Box, area: Box) -> int:
    left, top, right, bottom = oval
    if area[0] <= left and area[1] <= top and area[2] >= right and area[3] >= bottom:
        return INSIDE
    if area[2] < left or area[0] > right or area[3] < top or area[1] > bottom:
        return OUTSIDE
    if left == right or top == bottom:
        return OUTSIDE
    x, y = (left + right) / 2, (top + bottom) / 2
    dx = max(area[0] - x, x - area[2], 0) / ((right - left) / 2)
    dy = max(area[1] - y, y - area[3], 0) / ((bottom - top) / 2)
    # Touching counts at the box's left and right sides, and not at its top and bottom.
    is_at_side = area[0] >= x or area[2] <= x
    square = dx * dx + dy * dy
    return OVERLAPS if square < 1 or (square == 1 and is_at_side) else OUTSIDE


def oval_distance(oval: Box, width: float, is_filled: bool, x: float, y: float) -> float:
    """Measured along the line through the centre, which is exact only for a circle."""
    across, down = oval[2] - oval[0], oval[3] - oval[1]
    dx, dy = x - (oval[0] + oval[2]) / 2, y - (oval[1] + oval[3]) / 2
    if across + width == 0 or down + width == 0:
        return box_distance(oval, x, y)
    radii = hypot(dx / ((across + width) / 2), dy / ((down + width) / 2))
    if radii > 1:
        return hypot(dx, dy) / radii * (radii - 1)
    if is_filled:
        return 0.0
    if radii > 1e-10:
        return max(hypot(dx, dy) / radii * (1 - radii) - width, 0)
    return max((min(across, down) - width) / 2, 0)


def segment_in(start: Point, end: Point, area: Box) -> int:
    (x1, y1), (x2, y2) = start, end
    left, top, right, bottom = area
    has_start = left <= x1 <= right and top <= y1 <= bottom
    has_end = left <= x2 <= right and top <= y2 <= bottom
    if has_start or has_end:
        return INSIDE if has_start and has_end else OVERLAPS
    if max(x1, x2) < left or min(x1, x2) > right or max(y1, y2) < top or min(y1, y2) > bottom:
        return OUTSIDE
    sides = [
        (x2 - x1) * (y - y1) - (y2 - y1) * (x - x1) for x in (left, right) for y in (top, bottom)
    ]
    return OVERLAPS if min(sides) <= 0 <= max(sides) else OUTSIDE


def segment_distance(start: Point, end: Point, x: float, y: float) -> float:
    (x1, y1), (x2, y2) = start, end
    dx, dy = x2 - x1, y2 - y1
    square = dx * dx + dy * dy
    along = ((x - x1) * dx + (y - y1) * dy) / square if square else 0
    if along <= 0:
        return hypot(x - x1, y - y1)
    if along >= 1:
        return hypot(x - x2, y - y2)
    return abs((x - x1) * dy - (y - y1) * dx) / hypot(dx, dy)


def contains(polygon: list[Point], x: float, y: float) -> bool:
    """By the even-odd rule."""
    is_inside = False
    x1, y1 = polygon[-1]
    for x2, y2 in polygon:
        if (x1 <= x) != (x2 <= x) and y < y1 + (x - x1) * (y2 - y1) / (x2 - x1):
            is_inside = not is_inside
        x1, y1 = x2, y2
    return is_inside


def polygon_in(polygon: list[Point], area: Box) -> int:
    start = polygon[-1]
    state = None
    for end in polygon:
        edge = segment_in(start, end, area)
        if edge == OVERLAPS or (state is not None and edge != state):
            return OVERLAPS
        state, start = edge, end
    if state == INSIDE:
        return INSIDE
    return OVERLAPS if contains(polygon, area[0], area[1]) else OUTSIDE


def polygon_distance(polygon: list[Point], x: float, y: float) -> float:
    if contains(polygon, x, y):
        return 0.0
    return min([segment_distance(polygon[i - 1], end, x, y) for i, end in enumerate(polygon)])


class Figure:
    """A union of polygons and of discs of one radius, such as a thick line with its joints."""

    def __init__(self, radius: float = 0) -> None:
        self.polygons: list[list[Point]] = []
        self.discs: list[Point] = []
        self.radius = radius

    def relation(self, area: Box) -> int:
        r = self.radius
        states = [polygon_in(polygon, area) for polygon in self.polygons]
        states += [oval_in((x - r, y - r, x + r, y + r), area) for x, y in self.discs]
        if not states:
            return OUTSIDE
        return states[0] if min(states) == max(states) else OVERLAPS

    def distance(self, x: float, y: float) -> float:
        found = [polygon_distance(polygon, x, y) for polygon in self.polygons]
        found += [max(hypot(x - cx, y - cy) - self.radius, 0) for cx, cy in self.discs]
        return min(found) if found else FAR


def _edge(start: Point, end: Point, radius: float, projects: bool) -> tuple[Point, Point]:
    """The two corners of a thick segment at its `end`."""
    length = hypot(end[0] - start[0], end[1] - start[1])
    if length == 0:
        return end, end
    dx, dy = radius * (end[0] - start[0]) / length, radius * (end[1] - start[1]) / length
    x, y = (end[0] + dx, end[1] + dy) if projects else end
    return (x - dy, y + dx), (x + dy, y - dx)


def miter(before: Point, corner: Point, after: Point, radius: float) -> list[Point]:
    """The two points where the edges of a joint meet, or none if it is sharper than 11°."""
    x, y = floor(corner[0] + 0.5), floor(corner[1] + 0.5)
    back = atan2(floor(before[1] + 0.5) - y, floor(before[0] + 0.5) - x)
    on = atan2(floor(after[1] + 0.5) - y, floor(after[0] + 0.5) - x)
    turn = (back - on + pi) % (2 * pi) - pi
    if abs(turn) < radians(11):
        return []
    reach, middle = abs(radius / sin(turn / 2)), (back + on) / 2
    if sin(middle - back - pi) < 0:
        middle += pi
    dx, dy = reach * cos(middle), reach * sin(middle)
    return [(x + dx, y + dy), (x - dx, y - dy)]


def stroke(points: list[Point], width: float, cap: str, join: str) -> Figure:
    radius = width / 2
    figure = Figure(radius)
    last = len(points) - 2
    joint: list[Point] = []
    is_mitered = False
    for i in range(last + 1):
        start, end = points[i], points[i + 1]
        if (cap if i == 0 else join) == "round":
            figure.discs.append(start)
        near = list(_edge(end, start, radius, i == 0 and cap == "projecting"))
        if is_mitered:
            near = joint[::-1]
        elif i > 0 and join != "round":
            figure.polygons.append(near + joint)
        joint = miter(start, end, points[i + 2], radius) if join == "miter" and i < last else []
        is_mitered = bool(joint)
        joint = joint or list(_edge(start, end, radius, i == last and cap == "projecting"))
        figure.polygons.append(near + joint)
    if cap == "round":
        figure.discs.append(points[-1])
    return figure


def arrowhead(
    tip: Point, behind: Point, shape: tuple[float, float, float], width: float
) -> tuple[list[Point], Point]:
    """The head's outline, and the point inside it at which the line then ends."""
    neck, wing, spread = shape[0] + 0.001, shape[1] + 0.001, shape[2] + width / 2 + 0.001
    length = hypot(tip[0] - behind[0], tip[1] - behind[1]) or 1
    ux, uy = (tip[0] - behind[0]) / length, (tip[1] - behind[1]) / length
    share = width / 2 / spread

    def at(back: float, aside: float) -> Point:
        return tip[0] - back * ux + aside * uy, tip[1] - back * uy - aside * ux

    throat = wing * share + neck * (1 - share)
    outline = [tip, at(wing, spread), at(throat, width / 2)]
    outline += [at(throat, -width / 2), at(wing, -spread)]
    return outline, at(share * wing + neck * (1 - share) / 2, 0)


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _cubic(controls: list[Point], steps: int) -> list[Point]:
    (x0, y0), (x1, y1), (x2, y2), (x3, y3) = controls
    curve = []
    for step in range(1, steps + 1):
        t = step / steps
        u = 1 - t
        a, b, c, d = u * u * u, 3 * t * u * u, 3 * t * t * u, t * t * t
        curve.append((a * x0 + b * x1 + c * x2 + d * x3, a * y0 + b * y1 + c * y2 + d * y3))
    return curve


def spline(points: list[Point], steps: int) -> list[Point]:
    """Parabolas that join at the middles of the segments. A repeated point makes a corner."""
    is_closed = points[0] == points[-1]
    if is_closed:
        points = [points[-2], *points]
    curve = [_between(points[0], points[1], 0.5) if is_closed else points[0]]
    for i in range(1, len(points) - 1):
        before, corner, after = points[i - 1 : i + 2]
        start = before if i == 1 and not is_closed else _between(before, corner, 0.5)
        end = after if i == len(points) - 2 and not is_closed else _between(corner, after, 0.5)
        if corner in (before, after):
            curve.append(end)
        else:
            controls = [start, _between(start, corner, 2 / 3), _between(end, corner, 2 / 3), end]
            curve += _cubic(controls, steps)
    return curve


def raw_spline(points: list[Point], steps: int) -> list[Point]:
    """Cubic curves, with two control points between each knot and the next."""
    padded = points + points[: -(len(points) - 1) % 3]
    curve = [points[0]]
    for i in range(0, len(padded) - 3, 3):
        curve += _cubic(padded[i : i + 4], steps)
    return curve


def on_oval(oval: Box, degrees: float) -> Point:
    """Anticlockwise from three o'clock, as if the oval were a circle that was then stretched."""
    angle = -radians(degrees)
    x, y = (oval[0] + oval[2]) / 2, (oval[1] + oval[3]) / 2
    return x + cos(angle) * (oval[2] - oval[0]) / 2, y + sin(angle) * (oval[3] - oval[1]) / 2


def arc_points(oval: Box, start: float, extent: float, step: float) -> list[Point]:
    count = int(abs(extent) / step) + 1
    return [on_oval(oval, start + extent * i / count) for i in range(count + 1)]


def dashes(points: list[Point], pattern: list[int], offset: int, area: Box) -> list[list[Point]]:
    """The drawn parts of a dashed line. What is far outside `area` is passed over."""
    pattern = pattern * 2 if len(pattern) % 2 else pattern
    period = sum(pattern)
    parts = []
    done: float = offset
    for i in range(1, len(points)):
        start, end = points[i - 1], points[i]
        length = hypot(end[0] - start[0], end[1] - start[1])
        reach = (area[2] - area[0]) + (area[3] - area[1])
        first = box_distance(area, start[0], start[1])
        at = first - (done + first) % period
        while at < min(length, first + 2 * reach):
            for index, run in enumerate(pattern):
                if index % 2 == 0 and at + run > 0 and at < length:
                    shares = max(at, 0) / length, min(at + run, length) / length
                    parts.append([_between(start, end, share) for share in shares])
                at += run
        done += length
    return parts
