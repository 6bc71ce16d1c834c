"""A message box, a question and a menu. Real Tk draws them otherwise, so it runs only on ours."""

import tkinter as tk
from tkinter import messagebox, simpledialog

root = tk.Tk()
root.geometry("300x200")
tk.Label(root, text="A game").pack()
bar = tk.Menu(root)
game = tk.Menu(bar)
game.add_command(label="Quit", command=lambda: print("quit") or root.destroy())
bar.add_cascade(label="Game", menu=game)
root["menu"] = bar


def place_of(label):
    """A point of the picture that is on the button or the menu entry with this label."""
    if label in ("Game", "Quit"):
        return [15, 12] if label == "Game" else [30, 40]
    widgets = [root]
    for widget in widgets:
        widgets += widget.winfo_children()
        if widget.winfo_class() == "Button" and widget["text"] == label:
            x, y = widget._tk_to_screen()
            return [widget.winfo_rootx() - x + 9, widget.winfo_rooty() - y + 9]


for _ in range(3):
    is_yes = messagebox.askyesno("ゲームオーバー", "もう一度遊びますか？")
    print(is_yes, simpledialog.askinteger("Level", "Which level?", minvalue=10))
root.mainloop()
