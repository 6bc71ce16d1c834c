"""A canvas of many items, of which a few change in each frame, so that it is mended and not redrawn."""

import random
import tkinter as tk

root = tk.Tk()
canvas = tk.Canvas(root, width=200, height=150, bg="white", highlightthickness=0)
canvas.pack()


def add():
    x, y, size = random.randint(-5, 195), random.randint(-5, 145), random.randint(3, 20)
    color = f"#{random.getrandbits(24):06x}"
    return canvas.create_rectangle(x, y, x + size, y + size, fill=color, width=random.randint(0, 3))


items = [add() for _ in range(450)]


def step():
    items.append(add())
    canvas.move(random.choice(items), random.randint(-30, 30), random.randint(-30, 30))
    canvas.itemconfigure(
        random.choice(items), state=random.choice(["hidden", "normal"]), fill="red"
    )
    canvas.tag_raise(random.choice(items))
    canvas.delete(items.pop(random.randrange(len(items))))
    if random.random() < 0.1:
        canvas.tag_lower(random.choice(items))
    root.after(10, step)


step()
root.mainloop()
