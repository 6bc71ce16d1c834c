def meet(hit, phase, feet, enemy_y):
    if phase == "down" and feet < enemy_y:
        return "stomp"
    elif hit:
        return "hurt"
    else:
        return "miss"
