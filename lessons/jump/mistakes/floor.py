def jump(phase, height, pressed,
         max_height, up_speed, down_speed, ceiling):
    if phase == "ready" and pressed:
        phase = "up"
    if phase == "up":
        height = min(height + up_speed, ceiling)
        if height > max_height or height >= ceiling:
            phase = "down"
    if phase == "down":
        height = height - down_speed
        if height == 0:
            phase = "ready"
    return phase, height
