"""Pairs of distances: every bullet against every enemy, in the three ways that books write it."""

import math


class Thing:
    def __init__(self, index: int, radius: int) -> None:
        self.x = index * 37 % 640
        self.y = index * 91 % 480 + 0.5
        self.radius = radius


def distance(x1: float, y1: float, x2: float, y2: float) -> float:
    return math.sqrt((x2 - x1) ** 2 + (y2 - y1) ** 2)


def boxes_touch(a: Thing, b: Thing) -> bool:
    reach = a.radius + b.radius
    return abs(a.x - b.x) < reach and abs(a.y - b.y) < reach


bullets = [Thing(index, 4) for index in range(60)]
enemies = [Thing(index + 100, 20) for index in range(50)]
hits = 0
for frame in range(150):
    for bullet in bullets:
        bullet.y = (bullet.y - 7) % 480
        for enemy in enemies:
            if distance(bullet.x, bullet.y, enemy.x, enemy.y) < bullet.radius + enemy.radius:
                hits += 1
            if math.hypot(enemy.x - bullet.x, enemy.y - bullet.y) < 30:
                hits += 1
            if boxes_touch(bullet, enemy):
                hits += 1
print(hits)
