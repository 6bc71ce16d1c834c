"""A program with a loop of its own, timers within it, and errors in callbacks."""

import time
import tkinter as tk

root = tk.Tk()
canvas = tk.Canvas(root, width=60, height=40)
canvas.pack()
began = time.time()
root.report_callback_exception = lambda kind, error, trace: print("reported", kind.__name__, error)
root.after(25, lambda: print("timer at", round(1000 * (time.time() - began))))
root.after(35, lambda: 1 / 0)
root.after(75, root.destroy)
canvas.after(95, print, "its widget is gone")
canvas.bind("<Configure>", lambda event: print("configured", event.width, event.height))
canvas.bind("<Destroy>", lambda event: print("destroyed", event.widget))
ball = canvas.create_oval(0, 0, 10, 10)
print("before the first update", canvas.winfo_width())
try:
    while True:
        canvas.move(ball, 3, 1)
        root.update_idletasks()
        time.sleep(0.01)
        root.update()
        print(canvas.coords(ball), canvas.winfo_width())
except tk.TclError as error:
    print(error)
