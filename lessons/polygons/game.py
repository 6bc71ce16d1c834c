stage_w = 600
stage_h = 400
axis = "hand"
beam = 30
spin = 0
angle = 30
x = -30
y = -110
w = 70
h = 130
x1 = 180
y1 = -40
x2 = 130
y2 = 30
x3 = 10
y3 = -50
x4 = 90
y4 = -130
gap = 0
low = 0
high = 0


def box_corner(across, down):
    c = math.cos(math.radians(angle))
    s = math.sin(math.radians(angle))
    u = across * w / 2
    v = down * h / 2
    return x + u * c - v * s, y + u * s + v * c


def shadows(degrees):
    nx = math.cos(math.radians(degrees))
    ny = math.sin(math.radians(degrees))
    ax, ay = box_corner(-1, -1)
    bx, by = box_corner(1, -1)
    cx, cy = box_corner(1, 1)
    dx, dy = box_corner(-1, 1)
    box_low, box_high = shadow(ax, ay, bx, by, cx, cy, dx, dy, nx, ny)
    start, end = shadow(x1, y1, x2, y2, x3, y3, x4, y4, nx, ny)
    return start, end, max(start - box_high, box_low - end)


def gap_at(degrees):
    start, end, room = shadows(degrees)
    return room


def better(best, dx, dy):
    normal = math.degrees(math.atan2(dy, dx)) + 90
    return normal if gap_at(normal) > gap_at(best) + 1e-9 else best


def edge(ax, ay, bx, by):
    draw_line(ax + 300, ay + 200, bx + 300, by + 200)


def outline(ax, ay, bx, by, cx, cy, dx, dy):
    edge(ax, ay, bx, by)
    edge(bx, by, cx, cy)
    edge(cx, cy, dx, dy)
    edge(dx, dy, ax, ay)


def play_frame():
    global x, y, beam, gap, low, high
    if is_dragging():
        x = pointer_x() - 300
        y = pointer_y() - 200
    beam = 180 - (180 - beam - spin) % 360
    ax, ay = box_corner(-1, -1)
    bx, by = box_corner(1, -1)
    cx, cy = box_corner(1, 1)
    dx, dy = box_corner(-1, 1)
    best = better(angle, bx - ax, by - ay)
    best = better(best, x2 - x1, y2 - y1)
    best = better(best, x3 - x2, y3 - y2)
    best = better(best, x4 - x3, y4 - y3)
    best = better(best, x1 - x4, y1 - y4)
    best = 90 - (90 - best) % 180
    low, high, gap = shadows(best if axis == "best" else beam)
    outline(ax, ay, bx, by, cx, cy, dx, dy)
    outline(x1, y1, x2, y2, x3, y3, x4, y4)
    is_hit = gap_at(best) < -1e-9
    draw_circle(x + 300, y + 200, 12, "#d1495b" if is_hit else "#f5b942")
