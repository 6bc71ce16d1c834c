import math
import random

import pgzrun

coins = []
for i in range(30):
    x = random.randint(40, 760)
    y = random.randint(40, 560)
    coins.append((x, y))
score = 0


def on_mouse_move(pos):
    global coins, score
    kept = []
    for coin in coins:
        if math.dist(pos, coin) < 50:
            score += 1
        else:
            kept.append(coin)
    coins = kept


def draw():
    screen.fill("midnightblue")
    for coin in coins:
        screen.draw.filled_circle(
            coin, 20, "gold")
    screen.draw.text(
        str(score), (20, 20), fontsize=80)


pgzrun.go()
