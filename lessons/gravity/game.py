stage_w = 360
stage_h = 240
jump_speed = 6
gravity = 0.2
fps = 60
design = "speed"
jump_height = 100
rise_time = 25
hold = 60
air_jumps = 0
coyote = 0
buffer = 0
gap = 0
x = 40
height = 0
speed = 0
grounded = True
owed = 0
used = 0
flown = 999
since_ground = 999
since_press = 999


def advance(pull, dt):
    global x, height, speed, grounded
    old_x = x
    old_height = height
    x = (x + 2 * dt) % stage_w
    over_gap = 160 < x and x < 160 + gap
    if grounded:
        grounded = not over_gap
    else:
        height, speed = fall(height, speed, pull, dt)
        if old_height < 0:
            x = min(x, max(old_x, 151 + gap))
        elif height < 0.000000001 and not over_gap:
            grounded = True
        if height < -45:
            x = 40
            grounded = True
        if grounded:
            height = 0
            speed = 0


def play_frame():
    global speed, grounded, owed, used, flown, since_ground, since_press
    launch = 2 * jump_height / rise_time if design == "height" else jump_speed
    pull = launch / rise_time if design == "height" else gravity
    pressed = jump_pressed()
    flown += 1
    if hold < 60 and flown == hold and speed > 0:
        speed = speed / 2
    since_ground = 0 if grounded else since_ground + 1
    since_press = 0 if pressed else since_press + 1
    used = 0 if grounded else used
    from_ground = since_ground <= coyote and since_press <= buffer
    if from_ground or (pressed and used < air_jumps):
        used += 0 if from_ground else 1
        speed = launch
        grounded = False
        flown = 0
        since_ground = 999
        since_press = 999
    owed += fps
    while owed >= 60:
        owed -= 60
        advance(pull, 60 / fps)
    draw_box(0, 200, 160, 40, "#bfe0b4")
    draw_box(160 + gap, 200, 200 - gap, 40, "#bfe0b4")
    draw_box(x - 9, 182 - height, 18, 18, "#f5b942")
