"""tkinter, as it behaves with Tk 8.6. Widgets that few games use are compiled when first named."""

import sys as _sys
from typing import Any as _Any

from _machine import unsupported as _unsupported

from . import _loop, _tcl
from ._buttons import Button as Button
from ._buttons import Checkbutton as Checkbutton
from ._buttons import Label as Label
from ._buttons import Menubutton as Menubutton
from ._buttons import Message as Message
from ._buttons import Radiobutton as Radiobutton
from ._canvas import Canvas as Canvas
from ._events import Event as Event
from ._events import EventType as EventType
from ._images import BitmapImage as BitmapImage
from ._images import Image as Image
from ._images import PhotoImage as PhotoImage
from ._images import image_names as image_names
from ._images import image_types as image_types
from ._misc import Misc as Misc
from ._state import state as _state
from ._tcl import TclError as TclError
from ._variables import BooleanVar as BooleanVar
from ._variables import DoubleVar as DoubleVar
from ._variables import IntVar as IntVar
from ._variables import StringVar as StringVar
from ._variables import Variable as Variable
from ._widgets import BaseWidget as BaseWidget
from ._widgets import Frame as Frame
from ._widgets import Grid as Grid
from ._widgets import LabelFrame as LabelFrame
from ._widgets import Pack as Pack
from ._widgets import Place as Place
from ._widgets import Tk as Tk
from ._widgets import Toplevel as Toplevel
from ._widgets import Widget as Widget
from ._widgets import XView as XView
from ._widgets import YView as YView
from ._wm import Wm as Wm
from .constants import *  # noqa: F403

TkVersion = TclVersion = 8.6
getint = int
getdouble = float
getboolean = _tcl.boolean

_HOMES = {
    "Entry": "_entry",
    "Spinbox": "_entry",
    "Text": "_text",
    "Listbox": "_listbox",
    "Menu": "_menu",
    "OptionMenu": "_menu",
    "_setit": "_menu",
    "Scale": "_sliders",
    "Scrollbar": "_sliders",
    "PanedWindow": "_panes",
}


def mainloop(n: int = 0) -> None:
    _state.root("run the main loop")
    _loop.mainloop()


def Tcl(*args: _Any, **options: _Any) -> None:
    _unsupported("tkinter.Tcl")


def _published(value: _Any) -> _Any:
    """Makes a class print as the real library's does."""
    if isinstance(value, type) and value.__module__.startswith("tkinter."):
        value.__module__ = "tkinter"
    return value


def __getattr__(name: str) -> _Any:
    if name in _HOMES:
        home = "tkinter." + _HOMES[name]
        __import__(home)
        found = globals()[name] = _published(getattr(_sys.modules[home], name))
        return found
    if name == "_default_root":
        return _state.default_root
    if name in ("CallWrapper", "NoDefaultRoot"):
        _unsupported("tkinter." + name)
    raise AttributeError(f"module 'tkinter' has no attribute '{name}'")


_names = [name for name in list(globals()) if name[0] != "_" and name != "constants"]
for _name in _names:
    _published(globals()[_name])
__all__ = _names + [name for name in _HOMES if name[0] != "_"]
