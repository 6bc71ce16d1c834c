def hit(px, py, pw, ph, ex, ey, ew, eh):
    miss_x = px >= ex + ew or ex >= px + pw
    miss_y = py >= ey + eh or ey >= py + ph
    return not (miss_x or miss_y)
