"""A map of 40 by 26 tiles is redrawn in full, while a player walks over it and digs."""

import random

import pygame

COLUMNS, ROWS, TILE = 40, 26, 24

pygame.init()
screen = pygame.display.set_mode((COLUMNS * TILE, ROWS * TILE))
clock = pygame.time.Clock()


def tile_image(color: str) -> pygame.Surface:
    image = pygame.Surface((TILE, TILE))
    image.fill(color)
    pygame.draw.rect(image, "black", image.get_rect(), 1)
    return image.convert()


images = [tile_image(color) for color in ("skyblue", "sienna", "gray", "seagreen")]
level = [[random.randrange(4) for _ in range(COLUMNS)] for _ in range(ROWS)]
player = pygame.Rect(480, 300, 20, 20)
score = 0
while not any(event.type == pygame.QUIT for event in pygame.event.get()):
    player.move_ip(random.randint(-8, 8), random.randint(-8, 8))
    player.clamp_ip(screen.get_rect())
    row, column = player.centery // TILE, player.centerx // TILE
    score += level[row][column]
    level[row][column] = (level[row][column] + 1) % 4
    for y, tiles in enumerate(level):
        for x, tile in enumerate(tiles):
            screen.blit(images[tile], (x * TILE, y * TILE))
    pygame.draw.rect(screen, "tomato", player)
    pygame.display.flip()
    clock.tick(60)
