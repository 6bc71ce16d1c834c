"""A program sees only its project's files, so there are none to choose from."""

from typing import Any

from _machine import unsupported


def _lacking(name: str) -> Any:
    return lambda *args, **options: unsupported("tkinter.filedialog." + name)


Directory = _lacking("Directory")
FileDialog = _lacking("FileDialog")
LoadFileDialog = _lacking("LoadFileDialog")
Open = _lacking("Open")
SaveAs = _lacking("SaveAs")
SaveFileDialog = _lacking("SaveFileDialog")
askdirectory = _lacking("askdirectory")
askopenfile = _lacking("askopenfile")
askopenfilename = _lacking("askopenfilename")
askopenfilenames = _lacking("askopenfilenames")
askopenfiles = _lacking("askopenfiles")
asksaveasfile = _lacking("asksaveasfile")
asksaveasfilename = _lacking("asksaveasfilename")
