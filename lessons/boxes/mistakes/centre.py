def hit(px, py, pw, ph, ex, ey, ew, eh):
    hit_x = abs(px - ex) < (pw + ew) / 2
    hit_y = abs(py - ey) < (ph + eh) / 2
    if hit_x and hit_y:
        return True
    else:
        return False
