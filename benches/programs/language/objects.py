"""Objects and methods: balls that bounce, and sparks that are made and dropped."""

import math


class Body:
    def __init__(self, x: float, y: float, angle: float, speed: float) -> None:
        self.x, self.y = x, y
        self.vx = speed * math.cos(angle)
        self.vy = speed * math.sin(angle)

    def move(self) -> None:
        self.x += self.vx
        self.y += self.vy


class Spark(Body):
    def __init__(self, x: float, y: float, angle: float) -> None:
        super().__init__(x, y, angle, 2)
        self.life = 20

    @property
    def is_alive(self) -> bool:
        return self.life > 0

    def update(self) -> None:
        self.move()
        self.vy += 0.1
        self.life -= 1


class Ball(Body):
    radius = 8

    def update(self, sparks: list[Spark]) -> None:
        self.move()
        if self.x < self.radius or self.x > 640 - self.radius:
            self.vx = -self.vx
            for index in range(4):
                sparks.append(Spark(self.x, self.y, index * math.pi / 2))
        if not self.radius <= self.y <= 480 - self.radius:
            self.vy = -self.vy


def play() -> None:
    balls = [Ball(320, 240, index * 0.7, 3 + index % 5) for index in range(200)]
    sparks: list[Spark] = []
    for _ in range(3000):
        for ball in balls:
            ball.update(sparks)
        for spark in sparks:
            spark.update()
        sparks = [spark for spark in sparks if spark.is_alive]
    print(len(sparks), round(sum(ball.x + ball.y for ball in balls)))


play()
