stage_w = 600
stage_h = 400
x = 300
y = 200
target_x = 450
target_y = 350
heading = -45
rate = 2
speed = 0
cone = 180


def wrapped(degrees):
    return degrees - 360 * math.ceil((degrees - 180) / 360)


def play_frame():
    global x, y, target_x, target_y, heading
    if is_dragging():
        target_x = pointer_x()
        target_y = pointer_y()
    if speed == 0 or math.hypot(target_x - x, target_y - y) >= 12:
        bearing = math.degrees(math.atan2(target_y - y, target_x - x))
        turn, change = steer(heading, bearing, rate)
        if abs(wrapped(turn)) <= cone:
            heading = wrapped(heading + change)
        x += speed * math.cos(math.radians(heading))
        y += speed * math.sin(math.radians(heading))
    theta = math.radians(heading)
    draw_circle(x, y, 14, "#f5b942")
    draw_line(x, y, x + 30 * math.cos(theta), y + 30 * math.sin(theta))
    draw_circle(target_x, target_y, 5, "#d1495b")
