def fall(height, speed, gravity, dt):
    new_speed = speed - gravity
    height = height + new_speed * dt
    return height, new_speed
