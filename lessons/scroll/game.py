view_w = 640
view_h = 480
stage_w = view_w
stage_h = view_h
tile = 32
columns = 40
rows = 26
player_x = 736
player_y = 480
walk_speed = 2.5
jump_speed = 6
gravity = 0.2
fall_speed = 0
jumps_left = 2
tiles = ("MAP", "MAP")


def is_block(column, row):
    is_inside = 0 <= column < columns and 0 <= row < rows
    return not is_inside or tiles[row][column] == "B"


def is_blocked(x, y):
    for row in range(math.floor(y / tile), math.ceil(y / tile) + 1):
        for column in range(math.floor(x / tile), math.ceil(x / tile) + 1):
            if is_block(column, row):
                return True
    return False


def walk():
    global player_x, player_y, fall_speed, jumps_left
    if jump_pressed() and jumps_left > 0:
        fall_speed = -jump_speed
        jumps_left -= 1
    fall_speed = min(fall_speed + gravity, tile)
    across = walk_speed if is_held("right") else -walk_speed if is_held("left") else 0
    player_x += across
    if across != 0 and is_blocked(player_x, player_y):
        column = math.floor(player_x / tile) if across > 0 else math.ceil(player_x / tile)
        player_x = column * tile
    player_y += fall_speed
    if is_blocked(player_x, player_y):
        if fall_speed > 0:
            player_y = math.floor(player_y / tile) * tile
            jumps_left = 2
        else:
            player_y = math.ceil(player_y / tile) * tile
        fall_speed = 0


def play_frame():
    walk()
    offset_x, screen_x = scroll(player_x, tile, view_w, columns * tile)
    offset_y, screen_y = scroll(player_y, tile, view_h, rows * tile)
    first_row = max(math.floor(offset_y / tile), 0)
    first_column = max(math.floor(offset_x / tile), 0)
    for row in range(first_row, min(math.ceil((offset_y + view_h) / tile), rows)):
        for column in range(first_column, min(math.ceil((offset_x + view_w) / tile), columns)):
            if is_block(column, row):
                draw_box(column * tile - offset_x, row * tile - offset_y, tile, tile, "#9fb4d9")
    draw_box(screen_x, screen_y, tile, tile, "#f5b942")
