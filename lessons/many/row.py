import pgzrun

xs = [100, 250, 400]


def draw():
    screen.fill("midnightblue")
    for x in xs:
        screen.draw.filled_circle(
            (x, 300), 30, "gold")


pgzrun.go()
