def hit(px, py, pw, ph, ex, ey, ew, eh):
    hit_x = ex < px < ex + ew or ex < px + pw < ex + ew
    hit_y = ey < py < ey + eh or ey < py + ph < ey + eh
    if hit_x and hit_y:
        return True
    else:
        return False
