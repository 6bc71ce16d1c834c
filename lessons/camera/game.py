stage_w = 400
stage_h = 260
player = 240
camera = 240
speed = 4
zone = 30
ahead = 60
smooth = 0.1
factor = 0.25
fps = 60
facing = 1
owed = 0


def draw_hills(slid, every, radius, colour):
    for n in range(-2, 4):
        draw_circle(stage_w / 2 + n * every - slid % every, 220, radius, colour)


def play_frame():
    global player, camera, facing, owed
    if is_held("left") != is_held("right"):
        facing = 1 if is_held("right") else -1
        player += facing * speed
    owed += fps
    while owed >= 60:
        owed -= 60
        camera = follow(camera, player, facing, ahead, zone, smooth, 60 / fps)
    draw_hills(camera * factor, 190, 110, "#9fb4d9")
    draw_hills(camera * 0.6, 140, 60, "#8cc084")
    draw_box(0, 210, stage_w, 50, "#a9825a")
    for n in range(6):
        draw_box(n * 100 - camera % 100 - 4, 150, 8, 60, "#a9825a")
    draw_box(stage_w / 2 + player - camera - 18, 174, 36, 36, "#f5b942")
