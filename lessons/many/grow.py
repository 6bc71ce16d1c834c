xs = [100, 250]
xs.append(400)
xs[0] = 50
print(xs)
print(len(xs))
