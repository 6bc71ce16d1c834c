def scroll(player, size, view, world):
    offset = player - view / 2
    screen = player - offset
    return offset, screen
