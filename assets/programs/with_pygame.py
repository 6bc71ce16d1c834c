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


def was_pressed(key):
    return any(event.type == pygame.KEYDOWN and event.key == key for event in events)


def jump_pressed():
    buttons = [event.button for event in events if event.type == pygame.MOUSEBUTTONDOWN]
    return was_pressed(pygame.K_SPACE) or pygame.BUTTON_LEFT in buttons


def draw_circle(x, y, radius, colour):
    pygame.draw.circle(window, colour, (x, y), radius)


def draw_box(x, y, w, h, colour):
    left, right = max(x // 1, 0), min((x + w) // 1, stage_w)
    top, bottom = max(y // 1, 0), min((y + h) // 1, stage_h)
    if left < right and top < bottom:
        pygame.draw.rect(window, colour, (left, top, right - left, bottom - top))


def draw_line(x1, y1, x2, y2):
    pygame.draw.line(window, "black", (x1, y1), (x2, y2), 3)


def draw_text(words):
    window.blit(font.render(words, True, "black"), (12, 10))


while not any(event.type == pygame.QUIT for event in events):
    events = pygame.event.get()
    if was_pressed(pygame.K_r):
        memory.clear()
        restart()
    window.fill("white")
    play_frame()
    pygame.display.flip()
    clock.tick(60)
pygame.quit()
