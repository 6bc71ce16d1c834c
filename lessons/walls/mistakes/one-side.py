def slide(x, y, vx, vy, size, bx, by, bw, bh):
    left = bx - size
    right = bx + bw
    top = by - size
    bottom = by + bh
    x = x + vx
    if left < x < right and top < y < bottom:
        x = left
    y = y + vy
    if left < x < right and top < y < bottom:
        y = top
    return x, y
