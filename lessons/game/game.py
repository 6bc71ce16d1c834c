stage_w = 576
stage_h = 416
columns = 64
rows = 13
player_x = 68
player_y = 324
start_x = player_x
start_y = player_y
run_speed = 3.5
max_height = 104
up_speed = 6
down_speed = 6
enemy_speed = 1
sight = 160
coin_r = 9
player_r = 13
rise = 0
state = "ready"
camera_x = 0
camera_y = 0
score = "Reach the flag"
tiles = ("MAP", "MAP")


def tile_at(column, row):
    is_inside = 0 <= column < columns and 0 <= row < rows
    return tiles[row][column] if is_inside else "."


def is_blocked(x, y, w, h):
    for row in range(math.floor(y / 32), math.ceil((y + h) / 32)):
        for column in range(math.floor(x / 32), math.ceil((x + w) / 32)):
            if tile_at(column, row) == "B":
                return True
    return False


def overlaps(x, y, size):
    across = player_x < x + size and x < player_x + 24
    return across and player_y < y + size and y < player_y + 28


def move_player():
    global player_x, player_y, state, rise
    way = 1 if is_held("right") else -1 if is_held("left") else 0
    if not is_blocked(player_x + way * run_speed, player_y, 24, 28):
        player_x = max(0, min(player_x + way * run_speed, columns * 32 - 24))
    if state == "ready" and not is_blocked(player_x, player_y + 1, 24, 28):
        state = "down"
    if state == "ready" and jump_pressed():
        state, rise = "up", 0
    if state == "up":
        player_y -= up_speed
        rise += up_speed
        if is_blocked(player_x, player_y, 24, 28):
            state, player_y = "down", math.ceil(player_y / 32) * 32
        if rise > max_height:
            state = "down"
    if state == "down":
        player_y += down_speed
        if is_blocked(player_x, player_y, 24, 28):
            state, player_y = "ready", math.floor((player_y + 28) / 32) * 32 - 28


def play_enemy(cell, home_x, home_y, feet):
    global player_x, player_y, state, rise
    x, y = home_x + recall(cell + 1), home_y + recall(cell + 2)
    dx, dy = player_x + 12 - x, player_y + 14 - y
    if math.hypot(dx, dy) < sight:
        theta = math.atan2(dy, dx)
        if not is_blocked(x - 12 + enemy_speed * math.cos(theta), y - 12, 24, 24):
            x += enemy_speed * math.cos(theta)
        if not is_blocked(x - 12, y - 12 + enemy_speed * math.sin(theta), 24, 24):
            y += enemy_speed * math.sin(theta)
    outcome = meet(overlaps(x - 12, y - 12, 24), state, feet, y)
    if outcome == "stomp":
        remember(cell, 1)
        state, rise = "up", max_height * 0.4
    elif outcome == "hurt":
        player_x, player_y, x, y = start_x, start_y, home_x, home_y
    remember(cell + 1, x - home_x)
    remember(cell + 2, y - home_y)
    draw_circle(x - camera_x, y - camera_y, 13, "#8a2ba8")


def play_tile(column, row, feet):
    global score
    tile, cell = tile_at(column, row), 3 * (row * columns + column)
    x, y = column * 32 + 16, row * 32 + 16
    if tile == "B":
        draw_box(x - 16 - camera_x, y - 16 - camera_y, 32, 32, "#b98558")
    elif tile == "G":
        draw_box(x - 6 - camera_x, y - 32 - camera_y, 12, 48, "#d6197f")
        if overlaps(x - 16, y - 16, 32):
            score = "Goal!"
    elif tile == "C" and recall(cell) == 0:
        draw_circle(x - camera_x, y - camera_y, coin_r, "#ffa91f")
        if math.hypot(player_x + 12 - x, player_y + 14 - y) < coin_r + player_r:
            remember(cell, 1)
    elif tile == "E" and recall(cell) == 0:
        play_enemy(cell, x, y, feet)


def play_frame():
    global player_x, player_y, camera_x, camera_y
    feet = player_y + 28
    if score != "Goal!":
        move_player()
    if player_y > rows * 32 + 64:
        player_x, player_y = start_x, start_y
    camera_x = max(0, min(player_x - stage_w / 2, columns * 32 - stage_w))
    camera_y = max(0, min(player_y - stage_h / 2, rows * 32 - stage_h))
    draw_box(0, 0, stage_w, stage_h, "#cdeaff")
    for row in range(math.floor(camera_y / 32) - 4, math.floor(camera_y / 32) + 18):
        for column in range(math.floor(camera_x / 32) - 8, math.floor(camera_x / 32) + 27):
            play_tile(column, row, feet)
    draw_box(player_x - camera_x, player_y - camera_y, 24, 28, "#f5b942")
    draw_text(score)
