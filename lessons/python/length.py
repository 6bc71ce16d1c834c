import math


def length(dx, dy):
    return 0


print(math.sqrt(25))
print(length(30, 40))
