"""Seeded changes to the tags, order and places of items."""

import random
import tkinter as tk

canvas = tk.Canvas(tk.Tk())
TAGS = ["a", "b", "c", "all", "a&&b", "a||c", "!a", "a^b", "!(a||b)&&c", "nothing"]


def which():
    return random.choice([*TAGS, *range(1, 12), "3"])


def small():
    return random.randint(-9, 30)


ACTIONS = {
    "create_rectangle": lambda: (small(), small(), small(), small(), {"tags": tags()}),
    "create_oval": lambda: ([(small(), small()), (small(), small())], {"tag": " ".join(tags())}),
    "tag_raise": lambda: random.choice([(which(),), (which(), which())]),
    "tag_lower": lambda: random.choice([(which(),), (which(), which())]),
    "addtag_withtag": lambda: (random.choice("abc"), which()),
    "addtag_above": lambda: (random.choice("abc"), which()),
    "dtag": lambda: (which(), random.choice("abc")),
    "move": lambda: (which(), small(), small() / 2),
    "moveto": lambda: (which(), small(), small()),
    "scale": lambda: (which(), small(), small(), random.choice([2, 0.5]), 1),
    "itemconfigure": lambda: (which(), {"state": random.choice(["hidden", "normal", "normal"])}),
    "find_withtag": lambda: (which(),),
    "find_above": lambda: (which(),),
    "find_below": lambda: (which(),),
    "find_closest": lambda: (small(), small(), random.choice([0, 3]), start()),
    "coords": lambda: (which(),),
    "bbox": lambda: (which(), which()),
    "type": lambda: (which(),),
    "delete": lambda: (random.choice([random.randint(1, 12), "a&&b&&c"]),),
}


def start():
    """Tk finds nothing at all if the search starts at a hidden item."""
    item = random.randint(1, 9)
    return None if canvas.itemcget(item, "state") == "hidden" else item


def tags():
    return tuple(random.sample("abc", random.randint(0, 2)))


for step in range(120):
    name = random.choice(list(ACTIONS)[: 2 if step < 9 else None])
    arguments = ACTIONS[name]()
    try:
        result = getattr(canvas, name)(*arguments)
    except tk.TclError as error:
        result = error
    order = [f"{item}{''.join(sorted(canvas.gettags(item)))}" for item in canvas.find_all()]
    print(name, arguments, result, *order)
