"""Tk's names for keys, and the codes that they have on Windows."""

from __future__ import annotations

import _host

_SIGNS = dict(
    zip(
        " !\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~",
        "space exclam quotedbl numbersign dollar percent ampersand apostrophe parenleft parenright "
        "asterisk plus comma minus period slash colon semicolon less equal greater question at "
        "bracketleft backslash bracketright asciicircum underscore grave braceleft bar braceright "
        "asciitilde".split(),
        strict=True,
    )
)
_CHARACTERS = {keysym: sign for sign, keysym in _SIGNS.items()}
_SIGN_CODES = dict(zip(";=,-./`[\\]'", [*range(186, 193), *range(219, 223)], strict=True))

# By pygame's name: the keysym, its number, and the key's code.
_SPECIAL = {
    "space": ("space", 32, 32),
    "backspace": ("BackSpace", 0xFF08, 8),
    "tab": ("Tab", 0xFF09, 9),
    "return": ("Return", 0xFF0D, 13),
    "enter": ("Return", 0xFF0D, 13),
    "break": ("Pause", 0xFF13, 19),
    "escape": ("Escape", 0xFF1B, 27),
    "home": ("Home", 0xFF50, 36),
    "left": ("Left", 0xFF51, 37),
    "up": ("Up", 0xFF52, 38),
    "right": ("Right", 0xFF53, 39),
    "down": ("Down", 0xFF54, 40),
    "page up": ("Prior", 0xFF55, 33),
    "page down": ("Next", 0xFF56, 34),
    "end": ("End", 0xFF57, 35),
    "insert": ("Insert", 0xFF63, 45),
    "delete": ("Delete", 0xFFFF, 46),
    "left shift": ("Shift_L", 0xFFE1, 16),
    "right shift": ("Shift_R", 0xFFE2, 16),
    "left ctrl": ("Control_L", 0xFFE3, 17),
    "right ctrl": ("Control_R", 0xFFE4, 17),
    "caps lock": ("Caps_Lock", 0xFFE5, 20),
    "left alt": ("Alt_L", 0xFFE9, 18),
    "right alt": ("Alt_R", 0xFFEA, 18),
    "left meta": ("Super_L", 0xFFEB, 91),
    "right meta": ("Super_R", 0xFFEC, 92),
} | {f"f{n}": (f"F{n}", 0xFFBD + n, 111 + n) for n in range(1, 25)}
_NAMES = {keysym: name for name, (keysym, _, _) in _SPECIAL.items() if name != "enter"}
_OTHERS = (
    "Alt App Cancel Clear Help ISO_Left_Tab Menu Meta_L Meta_R Num_Lock Page_Down Page_Up Print "
    "Scroll_Lock Win_L Win_R quoteleft quoteright yen"
).split()

MODIFIERS = {"shift": 1, "ctrl": 4, "alt": 8, "meta": 64}


def is_keysym(word: str) -> bool:
    if len(word) == 1:
        return word.isalnum() or word in _SIGNS
    return word in _NAMES or word in _CHARACTERS or word in _OTHERS or word.startswith("KP_")


def canonical(keysym: str) -> str:
    return _SIGNS.get(keysym) or {"Page_Up": "Prior", "Page_Down": "Next"}.get(keysym, keysym)


def describe(name: str, typed: str) -> tuple[str, int, int]:
    """The keysym, its number and the code of a key that has this name and types this."""
    if name in _SPECIAL:
        return _SPECIAL[name]
    plain = name[1] if len(name) == 3 and name[0] == "[" else name
    if len(plain) != 1:
        return "??", 0, 0
    shown = typed if len(typed) == 1 and typed >= " " else plain
    return _SIGNS.get(shown, shown), ord(shown), _SIGN_CODES.get(plain, ord(plain.upper()[0]))


def name_of(keysym: str) -> str:
    """pygame's name for a key, or nothing."""
    return _NAMES.get(keysym) or _CHARACTERS.get(keysym) or keysym.lower() * (len(keysym) == 1)


def typed_by(name: str) -> str:
    typed = {"space": " ", "return": "\r", "tab": "\t", "backspace": "\b", "escape": "\x1b"}
    return name if len(name) == 1 else typed.get(name, "")


def note(keysym: str) -> None:
    if name_of(keysym):
        _host.note_key(name_of(keysym))


def note_typing() -> None:
    """Notes the keys with which a field is filled in, once a person has pointed at one."""
    for name in [*"1234567890abcdefghijklmnopqrstuvwxyz", "space", "backspace", "return"]:
        _host.note_key(name)
