stage_w = 576
stage_h = 416
columns = 64
rows = 13
player_x = 68
player_y = 324
run_speed = 3.5
max_height = 104
up_speed = 6
down_speed = 6
enemy_speed = 1
sight = 160
coin_r = 9
player_r = 13
coyote = "off"
buffer = "off"
homing = "off"
smooth_camera = "off"
start_x = player_x
start_y = player_y
focus_x = player_x
focus_y = player_y
turn_y = player_y
phase = "ready"
facing = 1
since_ground = 999
since_press = 999
safe_for = 0
awake = 0
coins = 0
stomps = 0
hurts = 0
won = False
tiles = ("MAP", "MAP")


def tile_at(column, row):
    is_inside = 0 <= column < columns and 0 <= row < rows
    return tiles[row][column] if is_inside else "."


def is_left(tile, column, row):
    return tile_at(column, row) == tile and recall(row * columns + column) == 0


def first_cell(low):
    return math.floor(low / 32 + 1e-9)


def end_cell(high):
    return math.ceil(high / 32 - 1e-9)


def is_blocked(x, y, w, h):
    for row in range(first_cell(y), end_cell(y + h)):
        for column in range(first_cell(x), end_cell(x + w)):
            if tile_at(column, row) == "B":
                return True
    return False


def move_x(x, y, w, h, by):
    for column in range(end_cell(x + w), end_cell(x + w + by)):
        if is_blocked(column * 32, y, 32, h):
            return column * 32 - w
    for column in range(first_cell(x), first_cell(x + by), -1):
        if is_blocked(column * 32 - 32, y, 32, h):
            return column * 32
    return x + by


def move_y(x, y, w, h, by):
    for row in range(end_cell(y + h), end_cell(y + h + by)):
        if is_blocked(x, row * 32, w, 32):
            return row * 32 - h
    for row in range(first_cell(y), first_cell(y + by), -1):
        if is_blocked(x, row * 32 - 32, w, 32):
            return row * 32
    return y + by


def touches(tile, x, y, margin):
    for row in range(first_cell(y - margin), end_cell(y + 28 + margin)):
        for column in range(first_cell(x - margin), end_cell(x + 24 + margin)):
            if tile_at(column, row) == tile and boxes_hit(x, y, 24, 28, column * 32, row * 32, 32, 32):
                return True
    return False


def run_player(way):
    global player_x, facing
    facing = way
    wanted = player_x + way * run_speed
    reached = move_x(player_x, player_y, 24, 28, way * run_speed)
    if reached == wanted:
        to_x = player_x if touches("B", wanted, player_y, 16) else wanted
    else:
        to_x = reached if touches("B", reached + way, player_y, 16) else wanted
    player_x = max(min(player_x, 0), min(to_x, max(player_x, columns * 32 - 24)))


def jump_player(pressed):
    global player_y, phase, turn_y, since_ground, since_press
    ground = move_y(player_x, player_y, 24, 28, 640)
    roof = move_y(player_x, player_y, 24, 28, -640)
    if phase == "ready" and player_y < ground:
        phase = "down"
    since_ground = 0 if phase == "ready" else since_ground + 1
    since_press = 0 if pressed else since_press + 1
    late = 6 if coyote == "on" else 0
    early = 6 if buffer == "on" else 0
    if since_ground <= late and since_press <= early:
        phase, pressed, since_ground, since_press = "ready", True, 999, 999
    if phase != "up":
        turn_y = player_y - max_height
    top, room = ground - turn_y, ground - roof
    phase, height = jump(phase, ground - player_y, pressed, top, up_speed, down_speed, room)
    if phase == "wait":
        phase = "ready"
    player_y = ground - height


def enemy(number):
    place = -4 * number
    return recall(place - 1), recall(place - 2), recall(place - 3), recall(place - 4)


def set_enemy(number, cell, x, y, heading):
    remember(-4 * number - 1, cell)
    remember(-4 * number - 2, x)
    remember(-4 * number - 3, y)
    remember(-4 * number - 4, heading)


def distance_to(x, y):
    return math.hypot(player_x + 12 - x, player_y + 14 - y)


def remove_enemy(number, is_beaten):
    global awake
    remember(enemy(number)[0], 1 if is_beaten else 0)
    awake -= 1
    cell, x, y, heading = enemy(awake)
    set_enemy(number, cell, x, y, heading)


def wake_enemy(cell, x, y):
    global awake
    remember(cell, 1)
    set_enemy(awake, cell, x, y, 180)
    awake += 1
    if awake > 16:
        farthest, most = 0, 0
        for number in range(awake):
            apart = distance_to(enemy(number)[1], enemy(number)[2])
            if apart >= most:
                farthest, most = number, apart
        remove_enemy(farthest, False)


