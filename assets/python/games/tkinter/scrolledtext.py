"""A text widget with a scrollbar beside it."""

from __future__ import annotations

from typing import Any

from ._sliders import Scrollbar
from ._text import Text
from ._widgets import Frame

__all__ = ["ScrolledText"]


class ScrolledText(Text):
    def __init__(self, master: Any = None, **options: Any) -> None:
        self.frame = Frame(master)
        self.vbar = Scrollbar(self.frame, command=self.yview)
        self.vbar.pack(side="right", fill="y")
        super().__init__(self.frame, options, yscrollcommand=self.vbar.set)
        self.pack(side="left", fill="both", expand=True)
        # It is the frame that a program places.
        for manager in ("pack", "grid", "place"):
            for ending in ("", "_configure", "_forget", "_info"):
                setattr(self, manager + ending, getattr(self.frame, manager + ending))
        for name in ("forget", "grid_remove"):
            setattr(self, name, getattr(self.frame, name))
