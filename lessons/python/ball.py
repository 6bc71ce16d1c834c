import pgzrun

x = 400
y = 300
size = 40


def draw():
    screen.fill("midnightblue")
    screen.draw.filled_circle(
        (x, y), size, "gold")


pgzrun.go()
