# HOW_TO_RUN
# CONTROLS
import time
import tkinter

# PROGRAM


# WINDOW
window = tkinter.Tk()
window.title("TITLE")
canvas = tkinter.Canvas(window, width=stage_w, height=stage_h, bg="white", highlightthickness=0)
canvas.pack()
pointer = [0, 0]
held = set()
presses = []
released_at = {}
memory = {}


def recall(number):
    return memory.get(number, 0)


def remember(number, value):
    memory[number] = value


def pointer_x():
    return pointer[0]


def pointer_y():
    return pointer[1]


def is_dragging():
    return "mouse" in held


def is_held(arrow):
    return arrow in held


def jump_pressed():
    return "space" in presses or "mouse" in presses


def draw_circle(x, y, radius, colour):
    canvas.create_oval(x - radius, y - radius, x + radius, y + radius, fill=colour, width=0)


def draw_box(x, y, w, h, colour):
    canvas.create_rectangle(x, y, x + w, y + h, fill=colour, width=0)


def draw_line(x1, y1, x2, y2):
    canvas.create_line(x1, y1, x2, y2, fill="black", width=3)


def draw_text(words):
    canvas.create_text(12, 10, text=words, anchor="nw", fill="black", font=("Helvetica", 18))


def on_move(event):
    pointer[:] = event.x, event.y


def on_press(name, event):
    # A key that is held down repeats. On Linux, each repeat comes with a release at the same time.
    if name not in held and released_at.get(name) != event.time:
        presses.append(name)
    held.add(name)


def on_release(name, event):
    held.discard(name)
    released_at[name] = event.time


def tick(due):
    if "r" in presses:
        memory.clear()
        restart()
    canvas.delete("all")
    play_frame()
    presses.clear()
    due = max(due + 1 / 60, time.monotonic())
    window.after(max(1, int((due - time.monotonic()) * 1000)), tick, due)


canvas.bind("<Motion>", on_move)
canvas.bind("<ButtonPress-1>", lambda event: on_press("mouse", event))
canvas.bind("<ButtonRelease-1>", lambda event: on_release("mouse", event))
window.bind("<KeyPress>", lambda event: on_press(event.keysym.lower(), event))
window.bind("<KeyRelease>", lambda event: on_release(event.keysym.lower(), event))
tick(time.monotonic())
window.mainloop()
