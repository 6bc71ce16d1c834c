"""Seeded items of every shape, and where Tk finds them."""

import random
import tkinter as tk

root = tk.Tk()
canvas = tk.Canvas(root, width=200, height=200)
photo = tk.PhotoImage(width=13, height=20)


def place():
    return random.choice([random.randint(-2, 12) * 5, round(random.uniform(-10, 60), 2)])


def places(count):
    return [place() for _ in range(count)]


def some(**choices):
    return {
        name: random.choice(values) for name, values in choices.items() if random.random() < 0.6
    }


def make(kind):
    options = some(fill=["", "red"], width=[0, 1, 2, 3, 4.5, 9])
    curve = some(joinstyle=["round", "bevel", "miter"], smooth=[0, 0, 1])
    if kind == "image":
        anchor = random.choice("n ne e se s sw w nw center".split())
        return places(2), {"image": photo, "anchor": anchor}
    if kind == "line":
        ends = some(arrow=["none", "first", "last", "both"], capstyle=["round", "projecting"])
        return places(2 * random.randint(2, 4)), options | curve | ends
    options |= some(outline=["", "blue"])
    if kind == "polygon":
        return places(2 * random.randint(3, 5)), options | curve
    if kind == "arc":
        options |= some(start=[-30, 0, 45, 200], extent=[-100, 30, 180, 300])
        options |= some(style=["arc", "chord", "pieslice"])
    return places(4), options


for _ in range(6):
    for kind in ("rectangle", "oval", "line", "polygon", "image", "arc"):
        canvas.delete("all")
        coords, options = make(kind)
        item = getattr(canvas, "create_" + kind)(*coords, **options)
        print(kind, coords, {name: str(value) for name, value in options.items()})
        print(" bbox", canvas.bbox(item), [round(value, 6) for value in canvas.coords(item)])
        if kind == "arc":
            continue
        boxes = [
            (x, y, x + random.choice([0, 5, 20]), y + 5) for x, y in zip(places(20), places(20))
        ]
        print(" over", "".join([str(len(canvas.find_overlapping(*box))) for box in boxes]))
        boxes = [(x - 45, y - 45, x + 35, y + 35) for x, y in zip(places(10), places(10))]
        print(" in", "".join([str(len(canvas.find_enclosed(*box))) for box in boxes]))
        canvas.create_rectangle(places(4), fill="green")
        print(
            " closest",
            [canvas.find_closest(x, y)[0] - item for x, y in zip(places(10), places(10))],
        )
