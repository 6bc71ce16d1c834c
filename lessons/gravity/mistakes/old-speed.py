def fall(height, speed, gravity, dt):
    new_speed = speed - gravity * dt
    height = height + speed * dt
    return height, new_speed
