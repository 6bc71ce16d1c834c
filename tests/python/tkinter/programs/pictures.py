"""Every kind of item and the commonest widgets, in one window."""

import tkinter as tk

root = tk.Tk()
canvas = tk.Canvas(root, width=420, height=260, bg="white", bd=3, relief="ridge")
canvas.pack()
for i, width in enumerate((0, 1, 2, 5)):
    x = 15 + 100 * i
    canvas.create_rectangle(x, 15, x + 30.5, 45, fill="gold", width=width)
    canvas.create_oval(x + 40, 15, x + 85, 45, fill="sky blue", outline="navy", width=width)
    canvas.create_polygon(
        x, 90, x + 20, 55, x + 40, 85, fill="tomato", outline="black", width=width
    )
    canvas.create_line(x + 45, 90, x + 60, 55, x + 85, 80, arrow="last", width=width)
    style = ("pieslice", "pieslice", "chord", "arc")[i]
    canvas.create_arc(
        x, 100, x + 40, 140, start=30, extent=300, fill="yellow", style=style, width=width
    )
    canvas.create_line(
        x + 45, 100, x + 50, 150, x + 85, 100, smooth=True, width=width, capstyle="round"
    )
    canvas.create_line(x, 150, x + 85, 150, dash=(6, 3), width=width, fill="purple")
    canvas.create_rectangle(x, 160, x + 40, 190, dash=".", width=width)
    stipple = ("gray12", "gray25", "gray50", "gray75")[i]
    canvas.create_rectangle(x + 50, 160, x + 85, 190, fill="green", stipple=stipple)
canvas.create_polygon(15, 200, 60, 200, 60, 250, 15, 250, smooth=True, fill="orange")
canvas.create_line(70, 250, 85, 205, 100, 250, width=8, joinstyle="miter", fill="gray40")
image = tk.PhotoImage(width=2, height=2)
image.put("{red green} {blue black}")
large = image.zoom(15)
canvas.create_image(115, 225, image=large, anchor="w")
canvas.create_oval(0, 0, 500, 500, fill="red", state="hidden")
canvas.create_text(220, 225, text="GAME OVER\nscore 12", font=("Arial", 14), justify="center")
canvas.create_window(350, 225, window=tk.Frame(canvas, width=60, height=30, bd=4, relief="sunken"))
for relief in ("raised", "sunken", "groove", "solid"):
    tk.Label(root, image=large, bd=4, relief=relief, bg="tan").pack(side="left", padx=4, pady=4)
tk.Button(root, image=large).pack(side="left")
root.mainloop()
