points = [10, 50, 10, 100]
total = 0
for i in range(3):
    total = total + points[i]
print(total)
