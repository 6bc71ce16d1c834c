import pgzrun

WIDTH = 640
HEIGHT = 480
SPEED = 4  # Change this, and press Run.

x = 100
y = 240


def update():
    # This runs 60 times a second.
    global x, y
    x = (x + SPEED) % WIDTH
    if keyboard.up:
        y -= SPEED
    if keyboard.down:
        y += SPEED


def draw():
    # This paints the picture each time.
    screen.fill("midnightblue")
    screen.draw.filled_circle((x, y), 24, "gold")


pgzrun.go()
