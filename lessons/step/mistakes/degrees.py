import math

def step(x, y, target_x, target_y, theta, speed, zone):
    dx = target_x - x
    dy = target_y - y
    if abs(dx) <= zone / 2 and abs(dy) <= zone / 2:
        return x, y
    angle = math.degrees(theta)
    vx = speed * math.cos(angle)
    vy = speed * math.sin(angle)
    return x + vx, y + vy
