"""Seeded trees of frames under pack, grid and place, and where Tk puts them."""

import random
import tkinter as tk

root = tk.Tk()
ANCHORS = "n ne e se s sw w nw center".split()


def some(**choices):
    return {
        name: random.choice(values) for name, values in choices.items() if random.random() < 0.4
    }


def padding():
    return some(padx=[1, 6, (2, 9)], pady=[3, (7, 0)], ipadx=[2, 5], ipady=[4])


def pack(child):
    options = some(side=["left", "right", "bottom"], fill=["x", "y", "both"], expand=[True])
    child.pack(options | some(anchor=ANCHORS) | padding())


def grid(child):
    options = some(sticky=["n", "ew", "nsew", "se", "w"], columnspan=[2, 3], rowspan=[2])
    options |= {"column": random.randint(0, 3), "row": random.choice([None, 0, 1, 2])}
    child.grid(options | padding())


def place(child):
    options = some(x=[-4, 10, 33.6], y=[5, 21], relx=[0.25, 0.5], rely=[0.33, 1], anchor=ANCHORS)
    child.place(
        options
        | some(width=[25], height=[14], relwidth=[0.5], relheight=[0.3])
        | {"in": child.master}
    )


def fill(master, depth):
    manager = random.choice([pack, pack, grid, grid, place])
    for _ in range(random.randint(1, 5)):
        size = {"width": random.randint(5, 70), "height": random.randint(5, 50)}
        kind = random.choice([tk.Frame, tk.Frame, tk.Canvas])
        child = kind(master, size | some(bd=[1, 3], highlightthickness=[0, 2]))
        manager(child)
        if depth and kind is tk.Frame and random.random() < 0.4:
            child.configure(some(padx=[4], pady=[2]))
            fill(child, depth - 1)
    for index in range(4 if manager is grid else 0):
        for configure in (master.columnconfigure, master.rowconfigure):
            if random.random() < 0.5:
                configure(index, some(weight=[1, 2, 3], minsize=[10, 40], pad=[5], uniform=["u"]))


def show(widget):
    shown = widget.winfo_ismapped()
    request = widget.winfo_reqwidth(), widget.winfo_reqheight()
    print(widget, widget.winfo_manager(), request, widget.winfo_geometry() if shown else "unmapped")
    for child in widget.winfo_children() if shown else ():
        show(child)


for size in ("", "", "400x300", "151x123", "263x97", "333x222"):
    window = tk.Toplevel(root)
    window.geometry(size)
    fill(window, 2)
    root.update()
    print(window.winfo_width(), window.winfo_height())
    for child in window.winfo_children():
        show(child)
    window.destroy()
