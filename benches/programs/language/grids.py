"""Grids: the game of life on lists of lists, and a search for the way through what it leaves."""

WIDTH, HEIGHT = 40, 26
AROUND = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]


def generation(grid: list[list[int]]) -> list[list[int]]:
    after = [[0] * WIDTH for _ in range(HEIGHT)]
    for y in range(HEIGHT):
        for x in range(WIDTH):
            count = 0
            for dx, dy in AROUND:
                count += grid[(y + dy) % HEIGHT][(x + dx) % WIDTH]
            if count == 3 or (count == 2 and grid[y][x] == 1):
                after[y][x] = 1
    return after


def farthest(grid: list[list[int]]) -> int:
    steps = {(0, 0): 0}
    queue = [(0, 0)]
    while queue:
        x, y = queue.pop(0)
        for place in [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]:
            is_inside = 0 <= place[0] < WIDTH and 0 <= place[1] < HEIGHT
            if is_inside and place not in steps and not grid[place[1]][place[0]]:
                steps[place] = steps[x, y] + 1
                queue.append(place)
    return max(steps.values())


cells = [[int((x * x + 3 * y * x + y) % 7 < 2) for x in range(WIDTH)] for y in range(HEIGHT)]
total = 0
for _ in range(120):
    cells = generation(cells)
    total += farthest(cells) + sum(sum(row) for row in cells)
print(total)
