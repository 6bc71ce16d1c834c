def slide(x, y, vx, vy, size, bx, by, bw, bh):
    left = bx - size
    right = bx + bw
    top = by - size
    bottom = by + bh
    x = x + vx
    y = y + vy
    if left < x < right and top < y < bottom:
        x = left if vx > 0 else right
    if left < x < right and top < y < bottom:
        y = top if vy > 0 else bottom
    return x, y
