# en: Press Space or click to flap.
# en: Things to try:
# en: 1. Crash, pause, and widen GAP until the bird
# en:    gets through.
# en: 2. Halve GRAVITY. Which FLAP then gives the
# en:    same height?
# en: 3. Narrow the gap as the score rises.
# ja: スペースキーかクリックで、はばたきます。
# ja: やってみましょう：
# ja: 1. ぶつかったら一時停止して、
# ja:    通れるまで GAP を広げましょう。
# ja: 2. GRAVITY が半分のとき、同じ高さに
# ja:    なる FLAP はいくつでしょう。
# ja: 3. 得点が増えるほど、
# ja:    すき間をせまくしましょう。
import random

import pgzrun

GRAVITY = 0.4
FLAP = 7.0
GAP = 160
SPEED = 3
WIDTH = 640
HEIGHT = 480

bird = Actor("bird", (160, 220))
bird.vy = 0
bird.is_flying = False
# en: Each pipe is its left edge and the
# en: middle of its gap.
# ja: 土管は、左はしの x と、
# ja: すき間の中心の y で表します。
pipes = [[420, 220], [780, 280]]
score = 0


def flap():
    global score
    if not bird.is_flying:
        bird.y, score = 220, 0
        pipes[0][0], pipes[1][0] = 420, 780
        bird.is_flying = True
    bird.vy = -FLAP
    sounds.jump.play()


def on_key_down(key):
    if key == keys.SPACE:
        flap()


def on_mouse_down():
    flap()


def halves(pipe):
    x, y = pipe
    return Rect(x, y - GAP / 2 - HEIGHT, 70, HEIGHT), Rect(x, y + GAP / 2, 70, HEIGHT)


def update():
    global score
    if not bird.is_flying:
        return
    # en: Gravity changes the speed, and the
    # en: speed the height.
    # ja: 重力が速さを変え、速さが高さを変えます。
    bird.vy += GRAVITY
    bird.y += bird.vy
    for pipe in pipes:
        # en: The bird stays put, and the
        # en: world moves left.
        # ja: 鳥は横に動かず、まわりが左へ流れます。
        pipe[0] -= SPEED
        if pipe[0] < -80:
            pipe[0] += 720
            pipe[1] = random.randint(140, 320)
            score += 1
            sounds.coin.play()
        for half in halves(pipe):
            if bird.colliderect(half) or bird.bottom > HEIGHT:
                bird.is_flying = False


def draw():
    screen.blit("sky", (0, 0))
    for pipe in pipes:
        for half in halves(pipe):
            screen.draw.filled_rect(half, "#1f8a5b")
            screen.draw.filled_rect(half.inflate(-12, -12), "#43c383")
    bird.draw()
    words = str(score) if bird.is_flying or score else "SPACE"
    screen.draw.text(words, center=(WIDTH / 2, 50), fontsize=64, color="#15213b")


pgzrun.go()
