# --at 2-4:left --at 3:a --at 5:pointer=30,20 --at 6-7:click --at 7:pointer=35,18 --at 9-14:space
import pygame
from cases import show
from pygame import event, key, mouse
from pygame.locals import *

show(event.get, key.get_repeat, pygame.display.flip, pygame.get_init, pygame.time.get_ticks)
print(pygame.init(), pygame.display.Info().current_w, pygame.display.get_surface())
screen = pygame.display.set_mode((60, 40))
print(event.get(), pygame.display.set_mode((80, 50)) is screen, screen.get_size())
event.clear()

PING = event.custom_type()
for number in range(3):
    event.post(event.Event(PING, number=number))
    event.post(event.Event(USEREVENT, {"number": number}))
show(
    lambda: (event.peek(PING), event.peek([QUIT, KEYUP]), event.poll(), event.wait()),
    lambda: event.get([USEREVENT, PING])[1:3],
    lambda: (event.poll(), bool(event.poll()), event.Event(1, a=2) == event.Event(1, {"a": 2})),
    lambda: (event.set_blocked(PING), event.post(event.Event(PING)), event.get_blocked([1, PING])),
    lambda: (event.set_blocked(None), event.set_allowed(PING), event.get_blocked(QUIT)),
    lambda: (event.post(event.Event(PING)), event.get(exclude=PING), event.get(PING)),
    lambda: (event.set_allowed(None), event.event_name(KEYDOWN), event.event_name(5)),
    lambda: event.Event(QUIT).key,
    lambda: event.Event(70_000),
    lambda: event.Event(1, type=2),
    lambda: event.post(QUIT),
    lambda: event.get(1.5),
    lambda: key.key_code("nothing"),
    lambda: key.set_repeat(-1),
    lambda: mouse.get_pressed(3),
    lambda: pygame.display.set_mode(80, 50),
    lambda: pygame.display.set_mode((-1, 5)),
    lambda: pygame.display.set_caption(5),
    lambda: (pygame.joystick.get_count(), pygame.joystick.Joystick(0)),
    lambda: (mouse.set_visible(False), mouse.get_visible(), repr(mouse.get_cursor())),
    lambda: pygame.cursors.compile(["XX..oo  "] * 8),
    lambda: pygame.nothing,
)
codes = sorted({code for name, code in vars(pygame.locals).items() if name.startswith("K_")})
print([key.name(code) for code in codes], [key.name(code, False) for code in codes])
print([code for code in codes[1:] if key.key_code(key.name(code)) != code])

key.set_repeat(60, 25)
pygame.time.set_timer(PING, 110, 2)
pygame.time.set_timer(event.Event(USEREVENT, tag="x"), 200)
clock = pygame.time.Clock()
for frame in range(1, 17):
    held = (key.get_pressed()[K_LEFT], event.get(), key.get_pressed()[K_LEFT])
    print(frame, *held, key.get_just_released()[K_a], mouse.get_pos(), mouse.get_pressed())
    print(clock.tick(30), pygame.time.get_ticks(), round(clock.get_fps(), 2))
    pygame.display.flip()
print(event.wait(), pygame.time.get_ticks(), pygame.time.wait(50), event.wait(20))
pygame.quit()
show(event.get, pygame.display.get_surface, pygame.mixer.get_init)
