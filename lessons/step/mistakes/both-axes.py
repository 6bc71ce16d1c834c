import math

def step(x, y, target_x, target_y, theta, speed, zone):
    dx = target_x - x
    dy = target_y - y
    if abs(dx) <= zone / 2 and abs(dy) <= zone / 2:
        return x, y
    vx = speed if dx > 0 else -speed if dx < 0 else 0
    vy = speed if dy > 0 else -speed if dy < 0 else 0
    return x + vx, y + vy
