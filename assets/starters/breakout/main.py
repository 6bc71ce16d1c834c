# en: Point to move the bat. Click to serve.
# en: Things to try:
# en: 1. Miss, pause, and widen BAT until that ball
# en:    is saved.
# en: 2. Type 70 for SPEED. Why does the ball pass
# en:    through things?
# en: 3. Make the top row need two hits.
# ja: ポインターでバーを動かします。
# ja: クリックで始まります。
# ja: やってみましょう：
# ja: 1. ミスしたら一時停止して、
# ja:    間に合うまで BAT を広げましょう。
# ja: 2. SPEED に 70 と入力すると、
# ja:    なぜボールがすりぬけるのでしょう。
# ja: 3. いちばん上の段は、2 回当てると
# ja:    消えるようにしましょう。
import math

import pgzrun

SPEED = 6.0
BAT = 100
MAX_ANGLE = 60
WIDTH = 640
HEIGHT = 480
COLORS = ["#ff4f81", "#ff9f43", "#ffd34d", "#3ddbd0"]

bat = Rect(270, 440, BAT, 14)
bricks = []
ball = Actor("ball")
ball.vx = ball.vy = 0


def on_mouse_move(pos):
    bat.centerx = pos[0]


def on_mouse_down():
    if ball.vy == 0:
        send_up(20)


def send_up(degrees):
    # en: cos and sin need radians. y
    # en: grows downward.
    # ja: cos と sin にはラジアンを渡します。
    # ja: y は下向きです。
    angle = math.radians(degrees - 90)
    ball.vx = SPEED * math.cos(angle)
    ball.vy = SPEED * math.sin(angle)


def break_brick():
    for brick in bricks:
        if ball.colliderect(brick):
            bricks.remove(brick)
            sounds.pop.play()
            return True
    return False


def update():
    if not bricks:
        for row in range(len(COLORS)):
            for column in range(8):
                bricks.append(Rect(11 + column * 78, 60 + row * 30, 72, 24))
        ball.vy = 0
    if ball.vy == 0 or ball.top > HEIGHT:
        ball.vx = ball.vy = 0
        ball.midbottom = bat.midtop
        return

    # en: One axis at a time tells which
    # en: side was hit.
    # ja: 横と縦を別々に動かすと、
    # ja: どの面に当たったかが分かります。
    ball.x += ball.vx
    if break_brick() or ball.left < 0 or ball.right > WIDTH:
        ball.x -= ball.vx
        ball.vx = -ball.vx
    ball.y += ball.vy
    if break_brick() or ball.top < 0:
        ball.y -= ball.vy
        ball.vy = -ball.vy

    if ball.vy > 0 and ball.colliderect(bat):
        # en: The nearer the bat's end, the
        # en: more the ball tilts.
        # ja: バーのはしに近いほど、
        # ja: ななめにはね返ります。
        send_up(MAX_ANGLE * (ball.x - bat.centerx) / ((BAT + ball.width) / 2))
        sounds.jump.play()


def draw():
    screen.fill("#15213b")
    for brick in bricks:
        screen.draw.filled_rect(brick, COLORS[(brick.y - 60) // 30])
    screen.draw.filled_rect(bat, "#dfe7ff")
    ball.draw()
    if ball.vy == 0:
        screen.draw.text("CLICK", center=(WIDTH / 2, 300), fontsize=48, color="#7f93c9")


pgzrun.go()
