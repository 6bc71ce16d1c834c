"""Modules that a computer with Python may have, and that Ugoki does not run.

Importing one of these is not the student's mistake. Any other name that cannot be found is.
"""

# The code lab lacks even these.
_GAMES = "pygame pgzero pgzrun tkinter PIL"
_STANDARD = """argparse atexit audioop binascii bz2 cProfile cgi cgitb cmath cmd code
codecs codeop concurrent contextvars curses dbm decimal difflib dis distutils doctest email
encodings errno faulthandler fcntl filecmp fileinput ftplib getopt getpass gettext graphlib grp
gzip hashlib hmac html http idlelib imaplib imghdr imp ipaddress lib2to3 linecache locale
lzma marshal mimetypes mmap msvcrt multiprocessing ntpath optparse pdb pkgutil posixpath profile
pstats pty pwd pydoc readline reprlib resource runpy sched secrets select selectors shelve shlex
shutil signal site smtplib socket socketserver sqlite3 sre_constants sre_parse ssl stat subprocess
symtable sysconfig tarfile telnetlib tempfile termios test this _thread timeit token tokenize
tomllib trace tracemalloc tty turtle turtledemo unicodedata unittest urllib uuid wave weakref
webbrowser winreg winsound wsgiref xml xmlrpc zipfile zlib zoneinfo"""
_INSTALLED = """IPython OpenGL PyQt5 PyQt6 PySide6 PySimpleGUI arcade bs4 colorama customtkinter cv2
easygui flask japanize_matplotlib keyboard kivy matplotlib mcpi microbit numba numpy openpyxl pandas
pkg_resources playsound py5 pyautogui pygame_gui pygame_menu pyglet pymunk pynput pytest pytmx
pyttsx3 pyxel requests scipy serial setuptools simpleaudio sklearn sympy tensorflow torch tqdm
typing_extensions ursina yaml"""
_PYTHONISTA = "scene ui sound console canvas motion dialogs"

NAMES = f"{_GAMES} {_STANDARD} {_INSTALLED} {_PYTHONISTA}".split()
