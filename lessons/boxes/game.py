stage_w = 600
stage_h = 400
px = 200
py = 150
pw = 75
ph = 75
ex = 250
ey = 200
ew = 100
eh = 100
vx = 0


def play_frame():
    global px, py
    px += vx
    if is_dragging():
        px = pointer_x()
        py = pointer_y()
    is_hit = hit(px, py, pw, ph, ex, ey, ew, eh)
    draw_box(ex, ey, ew, eh, "#d1495b" if is_hit else "#9fb4d9")
    draw_box(px, py, max(pw, 3), max(ph, 3), "#f5b942")
    draw_text("hit" if is_hit else "miss")
