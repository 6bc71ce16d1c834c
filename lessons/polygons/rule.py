def shadow(x1, y1, x2, y2, x3, y3, x4, y4, nx, ny):
    d1 = x1 * nx + y1 * ny
    d2 = x2 * nx + y2 * ny
    d3 = x3 * nx + y3 * ny
    d4 = x4 * nx + y4 * ny
    low = min(d1, d2, d3, d4)
    high = max(d1, d2, d3, d4)
    return low, high
