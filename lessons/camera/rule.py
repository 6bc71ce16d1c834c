def follow(camera, player, facing, ahead, zone, smooth, dt):
    target = player + facing * ahead
    goal = max(target - zone, min(camera, target + zone))
    share = 1 - (1 - smooth) ** dt
    return camera + (goal - camera) * share
