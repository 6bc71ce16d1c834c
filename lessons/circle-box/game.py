stage_w = 600
stage_h = 400
cx = 460
cy = 320
r = 60
bx = 180
by = 140
bw = 200
bh = 120
vx = 0
vy = 0
response = "none"


def respond():
    global cx, cy, vx, vy
    dx = cx - max(bx, min(cx, bx + bw))
    dy = cy - max(by, min(cy, by + bh))
    d = math.hypot(dx, dy)
    if d == 0:
        cy = by - r
    else:
        cx += dx / d * (r - d)
        cy += dy / d * (r - d)
        inward = min((vx * dx + vy * dy) / d, 0)
        if response == "bounce":
            vx -= 2 * inward * dx / d
            vy -= 2 * inward * dy / d


def play_frame():
    global cx, cy, vx, vy
    cx += vx
    cy += vy
    if is_dragging():
        cx = pointer_x()
        cy = pointer_y()
    is_hit = hit(cx, cy, r, bx, by, bw, bh)
    if is_hit and response != "none":
        respond()
    if response == "bounce":
        vx = abs(vx) if cx < r else -abs(vx) if cx > stage_w - r else vx
        vy = abs(vy) if cy < r else -abs(vy) if cy > stage_h - r else vy
    draw_box(bx, by, bw, bh, "#d1495b" if is_hit else "#9fb4d9")
    draw_circle(cx, cy, max(r, 3), "#f5b942")
