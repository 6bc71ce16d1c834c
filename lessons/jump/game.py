stage_w = 600
stage_h = 460
max_height = 180
up_speed = 10
down_speed = 10
ceiling = 600
wait = 0
tilt = 0
key_tilt = 0.15
x = 300
air_jumps = 0
phase = "ready"
height = 0
waited = 0
used = 0
take_off = 0


def play_frame():
    global x, phase, height, waited, used, take_off
    waited = waited + 1 if phase == "wait" else 0
    pressed = jump_pressed()
    if phase == "ready" or phase == "wait":
        used = 0
        take_off = 0
    elif pressed and used + 1 <= air_jumps:
        used += 1
        take_off = height
        phase = "ready"
    top = take_off + max_height
    phase, height = jump(phase, height, pressed, top, up_speed, down_speed, ceiling)
    if phase == "wait" and waited >= wait:
        phase = "ready"
    lean = key_tilt if is_held("right") else -key_tilt if is_held("left") else tilt
    if abs(lean) > 0.05:
        x = min(max(x + 40 * lean, 0), stage_w)
    draw_box(0, 400, stage_w, 60, "#bfe0b4")
    draw_box(0, 0, stage_w, max(360 - ceiling, 0), "#9fb4d9")
    draw_box(x - 20, 360 - height, 40, 40, "#f5b942")
    draw_text(phase)