def wake_enemies():
    near = max(sight, 64)
    for row in range(first_cell(player_y + 14 - near), end_cell(player_y + 14 + near)):
        for column in range(first_cell(player_x + 12 - near), end_cell(player_x + 12 + near)):
            x, y = column * 32 + 16, row * 32 + 16
            if is_left("E", column, row) and distance_to(x, y) < near:
                wake_enemy(row * columns + column, x, y)


def wrapped(angle):
    return angle - 360 * math.ceil((angle - 180) / 360)


def chase(number):
    cell, x, y, heading = enemy(number)
    theta = direction(x, y, player_x + 12, player_y + 14)
    if homing == "on":
        turn, change = steer(heading, wrapped(math.degrees(theta)), 2)
        heading = wrapped(heading + change)
        theta = math.radians(heading)
    to_x, to_y = step(x, y, player_x + 12, player_y + 14, theta, enemy_speed, 10)
    x = move_x(x - 12, y - 12, 24, 24, max(-288, min(to_x - x, 288))) + 12
    y = move_y(x - 12, y - 12, 24, 24, max(-208, min(to_y - y, 208))) + 12
    set_enemy(number, cell, x, y, heading)


def hurt():
    global player_x, player_y, phase, facing, since_ground, since_press, safe_for, hurts
    player_x, player_y, phase, facing = start_x, start_y, "ready", 1
    since_ground, since_press, safe_for = 999, 999, 90
    hurts += 1
    while awake > 0:
        remove_enemy(0, False)


def play_enemies(feet):
    global phase, turn_y, stomps
    met, least, result = 0, 1e9, "miss"
    for number in range(awake):
        apart = distance_to(enemy(number)[1], enemy(number)[2])
        if apart < sight:
            chase(number)
        cell, x, y, heading = enemy(number)
        outcome = meet(boxes_hit(player_x, player_y, 24, 28, x - 12, y - 12, 24, 24), phase, feet, y)
        if apart < least and (outcome == "stomp" or outcome == "hurt" and safe_for == 0):
            met, least, result = number, apart, outcome
    if result == "stomp":
        remove_enemy(met, True)
        phase, turn_y = "up", player_y - max_height * 0.6
        stomps += 1
    elif result == "hurt":
        hurt()


def take_coins():
    global coins
    x, y, near = player_x + 12, player_y + 14, 2 * (coin_r + player_r) + 32
    for row in range(first_cell(y - near), end_cell(y + near)):
        for column in range(first_cell(x - near), end_cell(x + near)):
            if is_left("C", column, row) and circles_hit(column * 32 + 16, row * 32 + 16, coin_r, x, y, player_r):
                remember(row * columns + column, 1)
                coins += 1


def move_focus():
    global focus_x, focus_y
    if smooth_camera == "on":
        x = follow(focus_x, player_x, facing, 72, 24, 0.08, 1)
        y = follow(focus_y, player_y, facing, 0, 48, 0.15, 1)
        if math.hypot(x - focus_x, y - focus_y) > 0.01:
            focus_x, focus_y = x, y
    else:
        focus_x, focus_y = player_x, player_y


def advance():
    global safe_for, won
    feet = player_y + 28
    safe_for = max(safe_for - 1, 0)
    if is_held("left") != is_held("right"):
        run_player(1 if is_held("right") else -1)
    jump_player(jump_pressed())
    wake_enemies()
    take_coins()
    play_enemies(feet)
    if player_y > max(rows * 32, start_y) + 64:
        hurt()
    move_focus()
    won = touches("G", player_x, player_y, 32)


def draw_world(left, top):
    draw_box(0, 0, stage_w, stage_h, "#cdeaff")
    for row in range(first_cell(top) - 1, end_cell(top + stage_h) + 1):
        for column in range(first_cell(left) - 1, end_cell(left + stage_w) + 1):
            x, y = column * 32 - left, row * 32 - top
            if tile_at(column, row) == "B":
                draw_box(x, y, 32, 32, "#b98558")
            elif tile_at(column, row) == "G":
                draw_box(x + 10, y - 16, 12, 48, "#d6197f")
            elif is_left("C", column, row):
                draw_circle(x + 16, y + 16, coin_r, "#ffa91f")
            elif is_left("E", column, row):
                draw_circle(x + 16, y + 16, 13, "#8a2ba8")
    for number in range(awake):
        draw_circle(enemy(number)[1] - left, enemy(number)[2] - top, 13, "#8a2ba8")
    draw_box(player_x - left, player_y - top, 24, 28, "#fae0ad" if safe_for > 0 else "#f5b942")
    for count in range(min(coins, 46)):
        draw_circle(18 + count * 12, 52, 5, "#ffa91f")
    draw_text("Goal!" if won else "Reach the flag")


def play_frame():
    if not won:
        advance()
    offset_x, screen_x = scroll(focus_x, 24, stage_w, columns * 32)
    offset_y, screen_y = scroll(focus_y, 28, stage_h, rows * 32)
    draw_world(focus_x - screen_x, focus_y - screen_y)
