"""Strings: reading a map from text, writing a score line, and counting words."""

LEVEL = """\
########################################
#..o....o.......E.......o.....o......G.#
#..####.....#######.....####.....#######
#P....o..E........o..o......E..........#
########################################"""
WORDS = "left right jump duck left left fire jump right fire"


def read_level() -> dict[str, int]:
    counts: dict[str, int] = {}
    for row in LEVEL.split("\n"):
        for tile in row:
            if tile != ".":
                counts[tile] = counts.get(tile, 0) + 1
    return counts


def status(frame: int, name: str) -> str:
    clock = "%02d:%02d" % (frame // 3600, frame // 60 % 60)
    line = f"{name.upper()} score {frame * 10:6d} time {clock} speed {frame / 7:.1f}"
    return line + " lives " + str(frame % 4) + " " + "*" * (frame % 4)


def play() -> None:
    total = 0
    for frame in range(8000):
        total += read_level()["#"]
        for name in ("ann", "ken", "mio"):
            line = status(frame, name)
            total += len(line.replace(" ", "")) + line.find("time") + line[:3].startswith("A")
        moves = [word[0] for word in WORDS.split() if word in ("left", "right", "jump")]
        total += len("-".join(sorted(moves)))
    print(total)


play()
