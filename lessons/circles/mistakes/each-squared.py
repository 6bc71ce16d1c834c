def hit(x1, y1, r1, x2, y2, r2):
    dx = x2 - x1
    dy = y2 - y1
    if dx * dx + dy * dy < r1 * r1 + r2 * r2:
        return True
    else:
        return False
