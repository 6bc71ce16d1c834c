distance = 150
reach = 150
hit = distance < reach
print(hit)
