def slide(x, y, vx, vy, size, bx, by, bw, bh):
    left = bx - size
    right = bx + bw
    top = by - size
    bottom = by + bh
    x = x + vx
    y = y + vy
    if left < x < right and top < y < bottom:
        depth_x = min(x - left, right - x)
        depth_y = min(y - top, bottom - y)
        if depth_x < depth_y:
            x = left if x - left < right - x else right
        else:
            y = top if y - top < bottom - y else bottom
    return x, y
