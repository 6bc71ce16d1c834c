def meet(hit, phase, feet, enemy_y):
    if not hit:
        return "miss"
    elif phase == "down" and feet < enemy_y:
        return "stomp"
    else:
        return "hurt"
