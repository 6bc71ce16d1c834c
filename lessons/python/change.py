x = 10
x = x + 5
x = x * 2
x += 1
print(x)
