# en: Point to catch the coins. Keep off the box.
# en: Things to try:
# en: 1. Make RADIUS larger. Is the game easier, or
# en:    harder?
# en: 2. Take "+ RADIUS" out of the coins' test.
# en:    What changes?
# en: 3. Make the box faster with each coin.
# ja: ポインターでコインを集め、箱をよけます。
# ja: やってみましょう：
# ja: 1. RADIUS を大きくすると、
# ja:    かんたんになるでしょうか。
# ja: 2. コインの判定の「+ RADIUS」を
# ja:    消すと、どうなりますか。
# ja: 3. コインを取るたびに、
# ja:    箱が速くなるようにしましょう。
import math
import random

import pgzrun

RADIUS = 22
COIN_RADIUS = 16
BOX_SPEED = 3
WIDTH = 640
HEIGHT = 480

player = [120, 380]
coins = [[200, 120], [480, 360]]
box = Rect(300, 160, 130, 90)
heading = [1, 1]
score = 0


def on_mouse_move(pos):
    player[0], player[1] = pos


def touches_box():
    # en: Find the point of the box that is
    # en: nearest to the player.
    # ja: 箱の中で、
    # ja: プレイヤーにいちばん近い点を求めます。
    x = max(box.left, min(player[0], box.right))
    y = max(box.top, min(player[1], box.bottom))
    return math.hypot(player[0] - x, player[1] - y) < RADIUS


def update():
    global score
    box.x += heading[0] * BOX_SPEED
    box.y += heading[1] * BOX_SPEED
    if box.left < 0 or box.right > WIDTH:
        heading[0] = 1 if box.left < 0 else -1
    if box.top < 0 or box.bottom > HEIGHT:
        heading[1] = 1 if box.top < 0 else -1
    if touches_box():
        score = 0

    for coin in coins:
        # en: Circles touch when their centres
        # en: are near enough.
        # ja: 中心間の距離が半径の和より小さければ、
        # ja: 当たりです。
        distance = math.hypot(coin[0] - player[0], coin[1] - player[1])
        if distance < COIN_RADIUS + RADIUS:
            score += 1
            sounds.coin.play()
            coin[0] = random.randint(40, WIDTH - 40)
            coin[1] = random.randint(40, HEIGHT - 40)


def draw():
    screen.fill("#15213b")
    screen.draw.text(str(score), center=(WIDTH / 2, HEIGHT / 2), fontsize=300, color="#22335a")
    screen.draw.filled_rect(box, "#ff4f81" if touches_box() else "#8a5cf6")
    for coin in coins:
        screen.draw.filled_circle(coin, COIN_RADIUS, "#e09b12")
        screen.draw.filled_circle(coin, COIN_RADIUS - 4, "#ffd34d")
    screen.draw.filled_circle(player, RADIUS, "#3ddbd0")
    for side in (-1, 1):
        eye = (player[0] + side * RADIUS / 3, player[1] - RADIUS / 5)
        screen.draw.filled_circle(eye, RADIUS / 7, "#15213b")


pgzrun.go()
