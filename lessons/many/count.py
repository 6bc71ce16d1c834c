gaps = [80, 20, 50, 35, 120]
hits = 0
for i in range(5):
    if gaps[i] < 50:
        hits = hits + 1
print(hits)
