import pgzrun

xs = []
for i in range(4):
    xs.append(40 + 150 * i)


def draw():
    screen.fill("midnightblue")
    for x in xs:
        screen.draw.filled_circle(
            (x, 300), 30, "gold")


pgzrun.go()
