import math

def hit(cx, cy, r, bx, by, bw, bh):
    near_x = max(bx, min(cx, bx + bw))
    near_y = max(by, min(cy, by + bh))
    dx = cx - near_x
    dy = cy - near_y
    distance = math.sqrt(dx * dx + dy * dy)
    return distance < r
