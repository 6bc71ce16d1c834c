def double(n):
    return n * 2


def area(w, h):
    return 0


print(double(5))
print(area(3, 4))
