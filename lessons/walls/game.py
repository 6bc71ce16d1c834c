stage_w = 360
stage_h = 240
x = 110
y = 20
vx = 2.5
vy = 3
size = 40
bx = 200
by = 40
bw = 120
bh = 200


def play_frame():
    global x, y, vx, vy
    if is_dragging():
        vx = max(-4, min(pointer_x() - x - size / 2, 4))
        vy = max(-4, min(pointer_y() - y - size / 2, 4))
    step_x = max(-x, min(vx, stage_w - size - x))
    step_y = max(-y, min(vy, stage_h - size - y))
    x, y = slide(x, y, step_x, step_y, size, bx, by, bw, bh)
    draw_box(bx, by, bw, bh, "#9fb4d9")
    draw_box(x, y, size, size, "#f5b942")
