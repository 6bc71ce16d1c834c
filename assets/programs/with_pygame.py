# HOW_TO_RUN
# CONTROLS
import pygame

# PROGRAM


# WINDOW
pygame.init()
pygame.display.set_caption("TITLE")
window = pygame.display.set_mode((max(1, int(stage_w)), max(1, int(stage_h))))
font = pygame.font.Font(None, 32)
clock = pygame.time.Clock()
events = []
memory = {}


def recall(number):
    return memory.get(number, 0)


def remember(number, value):
    memory[number] = value


def pointer_x():
    return pygame.mouse.get_pos()[0]


def pointer_y():
    return pygame.mouse.get_pos()[1]


def is_dragging():
    return pygame.mouse.get_pressed()[0]


def is_held(arrow):
    return pygame.key.get_pressed()[pygame.key.key_code(arrow)]


def jump_pressed():
    keys = [event.key for event in events if event.type == pygame.KEYDOWN]
    return pygame.K_SPACE in keys or any(event.type == pygame.MOUSEBUTTONDOWN for event in events)


def draw_circle(x, y, radius, colour):
    pygame.draw.circle(window, colour, (x, y), radius)


def draw_box(x, y, w, h, colour):
    pygame.draw.polygon(window, colour, [(x, y), (x + w, y), (x + w, y + h), (x, y + h)])


def draw_line(x1, y1, x2, y2):
    pygame.draw.line(window, "black", (x1, y1), (x2, y2), 3)


def draw_text(words):
    window.blit(font.render(words, True, "black"), (12, 10))


while not any(event.type == pygame.QUIT for event in events):
    events = pygame.event.get()
    window.fill("white")
    play_frame()
    pygame.display.flip()
    clock.tick(60)
pygame.quit()
