# --frames 24 --at 2-4:left --at 3:1 --at 5:pointer=30,20 --at 6-7:click --at 7:pointer=35,18
import pgzrun
from cases import plain

WIDTH, HEIGHT = 60, 40
TWEENS = (
    "linear accelerate decelerate accel_decel in_elastic out_elastic in_out_elastic "
    "bounce_end bounce_start bounce_start_end"
).split()


class Dot:
    x = 0
    pos = (0, 10)


def ring():
    print("ring", frame)


def again():
    print("again", frame)
    if frame > 8:
        clock.unschedule(again)


def on_key_down(key, unicode):
    print("down", repr(key), key == keys.LEFT, repr(unicode))


def on_key_up(mod, key):
    print("up", key.name, mod)


def on_mouse_down(button, pos):
    print("press", button == mouse.LEFT, pos)
    clock.schedule_unique(ring, 0.1)


def on_mouse_up():
    print("release")
    animate(mover, pos=(50, 50), duration=0.1, on_finished=ring)


def on_mouse_move(rel, buttons):
    print("move", rel, buttons)


def on_music_ends():
    pass


def update(dt):
    global frame
    frame += 1
    print(frame, dt, keyboard.left, plain([dot.x for dot in dots]), plain(mover.pos), slide.running)


def draw():
    screen.fill("navy")
    screen.draw.filled_circle((frame, 20.6), 5, (255, 0, 0))
    screen.draw.filled_rect(ZRect(30.5, 2, 5, 5), "#00ff00")
    screen.draw.rect(Rect((40, 2), (9, 9)), [1, 2, 3])
    screen.draw.line((0, 39), (59, 39), "white")
    if frame == 20:
        points = [(20, 21), (30, 2), (35, 2), (40, 3), (44, 6), (9, 39)]
        print([screen.surface.get_at(point)[:3] for point in points], screen.width)


frame = 0
dots, mover = [Dot() for _ in TWEENS], Dot()
for dot, tween in zip(dots, TWEENS):
    animate(dot, tween, 0.3, x=100)
slide = animate(mover, pos=(100, 0))
clock.schedule(ring, 0.15)
clock.schedule_interval(again, 0.05)
pgzrun.go()
