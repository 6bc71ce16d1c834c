import math

def direction(x, y, target_x, target_y):
    window_x = target_x + 120
    window_y = target_y + 80
    dx = window_x - x
    dy = window_y - y
    theta = math.atan2(dy, dx)
    return theta
