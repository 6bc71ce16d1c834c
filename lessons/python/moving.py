import pgzrun

x = 40
frames = 0


def update():
    global x, frames
    frames += 1
    x += 5


def draw():
    screen.fill("midnightblue")
    screen.draw.filled_circle(
        (x, 300), 40, "gold")


pgzrun.go()
