"""The classic widgets, their variables and their errors."""

import tkinter as tk
from tkinter import font, ttk

root = tk.Tk()


def show(*expressions):
    for expression in expressions:
        try:
            print(expression, "->", repr(eval(expression)))
        except (tk.TclError, ValueError) as error:
            print(expression, "raises", type(error).__name__, error)


canvas = tk.Canvas(root, width=100, height=80, scrollregion=(0, 0, 400, 300))
show(
    "canvas.create_oval(1, 2, 3)",
    "canvas.create_line(1, 2)",
    "canvas.create_text(1, 2, 3)",
    "canvas.create_rectangle(1, 2, 3, 'a')",
    "canvas.create_rectangle(1, 2, 3, 4, fill='rad')",
    "canvas.create_rectangle(1, 2, 3, 4, fill='#12')",
    "canvas.create_rectangle(1, 2, 3, 4, colour='red')",
    "canvas.create_rectangle('1', 2.5, '9', 4, fil='red', outline=None, tags='a b')",
    "canvas.coords('a'), canvas.gettags('b'), canvas.itemcget('a', 'fill')",
    "canvas.itemcget('a', 'width'), canvas.itemcget('a', 'tags'), canvas.itemcget(99, 'fill')",
    "canvas.create_text(1, 2, font='Times New Roman')",
    "canvas.create_text(1, 2, font=('Arial', 12, 'BOLD'))",
    "canvas.create_text(1, 2, anchor='x')",
    "canvas.itemcget(canvas.create_text(1, 2, text=('a b', 1, [2, 3], '', True)), 'text')",
    "canvas.create_image(1, 2, image='x')",
    "canvas.coords(None)",
    "canvas.delete(None), canvas.coords(99), canvas.bbox(99), canvas.type(99)",
    "canvas.move(1, 1)",
    "canvas.tag_raise('a', 99)",
    "canvas['width'], canvas['bg'], canvas.winfo_width(), canvas.winfo_reqwidth()",
    "canvas.pack(), root.update(), canvas.winfo_width(), canvas.xview()",
    "canvas.xview_moveto(0.5), canvas.canvasx(0), canvas.yview_scroll(2, 'units'), canvas.yview()",
    "canvas.xview_moveto(2), canvas.canvasx(10, 25), canvas.xview()",
    "tk.Label(root, text=5)['text'], tk.Label(root, text=[1, 2])['text']",
    "tk.Label(root, width=5.5)",
    "tk.Label(root, relief='x')",
    "tk.Label(root, bg='')",
    "tk.Label(root, border=3, font=('A b', 5))['font']",
    "tk.Label(root).grid()",
    "tk.Label(root).pack(side='x')",
    "tk.Label(root).pack(x=1)",
    "tk.Label(tk.Frame(root)).grid(sticky='center')",
    "root.geometry('100X100')",
    "root.bind('<left>', print)",
    "root.bind('<Button-9>', print)",
    "root.after(1.5, print)",
    "root.after_cancel(None)",
    "tk.PhotoImage(file='none.png')",
    "[root.winfo_rgb(name) for name in ('green', 'Light Blue', '#f80', 'gray50', 'DarkOrange2')]",
)

name, count, flag = tk.StringVar(value="ab"), tk.IntVar(), tk.BooleanVar()
name.trace_add("write", lambda variable, index, mode: print("traced", mode, name.get()))
entry, label = tk.Entry(root, textvariable=name), tk.Label(root, textvariable=count)
check = tk.Checkbutton(root, variable=flag, command=lambda: print("checked", flag.get()))
radios = [tk.Radiobutton(root, variable=count, value=value) for value in (1, 2)]
scale = tk.Scale(root, from_=2, to=8, resolution=0.5)
spin, box = tk.Spinbox(root, from_=1, to=3), ttk.Combobox(root, values=["x", "y z", 3])
show(
    "entry.insert(1, 12), entry.insert('end', 'z'), entry.delete(0), entry.get()",
    "entry.index('end'), entry.delete(1, 'end'), name.get(), name.set(2.5), entry.get()",
    "entry.config(state='disabled'), entry.insert(0, 'no'), entry.get()",
    "entry.index('middle')",
    "count.set('7'), count.get(), count.set(2.9), count.get(), label['text']",
    "count.set('x'), count.get()",
    "check.invoke() and None, check.toggle(), flag.get(), radios[1].select(), count.get()",
    "scale.get(), scale.set(3.3), scale.get(), scale.set(99), scale.get()",
    "spin.get(), spin.invoke('buttonup') and None, spin.get()",
    "box.current(), box.current(1), box.get(), box.set('x'), box.current(), box['values']",
)

items, page, menu = tk.Listbox(root), tk.Text(root), tk.Menu(root)
menu.add_command(label="New", command=lambda: print("new"))
menu.add_checkbutton(label="Sound", variable=flag)
show(
    "items.insert('end', 'a', 'b', 3), items.insert(0, 'z'), items.delete(1), items.get(0, 'end')",
    "items.selection_set(1, 2), items.curselection(), items.size(), items.get(9)",
    "page.insert('1.0', 'one\\ntwo'), page.insert('end', '\\nthree', 'red'), page.get(1.0, 'end')",
    "[page.index(at) for at in ('end', 'end-1c', '2.end', '1.9', '9.0', '1.1 + 4 chars', 'insert')]",
    "page.index('2.1 linestart'), page.search('t', '2.1'), list(map(str, page.tag_ranges('red')))",
    "page.delete('1.1', '2.1'), page.get('1.0', 'end-1c'), page.get('1.1')",
    "page.delete('2.0', 'end'), page.get('1.0', 'end'), page.delete('1.0', 'end'), page.index('end')",
    "page.index('here')",
    "menu.index('end'), menu.index('New'), menu.type(2), menu.invoke(1) and None",
    "menu.invoke('Sound'), flag.get(), menu.delete(1), menu.entrycget(1, 'label')",
)

table = ttk.Treeview(root, columns=("name", "score"), show="headings")
show(
    "table.insert('', 'end', values=('Ann', 30)), table.insert('', 0, 'b', values=('Bo Li', '7'))",
    "table.get_children(), table.item('b'), table.item('I001', 'values'), table.index('I001')",
    "table.set('b', 'score', 'x'), table.set('b', '#2'), table.selection_set('b'), table.selection()",
    "table.heading('score', text='Top'), table.heading('#2', 'text'), table.column('level')",
    "table.delete(*table.get_children()), table.exists('b'), table.item('b')",
    "box.state(['disabled']), box.instate(['disabled']), box.state(['!disabled']), box.state()",
)

image = tk.PhotoImage(width=5, height=4)
image.put("{red green} {#00f white}", to=(0, 0, 4, 4))
small = image.subsample(2)
heavy = font.Font(family="Arial", size=14, weight="bold")
show(
    "[image.get(x, 1) for x in range(5)], image.transparency_get(4, 0)",
    "small.width(), small.height(), small.get(1, 1), image.zoom(2, 3).get(3, 2)",
    "image.subsample(-1, 1).get(1, 0), image.subsample(3).get(1, 1)",
    "small.tk.call(small, 'copy', image, '-from', 1, 1, 2, 2, '-to', 4, 0) and None, small.get(4, 0)",
    "tk.Label(root, image=image).winfo_reqwidth(), tk.Button(root, image=small).winfo_reqheight()",
    "heavy['size'], heavy.configure(size=9), heavy.copy().cget('size'), heavy['weight']",
    "label.destroy(), label.winfo_exists(), label.config(text='a')",
    "root.destroy(), canvas.move(1, 1, 1)",
    "root.title('a')",
)
