def slide(x, y, vx, vy, size, bx, by, bw, bh):
    left = bx - size
    right = bx + bw
    top = by - size
    bottom = by + bh
    if left < x + vx < right and top < y + vy < bottom:
        return x, y
    return x + vx, y + vy
