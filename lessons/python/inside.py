def is_near(a, b, reach):
    gap = abs(a - b)
    return gap < reach


def is_inside(x, left, width):
    return False


print(is_near(100, 130, 50))
print(is_inside(150, 100, 80))
