import colorsys
import math
import numbers
import random
import statistics
import struct
from array import array
from fractions import Fraction


def show(*actions):
    for action in actions:
        try:
            print(repr(action()))
        except Exception as error:
            print(type(error).__name__, error)


r = random.Random(3)
for colour in [(0, 0, 0), (1, 0.5, 0.5)] + [(r.random(), r.random(), r.random()) for _ in range(8)]:
    print(colorsys.hsv_to_rgb(*colour), colorsys.rgb_to_hsv(*colour), colorsys.rgb_to_yiq(*colour))
    print(colorsys.hls_to_rgb(*colour), colorsys.rgb_to_hls(*colour), colorsys.yiq_to_rgb(*colour))

a = Fraction(6, -8)
print(
    [a, Fraction("1.25e-1"), Fraction(" 3/9 "), Fraction(0.1)], a + 1, 1 - a, a * a, 2 / a, a + 0.5
)
print(a // 1, a % 1, a**-2, 4 ** Fraction(1, 2), a < 0, a == -0.75, int(a), math.floor(a), abs(a))
print(round(Fraction(5, 2)), round(a, 1), Fraction(math.pi).limit_denominator(100), {a: 1}[-0.75])
show(lambda: Fraction(1, 0), lambda: Fraction("x"), lambda: Fraction(1.5, 2))

names = """mean fmean median median_low median_high mode multimode variance pvariance stdev pstdev
quantiles harmonic_mean""".split()
for data in [[1, 2, 3], [2, 9, 9, 4], [0.1, 0.2, 0.3, 1e9], [r.random() for _ in range(7)]]:
    print([getattr(statistics, name)(data) for name in names])
x, y = [1, 2, 3, 5], [2.5, 3, 7, 8]
print(statistics.covariance(x, y), statistics.correlation(x, y), statistics.linear_regression(x, y))
show(lambda: statistics.mean([]), lambda: statistics.stdev([1]), lambda: statistics.median([]))
print(
    [isinstance(one, numbers.Real) for one in [1, 1.5, a, "1"]], isinstance(1.0, numbers.Integral)
)

for layout in ["<bhIq?3sx2fde", "!bhIq?3sx2fde", "bhIq?3sx2fde"]:
    packed = struct.pack(layout, -1, 300, 2**32 - 1, -(2**40), 5, b"a", 0.1, 1e-40, -1e300, 1.5)
    print(packed, struct.unpack(layout, packed), struct.calcsize(layout))
wave = array("h", [1, -2]) * 2
print(wave, wave.tobytes(), array("f", array("f", [1, 2]).tobytes()), array("B"))
show(
    lambda: struct.pack("<h", 1.5),
    lambda: struct.unpack("<h", b""),
    lambda: struct.pack("<f", 1e99),
)
