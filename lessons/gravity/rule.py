def fall(height, speed, gravity, dt):
    new_speed = speed - gravity * dt
    height = height + new_speed * dt
    return height, new_speed
