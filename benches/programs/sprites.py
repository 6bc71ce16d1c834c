"""200 sprites with soft edges bounce about, and a player among them is tested against each."""

import random

import pygame

pygame.init()
screen = pygame.display.set_mode((800, 600))
font = pygame.font.Font(None, 32)
clock = pygame.time.Clock()


def ball_image(color: str) -> pygame.Surface:
    image = pygame.Surface((32, 32), pygame.SRCALPHA)
    pygame.draw.circle(image, (0, 0, 0, 90), (16, 16), 16)
    pygame.draw.circle(image, color, (16, 16), 13)
    return image.convert_alpha()


class Ball(pygame.sprite.Sprite):
    def __init__(self, image: pygame.Surface) -> None:
        super().__init__()
        self.x, self.y = random.uniform(0, 768), random.uniform(0, 568)
        self.vx, self.vy = random.uniform(-3, 3), random.uniform(-3, 3)
        self.image = image
        self.rect: pygame.Rect = image.get_rect()

    def update(self) -> None:
        self.x += self.vx
        self.y += self.vy
        if not 0 <= self.x <= 768:
            self.vx = -self.vx
        if not 0 <= self.y <= 568:
            self.vy = -self.vy
        self.rect.topleft = (int(self.x), int(self.y))


images = [ball_image(color) for color in ("tomato", "gold", "skyblue", "seagreen")]
balls = pygame.sprite.Group([Ball(random.choice(images)) for _ in range(200)])
player = Ball(ball_image("white"))
score = 0
while not any(event.type == pygame.QUIT for event in pygame.event.get()):
    balls.update()
    player.update()
    score += len(pygame.sprite.spritecollide(player, balls, False))
    screen.fill((20, 24, 40))
    balls.draw(screen)
    screen.blit(player.image, player.rect)
    screen.blit(font.render(f"Score {score}", True, "white"), (10, 10))
    pygame.display.flip()
    clock.tick(60)
