import math

def step(x, y, target_x, target_y, theta, speed, zone):
    dx = target_x - x
    dy = target_y - y
    if abs(dx) <= zone / 2 and abs(dy) <= zone / 2:
        return x, y
    vx = speed * math.cos(theta)
    vy = speed * math.sin(theta)
    return int(x + vx), int(y + vy)
