x = 700
y = -20
if x > 600:
    x = 600
print(x, y)
