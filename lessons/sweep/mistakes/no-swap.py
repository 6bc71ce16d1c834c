def span(at, speed, low, high):
    if speed == 0:
        if low < at < high:
            return 0, 1
        return 1, 0
    a = (low - at) / speed
    b = (high - at) / speed
    return a, b

def sweep(x, y, w, h, vx, vy, bx, by, bw, bh):
    x_in, x_out = span(x, vx, bx - w, bx + bw)
    y_in, y_out = span(y, vy, by - h, by + bh)
    enter = max(0, x_in, y_in)
    leave = min(1, x_out, y_out)
    if enter < leave:
        return True, enter
    return False, 1
