import math

def step(x, y, target_x, target_y, theta, speed, zone):
    vx = speed * math.cos(theta)
    vy = speed * math.sin(theta)
    return x + vx, y + vy
