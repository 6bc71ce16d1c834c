# en: The arrow keys fly, and Space fires.
# en: Things to try:
# en: 1. Miss a UFO, pause, and raise REACH until
# en:    that shot hits.
# en: 2. Set SWAY to 0, and then to 150.
# en: 3. Fire three shots at once, in a fan.
# ja: ← → キーで動き、スペースキーでうちます。
# ja: やってみましょう：
# ja: 1. はずしたら一時停止して、
# ja:    当たるまで REACH を上げましょう。
# ja: 2. SWAY を 0 や 150 にしてみましょう。
# ja: 3. 3 方向に同時にうちましょう。
import math
import random

import pgzrun

SHIP_SPEED = 5
SHOT_SPEED = 10
UFO_SPEED = 1.5
SWAY = 60
REACH = 30
WIDTH = 640
HEIGHT = 480

ship = Actor("ship", (320, 430))
ufos = [Actor("ufo") for _ in range(5)]
shots = []
score = 0


def send_back(ufo):
    ufo.lane = random.randint(80, WIDTH - 80)
    ufo.y = random.randint(-240, -30)


def on_key_down(key):
    if key == keys.SPACE:
        shots.append(Actor("shot", ship.midtop))
        sounds.jump.play()


def update():
    global score
    if keyboard.left:
        ship.x = max(ship.x - SHIP_SPEED, 24)
    if keyboard.right:
        ship.x = min(ship.x + SHIP_SPEED, WIDTH - 24)

    # en: Go through a copy, as shots are
    # en: removed on the way.
    # ja: 途中で弾を消すので、
    # ja: リストのコピーでくり返します。
    for shot in shots[:]:
        shot.y -= SHOT_SPEED
        for ufo in ufos:
            if ufo.y > 0 and shot.distance_to(ufo) < REACH:
                score += 10
                sounds.pop.play()
                send_back(ufo)
                shot.y = -100
        if shot.y < 0:
            shots.remove(shot)

    for ufo in ufos:
        ufo.y += UFO_SPEED
        # en: sin swings between -1 and 1.
        # ja: sin の値は、
        # ja: -1 と 1 の間を行き来します。
        ufo.x = ufo.lane + SWAY * math.sin(ufo.y / 40)
        if ufo.distance_to(ship) < REACH + 10:
            score = 0
            send_back(ufo)
        if ufo.top > HEIGHT:
            send_back(ufo)


def draw():
    screen.blit("space", (0, 0))
    for thing in shots + ufos + [ship]:
        thing.draw()
    screen.draw.text(f"SCORE {score}", (16, 12), fontsize=34)


for ufo in ufos:
    send_back(ufo)
pgzrun.go()
