gaps = [80, 60, 90, 30, 45]
best = 0
for i in range(1, 5):
    if gaps[i] < gaps[best]:
        best = i
print(best)
