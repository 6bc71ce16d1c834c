"""Programs import the error from here, since that is its name in a traceback."""

from tkinter import TclError as TclError
