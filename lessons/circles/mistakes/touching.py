import math

def hit(x1, y1, r1, x2, y2, r2):
    dx = x2 - x1
    dy = y2 - y1
    distance = math.sqrt(dx * dx + dy * dy)
    reach = r1 + r2
    if distance <= reach:
        return True
    else:
        return False
