"""Prints what could differ between a 64-bit desktop and a 32-bit browser."""

import math
import random
import time

import pygame

pygame.init()
random.seed(11)
screen = pygame.display.set_mode((120, 90))
clock = pygame.time.Clock()
total, place = 0.0, pygame.Vector2(30, 1)
for frame in range(20):
    x = random.uniform(-9, 9)
    total += math.sin(x) * math.exp(x) + math.atan2(x, 3) + math.log(abs(x)) + abs(x) ** 0.3
    total += random.gauss(0, 1) + math.hypot(x, total) / 7 + math.tan(x)
    place = place.rotate(x * 40)
    screen.fill("navy")
    word = pygame.font.Font(None, 30).render("動き Ugoki", True, "gold")
    screen.blit(pygame.transform.rotozoom(word, x * 9, 0.8), place)
    pygame.draw.aacircle(screen, "red", (60, 45), 10 + frame)
    pygame.display.flip()
    clock.tick(60)

checksum = 0
for level in pygame.image.tobytes(screen, "RGB"):
    checksum = (checksum * 31 + level) % 2**61
names = {"ship", "ufo", (1, 2), 2.5, 2**40}
names.remove("ufo")
print(total, place.x, checksum, names, hash("ship"), hash((1, 2.5)), id(screen), time.time())
print(random.getrandbits(90), random.sample(range(10**12), 2), len(range(2**40)), 3**70 // 7**9, "done")
