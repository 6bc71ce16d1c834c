coins = 3
price = 10
score = coins * price
print(score)
