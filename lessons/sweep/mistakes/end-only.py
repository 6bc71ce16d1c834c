def sweep(x, y, w, h, vx, vy, bx, by, bw, bh):
    x = x + vx
    y = y + vy
    if bx - w < x < bx + bw and by - h < y < by + bh:
        return True, 0
    return False, 1
