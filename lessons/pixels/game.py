stage_w = 600
stage_h = 420
zoom = 15
x1 = 7
y1 = 1
x2 = 18
y2 = 10
vx = 0
size = 16
threshold = 128
tested = 0
shared = 0


def fading(distance):
    out = distance * 16 / size
    alpha = max(128 * (7 - out), 20 * (8.5 - out))
    return math.floor(max(0, min(alpha, 255)))


def ball(column, row):
    dx = column + 0.5 - size / 2
    dy = row + 0.5 - size / 2
    return fading(math.sqrt(dx * dx + dy * dy))


def gem(column, row):
    dx = column + 0.5 - size / 2
    dy = row + 0.5 - size / 2
    return fading(0.75 * (abs(dx) + abs(dy)))


def draw_pixel(x, y, colour):
    draw_box(x * zoom, y * zoom, zoom, zoom, colour)


def play_frame():
    global x1, y1, tested, shared
    x1 += vx
    if is_dragging():
        x1 = pointer_x() / zoom - size / 2
        y1 = pointer_y() / zoom - size / 2
    left = math.floor(x1)
    top = math.floor(y1)
    for row in range(size):
        for column in range(size):
            if gem(column, row) >= threshold:
                draw_pixel(x2 + column, y2 + row, "#9fb4d9")
            if ball(column, row) >= threshold:
                draw_pixel(left + column, top + row, "#f5b942")
    tested = 0
    shared = 0
    for y in range(max(top, y2), min(top, y2) + size):
        for x in range(max(left, x2), min(left, x2) + size):
            tested += 1
            if touch(ball(x - left, y - top), gem(x - x2, y - y2), threshold):
                shared += 1
                draw_pixel(x, y, "#d1495b")
    draw_text("hit" if shared > 0 else "miss")
