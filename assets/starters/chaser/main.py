# en: Point to flee the ghost and pick up stars.
# en: Things to try:
# en: 1. How high can GHOST_SPEED go before you
# en:    cannot escape?
# en: 2. Swap dy and dx in atan2. Where does
# en:    everyone go?
# en: 3. Add a second ghost.
# ja: ポインターでおばけから逃げ、星を集めます。
# ja: やってみましょう：
# ja: 1. GHOST_SPEED がいくつまでなら、
# ja:    逃げきれるでしょうか。
# ja: 2. atan2 の dy と dx を入れかえると、
# ja:    どちらへ進みますか。
# ja: 3. おばけを 2 ひきにしましょう。
import math
import random
import tkinter

GHOST_SPEED = 2.0
PLAYER_SPEED = 6.0
REACH = 34

window = tkinter.Tk()
canvas = tkinter.Canvas(width=640, height=480, bg="#231942", highlightthickness=0)
canvas.pack()
label = canvas.create_text(320, 36, fill="white", font=("Helvetica", 22, "bold"))


class Thing:
    def __init__(self, tag, x, y):
        self.tag, self.x, self.y = tag, 0, 0
        self.move(x, y)

    def move(self, dx, dy):
        self.x += dx
        self.y += dy
        canvas.move(self.tag, dx, dy)

    def distance(self, other):
        return math.hypot(other.x - self.x, other.y - self.y)

    def chase(self, x, y, speed):
        dx = x - self.x
        dy = y - self.y
        # en: atan2 gives the direction. cos and
        # en: sin split the step.
        # ja: atan2 で向きを求め、
        # ja: cos と sin で横と縦に分けます。
        angle = math.atan2(dy, dx)
        # en: Never step past the target, or
        # en: it would shake.
        # ja: 目標を通りすぎると、
        # ja: ふるえてしまいます。
        step = min(speed, math.hypot(dx, dy))
        self.move(step * math.cos(angle), step * math.sin(angle))


# en: Each shape is drawn around (0,
# en: 0), and then moved.
# ja: 図形は (0, 0) のまわりにかいてから、
# ja: 動かします。
canvas.create_polygon(0, -19, 5, -6, 18, -6, 8, 3, 11, 16, 0, 8,
                      -11, 16, -8, 3, -18, -6, -5, -6, fill="#ffd34d", tags="star")
canvas.create_oval(-16, -16, 16, 16, fill="#3ddbd0", width=0, tags="player")
canvas.create_oval(-20, -24, 20, 16, fill="#f3eefe", width=0, tags="ghost")
canvas.create_polygon(-20, -4, 20, -4, 20, 24, 10, 16, 0, 24, -10, 16, -20, 24,
                      fill="#f3eefe", tags="ghost")
for tag in ("player", "ghost"):
    for x in (-7, 7):
        canvas.create_oval(x - 3, -9, x + 3, 0, fill="#231942", width=0, tags=tag)

star = Thing("star", 480, 160)
player = Thing("player", 320, 280)
ghost = Thing("ghost", 60, 80)
pointer = [320, 280]
score = 0


def point(event):
    pointer[0], pointer[1] = event.x, event.y


def play():
    global score
    player.chase(pointer[0], pointer[1], PLAYER_SPEED)
    ghost.chase(player.x, player.y, GHOST_SPEED + score / 10)
    if player.distance(star) < REACH:
        score += 1
        star.move(random.randint(40, 600) - star.x, random.randint(80, 440) - star.y)
    if player.distance(ghost) < REACH:
        score = 0
        ghost.move(-400 if player.x > 320 else 400, 0)
    canvas.itemconfig(label, text=f"SCORE {score}")
    window.after(16, play)


canvas.bind("<Motion>", point)
play()
window.mainloop()
