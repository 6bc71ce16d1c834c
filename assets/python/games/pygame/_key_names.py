"""The names of keys, and their places on an American keyboard."""

# A key that types nothing has this bit, with its place.
PLACE_BIT = 1 << 30

_TYPING = {"backspace": 8, "tab": 9, "return": 13, "escape": 27, "space": 32, "delete": 127}
_RUNS = {
    57: "caps lock,f1,f2,f3,f4,f5,f6,f7,f8,f9,f10,f11,f12,print screen,scroll lock,break,insert",
    74: "home,page up",
    77: "end,page down,right,left,down,up,numlock,[/],[*],[-],[+],enter",
    89: "[1],[2],[3],[4],[5],[6],[7],[8],[9],[0],[.]",
    102: "power,equals,f13,f14,f15",
    117: "help,menu",
    154: "sys req",
    156: "clear",
    180: "euro,CurrencySubUnit",
    224: "left ctrl,left shift,left alt,left meta,right ctrl,right shift,right alt,right meta",
    257: "alt gr",
    270: "AC Back",
}
CODES = _TYPING | {
    name: PLACE_BIT | place
    for first, names in _RUNS.items()
    for place, name in enumerate(names.split(","), first)
}
NAMES = {code: name for name, code in CODES.items()}

# The keys that type, from place 4 on. Place 50 is not on an American keyboard.
_BY_PLACE = "abcdefghijklmnopqrstuvwxyz1234567890\r\x1b\b\t -=[]\\\0;'`,./"

# Where SDL's own name is more than the same words with capitals.
SDL_NAMES = {
    "break": "Pause",
    "enter": "Keypad Enter",
    "equals": "Keypad =",
    "page up": "PageUp",
    "page down": "PageDown",
    "caps lock": "CapsLock",
    "scroll lock": "ScrollLock",
    "left meta": "Left GUI",
    "right meta": "Right GUI",
    "alt gr": "ModeSwitch",
    "print screen": "PrintScreen",
    "sys req": "SysReq",
    "euro": "CurrencyUnit",
    "CurrencySubUnit": "CurrencySubUnit",
    "AC Back": "AC Back",
} | {f"[{sign}]": "Keypad " + sign for sign in "0123456789./*-+"}


def name_of(code: int) -> str:
    """Empty for a number that is no key."""
    return chr(code) if 32 < code < 127 and not 65 <= code <= 90 else NAMES.get(code, "")


def code_of(name: str) -> int:
    """0 for a name that is no key."""
    return ord(name) if len(name) == 1 else CODES.get(name, 0)


def place_of(code: int) -> int:
    if code >= PLACE_BIT:
        return code - PLACE_BIT
    if code == 127:
        return 76
    return _BY_PLACE.index(chr(code)) + 4 if 0 < code < 127 and chr(code) in _BY_PLACE else 0
