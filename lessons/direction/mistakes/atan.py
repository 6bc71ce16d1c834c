import math

def direction(x, y, target_x, target_y):
    dx = target_x - x
    dy = target_y - y
    if dx == 0:
        dx = 0.000000001
    theta = math.atan(dy / dx)
    return theta
