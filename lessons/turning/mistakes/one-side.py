def steer(heading, bearing, rate):
    turn = bearing - heading
    if turn > 180:
        turn -= 360
    change = max(-rate, min(turn, rate))
    return turn, change
