def steer(heading, bearing, rate):
    turn = bearing - heading
    if turn > 180:
        turn -= 360
    if turn <= -180:
        turn += 360
    change = rate if turn > 0 else -rate
    return turn, change
