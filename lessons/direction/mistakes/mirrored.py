import math

def direction(x, y, target_x, target_y):
    dx = x - target_x
    dy = target_y - y
    theta = math.atan2(dy, dx)
    return theta
