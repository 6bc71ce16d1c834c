# en: The up and down keys move the ball.
# en: Things to try:
# en: 1. Move the SPEED slider. What does a minus
# en:    number do?
# en: 2. Make the left and right keys work too.
# en: 3. Draw a second ball that goes the other way.
# ja: ↑ ↓ キーでボールが動きます。
# ja: やってみましょう：
# ja: 1. SPEED を変えてみましょう。
# ja:    負の数だと、どうなりますか。
# ja: 2. ← → キーでも動かしましょう。
# ja: 3. 反対向きに進むボールを、
# ja:    もう 1 つかきましょう。
import pgzrun

SPEED = 4
WIDTH = 640
HEIGHT = 480

x = 100
y = 240


def update():
    # en: This runs 60 times a second.
    # ja: ここは 1 秒に 60 回実行されます。
    global x, y
    x = (x + SPEED) % WIDTH
    if keyboard.up:
        y -= SPEED
    if keyboard.down:
        y += SPEED


def draw():
    # en: This paints the picture each time.
    # ja: 毎回、ここで画面をかき直します。
    screen.fill("midnightblue")
    screen.draw.filled_circle((x, y), 24, "gold")


pgzrun.go()
