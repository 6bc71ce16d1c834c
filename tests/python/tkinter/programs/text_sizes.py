"""The sizes of widgets and items that hold text."""

import tkinter as tk

root = tk.Tk()
canvas = tk.Canvas(root)
image = tk.PhotoImage(width=30, height=20)
for font in ("TkDefaultFont", ("Arial", 24, "bold"), ("Times New Roman", 18), "Courier 12"):
    for kind in (tk.Label, tk.Button, tk.Checkbutton, tk.Radiobutton, tk.Message):
        for options in ({}, {"width": 6, "bd": 4}, {"padx": 7, "text": "a\nb c"}):
            widget = kind(root, {"text": "Score: 120", "font": font} | options)
            print(font, kind.__name__, options, widget.winfo_reqwidth(), widget.winfo_reqheight())
    for kind in (tk.Label, tk.Button):
        for side in ("top", "left", "center"):
            widget = kind(root, text="Play", font=font, image=image, compound=side)
            print(font, kind.__name__, side, widget.winfo_reqwidth(), widget.winfo_reqheight())
    for kind in (tk.Entry, tk.Text, tk.Listbox, tk.Scale, tk.Spinbox):
        widget = kind(root, font=font)
        print(font, kind.__name__, widget.winfo_reqwidth(), widget.winfo_reqheight())
    widget = tk.Scale(root, font=font, orient="horizontal", label="a", tickinterval=50)
    print(font, widget.winfo_reqwidth(), widget.winfo_reqheight())
    for options in ({}, {"anchor": "se"}, {"width": 70}):
        item = canvas.create_text(50, 40.5, text="GAME OVER\nplay it again", font=font, **options)
        print(font, options, *canvas.bbox(item))
