stage_w = 600
stage_h = 400
x1 = 300
y1 = 200
r1 = 100
x2 = 460
y2 = 320
r2 = 50
vx2 = 0


def play_frame():
    global x2, y2
    x2 += vx2
    if is_dragging():
        x2 = pointer_x()
        y2 = pointer_y()
    is_hit = hit(x1, y1, r1, x2, y2, r2)
    draw_circle(x1, y1, r1, "#d1495b" if is_hit else "#9fb4d9")
    draw_circle(x2, y2, max(r2, 3), "#f5b942")
    draw_text("hit" if is_hit else "miss")
