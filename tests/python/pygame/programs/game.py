# --frames 90 --seed 7 --at 5-30:left --at 12:space --at 40-70:right --at 50:space --watch ship.rect.x --watch len(rocks) --watch score
import random

import pygame


class Thing(pygame.sprite.Sprite):
    def __init__(self, centre, speed, colour, *groups):
        super().__init__(things, *groups)
        self.image = pygame.Surface((16, 16), pygame.SRCALPHA)
        pygame.draw.circle(self.image, colour, (8, 8), 8)
        self.rect = self.image.get_rect(center=centre)
        self.speed = pygame.Vector2(speed)

    def update(self):
        self.rect.center += self.speed
        if not screen.get_rect().colliderect(self):
            self.kill()


pygame.init()
screen, clock = pygame.display.set_mode((160, 120)), pygame.time.Clock()
things, rocks, shots = (pygame.sprite.Group() for _ in range(3))
ship, score = Thing((80, 110), 0, "gold"), 0
pygame.time.set_timer(pygame.USEREVENT, 100)
while True:
    for event in pygame.event.get():
        if event.type == pygame.USEREVENT:
            fall = pygame.Vector2(0, 2.5).rotate(random.uniform(-30, 30))
            Thing((random.randrange(160), 0), fall, (200, 90, 60, 160), rocks)
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_SPACE:
            Thing(ship.rect.midtop, (0, -4), "white", shots)
    keys = pygame.key.get_pressed()
    ship.speed.x = 2 * (keys[pygame.K_RIGHT] - keys[pygame.K_LEFT])
    things.update()
    score += len(pygame.sprite.groupcollide(shots, rocks, False, True))
    screen.fill("midnightblue")
    things.draw(screen)
    pygame.display.flip()
    clock.tick(60)
