import math

def direction(x, y, target_x, target_y):
    dx = x - target_x
    dy = y - target_y
    theta = math.atan2(dy, dx)
    return theta
