def move(x, y):
    return x + 3, y + 4


x, y = move(10, 20)
x, y = move(x, y)
print(y)
