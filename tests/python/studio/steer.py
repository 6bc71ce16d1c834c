"""A ship that the keys steer. It prints what happens, for the tests of the window to read."""

import random

import pygame

pygame.init()
random.seed(7)
screen = pygame.display.set_mode((200, 100))
ship = pygame.image.load("art/ship.png")
clock = pygame.time.Clock()
x = 0
print("ship", ship.get_size(), random.random(), pygame.Vector2(3, 4).rotate(30))
while True:
    for event in pygame.event.get():
        if event.type == pygame.KEYDOWN:
            print("down", pygame.key.name(event.key))
        elif event.type == pygame.KEYUP:
            print("up", pygame.key.name(event.key))
        elif event.type == pygame.MOUSEBUTTONDOWN:
            print("click", event.pos)
    keys = pygame.key.get_pressed()
    x += keys[pygame.K_RIGHT] - keys[pygame.K_LEFT]
    if keys[pygame.K_SPACE] and keys[pygame.K_RIGHT]:
        print("both")
    screen.fill("navy")
    screen.blit(ship, (x, 40))
    pygame.display.flip()
    clock.tick(60)
