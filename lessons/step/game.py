stage_w = 400
stage_h = 400
x = 40
y = 60
target_x = 360
target_y = 300
speed = 3
zone = 10
reaim = "always"
aim = "target"
angle = 30
theta = math.atan2(target_y - y, target_x - x)


def play_frame():
    global x, y, target_x, target_y, theta
    if is_dragging():
        target_x = pointer_x()
        target_y = pointer_y()
    if aim == "angle":
        theta = math.radians(angle)
    elif reaim == "always" or is_dragging():
        theta = math.atan2(target_y - y, target_x - x)
    x, y = step(x, y, target_x, target_y, theta, speed, zone)
    draw_circle(x, y, 16, "#f5b942")
    draw_line(x, y, x + 24 * math.cos(theta), y + 24 * math.sin(theta))
    draw_circle(target_x, target_y, 5, "#d1495b")
