def hit(px, py, pw, ph, ex, ey, ew, eh):
    hit_x = px < ex + ew and ex < px + pw
    if hit_x:
        return True
    else:
        return False
