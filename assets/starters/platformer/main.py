# en: The arrow keys run, and Space jumps.
# en: Things to try:
# en: 1. Fall short, pause, and raise JUMP until you
# en:    land.
# en: 2. Change LEVEL. B is a block, and C a coin.
# en: 3. Allow one more jump in the air.
# ja: ← → キーで走り、スペースキーでとびます。
# ja: やってみましょう：
# ja: 1. 落ちたら一時停止して、
# ja:    届くまで JUMP を上げましょう。
# ja: 2. LEVEL をかきかえましょう。
# ja:    B はブロック、C はコインです。
# ja: 3. 空中でもう 1 回とべるようにしましょう。
import pygame

SPEED = 4
JUMP = 13.0
GRAVITY = 0.6
LEVEL = """
........................................
........................................
........................................
.....................C..................
....................BBB...........C.....
.........C.......................BBB....
........BBB......BB.......C.............
.........................BBB..BB......C.
.....BB.......C......................BBB
.............BBB......C.................
BBBBBBBBBBB..BBBBB...BBBBBBBB...BBBBBBBB
BBBBBBBBBBB..BBBBB...BBBBBBBB...BBBBBBBB
""".split()

pygame.init()
screen = pygame.display.set_mode((640, 480))
clock = pygame.time.Clock()
font = pygame.font.Font(None, 40)
pictures = {}
for name in ("sky", "block", "coin", "hero"):
    pictures[name] = pygame.image.load(f"images/{name}.png").convert_alpha()
coin_sound = pygame.mixer.Sound("sounds/coin.wav")

blocks, coins = [], []
for row, letters in enumerate(LEVEL):
    for column, letter in enumerate(letters):
        tile = pygame.Rect(column * 40, row * 40, 40, 40)
        if letter == "B":
            blocks.append(tile)
        if letter == "C":
            coins.append(tile.inflate(-16, -16))

hero = pygame.Rect(80, 300, 30, 34)
# en: A Rect drops fractions, so the exact
# en: height is kept apart.
# ja: Rect は小数を切り捨てるので、
# ja: 正確な高さは別に覚えます。
y, vy = hero.y, 0
on_ground = False

while not any(event.type == pygame.QUIT for event in pygame.event.get()):
    keys = pygame.key.get_pressed()
    vx = SPEED * (keys[pygame.K_RIGHT] - keys[pygame.K_LEFT])
    if keys[pygame.K_SPACE] and on_ground:
        vy = -JUMP

    # en: Move across, and step back out
    # en: of any block.
    # ja: 横に動き、
    # ja: ブロックに入ったら押しもどします。
    hero.x = max(hero.x + vx, 0)
    for index in hero.collidelistall(blocks):
        if vx > 0:
            hero.right = blocks[index].left
        if vx < 0:
            hero.left = blocks[index].right

    # en: Then do the same up and down.
    # ja: 次に、縦にも同じことをします。
    vy += GRAVITY
    y += vy
    hero.y = round(y)
    hit = hero.collidelist(blocks)
    if hit >= 0:
        hero.y = blocks[hit].top - hero.height if vy > 0 else blocks[hit].bottom
        y, vy = hero.y, 0
    on_ground = hero.move(0, 1).collidelist(blocks) >= 0
    if hero.top > 480:
        hero.x, y, vy = 80, 300, 0

    hit = hero.collidelist(coins)
    if hit >= 0:
        del coins[hit]
        coin_sound.play()

    # en: Screen position = world position - offset.
    # ja: 画面座標 = ワールド座標 - オフセット です。
    offset = max(0, min(hero.centerx - 320, len(LEVEL[0]) * 40 - 640))
    screen.blit(pictures["sky"], (0, 0))
    for name, things in (("block", blocks), ("coin", coins), ("hero", [hero])):
        for thing in things:
            screen.blit(pictures[name], (thing.x - offset, thing.y))
    words = f"COINS {len(coins)}" if coins else "CLEAR!"
    screen.blit(font.render(words, True, "#15213b"), (16, 14))
    pygame.display.flip()
    clock.tick(60)
pygame.quit()
