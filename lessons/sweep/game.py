stage_w = 600
stage_h = 400
x = 80
y = 200
w = 40
h = 40
vx = 300
vy = 0
bx = 300
by = 160
bw = 20
bh = 120
pieces = 2
method = "naive"


def has_left(at, speed, low, high):
    return (at < low and speed < 0) or (at > high and speed > 0)


def move_in_pieces(count):
    global x, y
    from_x = x
    from_y = y
    piece = 1
    while piece <= count:
        to_x = from_x + vx * piece / count
        to_y = from_y + vy * piece / count
        if bx - w < to_x < bx + bw and by - h < to_y < by + bh:
            break
        x = to_x
        y = to_y
        piece += 1


def move():
    global x, y
    if method == "swept":
        is_hit, t = sweep(x, y, w, h, vx, vy, bx, by, bw, bh)
        x += vx * t
        y += vy * t
    elif method == "steps":
        move_in_pieces(pieces // 1)
    else:
        move_in_pieces(1)


def play_frame():
    global x, y
    gone_x = has_left(x, vx, min(0, bx - w), max(stage_w, bx + bw))
    gone_y = has_left(y, vy, min(0, by - h), max(stage_h, by + bh))
    if is_dragging():
        x = pointer_x()
        y = pointer_y()
        draw_line(x, y, x + vx, y + vy)
    elif not (gone_x or gone_y):
        move()
    draw_box(bx, by, bw, bh, "#9fb4d9")
    draw_box(x, y, max(w, 3), max(h, 3), "#f5b942")
