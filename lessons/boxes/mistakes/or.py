def hit(px, py, pw, ph, ex, ey, ew, eh):
    hit_x = px < ex + ew and ex < px + pw
    hit_y = py < ey + eh and ey < py + ph
    if hit_x or hit_y:
        return True
    else:
        return False
