"""Who hears each event, in which order, and when timers run."""

import time
import tkinter as tk
from tkinter import messagebox

root = tk.Tk()
canvas = tk.Canvas(root, width=100, height=100, highlightthickness=0)
canvas.pack()
button = tk.Button(root, command=lambda: print(now(), "pressed"))
button.place(x=60, y=60, width=30, height=30)
entry = tk.Entry(root)
entry.place(x=0, y=80, width=50, height=20)
box = canvas.create_rectangle(10, 10, 30, 30, fill="red", tags="box")
began = time.time()


def now():
    return round((time.time() - began) * 1000)


def hear(who, answer=None):
    def handler(event):
        details = (event.keysym, repr(event.char)) if event.num == "??" else (event.num,)
        place = () if event.keysym != "??" else (event.x, event.y, canvas.find_withtag("current"))
        print(now(), who, event.type.name, event.widget, *details, *place)
        return answer

    return handler


root.bind("<Key>", hear("any key"))
root.bind("<Left>", hear("left"))
root.bind("<Left>", hear("left too", "break"), add="+")
root.bind("<KeyRelease-Left>", hear("left up"))
root.bind("ab", hear("a then b"))
root.bind("<Shift-Right>", hear("shift right"))
root.bind_all("<KeyPress>", hear("all"))
root.bind("<Button-1>", hear("window"))
root.bind("<<Won>>", lambda event: print(now(), "won"))
canvas.bind("<Up>", hear("the canvas has no focus"))
canvas.bind("<B1-Motion>", hear("drag"))
canvas.bind("<Double-Button-1>", hear("double"))
canvas.bind("<ButtonRelease-1>", hear("release"))
for sequence in ("<Enter>", "<Leave>", "<Button-1>"):
    canvas.tag_bind("box", sequence, hear("box"))


def tick(count):
    print(now(), "tick", count)
    if count:
        root.after(70, tick, count - 1)


def finish():
    root.event_generate("<<Won>>")
    print(now(), repr(entry.get()), messagebox.askyesno("Again?", "Play again?"), now())
    root.destroy()


root.after_cancel(root.after(10, print, "cancelled"))
root.after(50, print, "first at 50")
root.after(50, tick, 2)
root.after_idle(print, "idle")
root.after(1500, finish)
root.after(1550, tick, 0)
root.mainloop()
print(now(), "after the loop")
