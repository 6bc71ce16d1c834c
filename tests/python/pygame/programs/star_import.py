from pygame import *

init()
window = display.set_mode((20, 10))
draw.rect(window, Color("teal"), Rect(0, 0, 5, 5))
print(window.get_at((1, 1)), K_LEFT, QUIT, sprite.Group(), time.get_ticks(), mixer.get_init())
print(transform.scale(window, (4, 4)).get_size(), math.Vector2(1, 2), error.__name__, ver[:3])
