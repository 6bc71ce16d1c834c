import numpy as np
from cases import check, number

ONE = (
    "sin cos tan tanh arcsin arccos arctan deg2rad rad2deg sqrt exp log log2 log10 floor ceil "
    "trunc round abs fabs square sign"
)
for names, count in ((ONE, 1), ("arctan2 hypot minimum maximum", 2), ("clip", 3)):
    for name in names.split():
        check(name, lambda *numbers: float(getattr(np, name)(*numbers)), *[number] * count)
