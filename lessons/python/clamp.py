def clamp(x, low, high):
    x = min(x, high)
    return x


print(clamp(700, 0, 600))
print(clamp(-20, 0, 600))
