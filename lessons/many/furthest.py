def furthest(gaps):
    best = 0
    for i in range(1, len(gaps)):
        best = i
    return best


print(furthest([80, 60, 90, 30]))
