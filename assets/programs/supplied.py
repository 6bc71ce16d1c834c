def pointer_x():
    return 0


def pointer_y():
    return 0


def is_dragging():
    return False


def is_held(arrow):
    return arrow == "left"


def jump_pressed():
    return False


def draw_circle(x, y, radius, colour):
    pass


def draw_box(x, y, w, h, colour):
    pass


def draw_line(x1, y1, x2, y2):
    pass


def draw_text(words):
    pass


def recall(number):
    return 0


def remember(number, value):
    pass
