from table import table

import math

table(lambda line: eval(line), r"""
7 // 2, -7 // 2, 7 % -3, -7.5 // 2, -7.5 % 2, 7 / 2, 2 ** -1, 2 ** 0.5, -2 ** 2, True + True, ~5, -5 >> 1, 6 & 3 | 8 ^ 1
0.1 + 0.2, 1e16, 1e15, 1e-5, 0.0001, -0.0, 1e308 * 10, 5e-324, 1 / 3, 123456789.123456789
2 ** 100, -2 ** 64 // 3, 2 ** 47 - 1 + 1, 2 ** 47 * 2 ** 47, 10 ** 30 / 10 ** 10, 1 << 70 >> 68, 10 ** 20 % 7, -(2 ** 63) & 0xFF
2 ** 53 + 1 == 2.0 ** 53, 2 ** 64 == 2.0 ** 64, 10 ** 400 > 1e308, 1 == 1.0 == True, hash(2.0) == hash(2)
1 / 0
1 // 0
1 % 0
1.0 / 0
1.0 % 0
0 ** -1
10.0 ** 400
10 ** 400 * 1.0
1 << -1
1.5 & 1
-"a"
None + 1
int(), int(-2.9), int(" -12 "), int("1_000"), int("１２"), int("ff", 16), int("0b11", 0), int("z", 36), int(1e20), int(True), int("9" * 30)
int("1.5")
int("")
int("1__0")
int("010", 0)
int(None)
int([1])
int(1, 2)
int(float("nan"))
int(float("inf"))
float(), float(" 1.5\n"), float("1e3"), float("-inf"), float("NaN"), float("１.５"), float("1_0.5"), float(".5"), float(2 ** 64)
float("a")
float("1,5")
float(None)
bool(), bool(0.0), bool("0"), bool([]), bool(range(0)), bool(2 ** 70), bool({}.keys()), bool(frozenset()), bool(b"")
round(2.5), round(3.5), round(-0.5), round(2.675, 2), round(0.125, 2), round(1234.5, -2), round(25, -1), round(35, -1), round(5, 2), round(-0.001, 1), round(1e20)
round("1")
round(1.5, 1.0)
abs(-3), abs(-0.0), abs(-2 ** 70), abs(True), divmod(-7, 2), divmod(7.5, 2), pow(2, 10), pow(3, 100, 7), pow(3, -1, 7), pow(2, 3, -5)
abs("a")
divmod(1, 0)
divmod(1.0, 0)
pow(2, -1, 4)
bin(-5), oct(8), hex(255), hex(2 ** 70), (255).bit_length(), (-7).bit_count(), (3).real, (3).denominator
hex(1.5)
(258).to_bytes(2, "little"), (-2).to_bytes(2, signed=True), int.from_bytes(b"\x01\x02"), int.from_bytes([255], "big", signed=True)
(256).to_bytes(1)
(0.75).as_integer_ratio(), (2.0).is_integer(), float("inf").is_integer(), (0.1).hex()
math.pi, math.e, math.tau, math.sqrt(2), math.sin(math.pi), math.cos(0), math.atan2(-1, -1), math.degrees(1), math.radians(90)
math.hypot(3, 4), math.hypot(1e200, 1e200), math.hypot(1, 2, 2), math.hypot(), math.hypot(math.inf, math.nan), math.dist((0, 0), [0.3, 0.4])
math.floor(-1.5), math.ceil(1.2), math.trunc(-1.9), math.floor(2 ** 70), math.ceil(1e20), math.fabs(-2), math.copysign(1, -0.0), math.fmod(-7, 3)
math.log(math.e), math.log(8, 2), math.log10(1000), math.log2(1024), math.log(10 ** 400), math.exp(1), math.pow(2, 3), math.cbrt(-8)
math.gcd(12, 18), math.gcd(), math.lcm(4, 6), math.factorial(25), math.comb(30, 12), math.comb(2, 3), math.perm(5, 2), math.isqrt(10 ** 40 - 1)
math.fsum([0.1] * 10), math.fsum([1e100, 1, -1e100]), math.fsum([1, 2 ** -53, 2 ** -110]), math.prod(range(1, 6)), math.isclose(0.1 + 0.2, 0.3), math.isclose(0, 1e-12, abs_tol=1e-9)
math.modf(-1.5), math.frexp(8), math.ldexp(1, 3), math.remainder(7, 2), math.nextafter(1, 2), math.ulp(1), math.isnan(math.nan), math.isfinite(1), math.gamma(5)
math.atan2(1)
math.sqrt(-1)
math.acos(1.0000001)
math.log(0)
math.log(2, 1)
math.exp(1000)
math.pow(-1, 0.5)
math.pow(0, -1)
math.sin(math.inf)
math.sin("1")
math.floor(math.nan)
math.factorial(-1)
math.factorial(2.0)
math.dist((0,), (1, 2))
""")
