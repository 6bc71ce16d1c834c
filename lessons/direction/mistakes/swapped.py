import math

def direction(x, y, target_x, target_y):
    dx = target_x - x
    dy = target_y - y
    theta = math.atan2(dx, dy)
    return theta
