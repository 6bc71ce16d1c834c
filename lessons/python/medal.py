score = 70
if score >= 90:
    prize = 500
elif score >= 50:
    prize = 200
elif score >= 10:
    prize = 50
else:
    prize = 0
print(prize)
