def scroll(player, size, view, world):
    offset = player - view / 2
    most = world - view
    if offset < 0:
        offset = 0
    elif offset > most:
        offset = most
    screen = player - offset
    return offset, screen
