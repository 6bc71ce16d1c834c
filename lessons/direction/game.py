stage_w = 560
stage_h = 460
x = 100
y = 100
target_x = 420
target_y = 340


def play_frame():
    global target_x, target_y
    if is_dragging():
        target_x = pointer_x()
        target_y = pointer_y()
    theta = direction(x, y, target_x, target_y)
    draw_circle(target_x, target_y, 8, "#d1495b")
    draw_circle(x, y, 20, "#f5b942")
    draw_line(x, y, x + 60 * math.cos(theta), y + 60 * math.sin(theta))
