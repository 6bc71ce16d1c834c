def steer(heading, bearing, rate):
    turn = bearing - heading
    change = max(-rate, min(turn, rate))
    return turn, change
