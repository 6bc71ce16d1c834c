import pgzrun

WIDTH = 640
HEIGHT = 480
SPEED = 4  # 数を変えて実行してみましょう。

x = 100
y = 240


def update():
    # ここは 1 秒に 60 回実行されます。
    global x, y
    x = (x + SPEED) % WIDTH
    if keyboard.up:
        y -= SPEED
    if keyboard.down:
        y += SPEED


def draw():
    # 毎回、ここで画面を描き直します。
    screen.fill("midnightblue")
    screen.draw.filled_circle((x, y), 24, "gold")


pgzrun.go()
