x = 250
inside = x > 100
print(inside)
