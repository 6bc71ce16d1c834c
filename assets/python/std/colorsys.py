"""Colours as hue, lightness and saturation. Every part is from 0 to 1."""

__all__ = "hls_to_rgb hsv_to_rgb rgb_to_hls rgb_to_hsv rgb_to_yiq yiq_to_rgb".split()


def _hue(r: float, g: float, b: float) -> float:
    high = max(r, g, b)
    red, green, blue = [(high - part) / (high - min(r, g, b)) for part in (r, g, b)]
    sixths = blue - green if r == high else 2.0 + red - blue if g == high else 4.0 + green - red
    return sixths / 6.0 % 1.0


def rgb_to_hsv(r: float, g: float, b: float) -> tuple[float, float, float]:
    low, high = min(r, g, b), max(r, g, b)
    return (0.0, 0.0, high) if low == high else (_hue(r, g, b), (high - low) / high, high)


def hsv_to_rgb(h: float, s: float, v: float) -> tuple[float, float, float]:
    if s == 0:
        return v, v, v
    sector = int(h * 6.0)
    along = h * 6.0 - sector
    low, falling, rising = v * (1.0 - s), v * (1.0 - s * along), v * (1.0 - s * (1.0 - along))
    red = v, falling, low, low, rising, v
    return red[sector % 6], red[(sector + 4) % 6], red[(sector + 2) % 6]


def rgb_to_hls(r: float, g: float, b: float) -> tuple[float, float, float]:
    low, high = min(r, g, b), max(r, g, b)
    lightness = (high + low) / 2.0
    if low == high:
        return 0.0, lightness, 0.0
    room = high + low if lightness <= 0.5 else 2.0 - high - low
    return _hue(r, g, b), lightness, (high - low) / room


def _channel(low: float, high: float, hue: float) -> float:
    hue %= 1.0
    if hue < 1 / 6:
        return low + (high - low) * hue * 6.0
    if hue < 0.5:
        return high
    return low + (high - low) * (2 / 3 - hue) * 6.0 if hue < 2 / 3 else low


def hls_to_rgb(h: float, l: float, s: float) -> tuple[float, float, float]:  # noqa: E741
    if s == 0:
        return l, l, l
    high = l * (1.0 + s) if l <= 0.5 else l + s - l * s
    low = 2.0 * l - high
    return _channel(low, high, h + 1 / 3), _channel(low, high, h), _channel(low, high, h - 1 / 3)


def rgb_to_yiq(r: float, g: float, b: float) -> tuple[float, float, float]:
    y = 0.30 * r + 0.59 * g + 0.11 * b
    return y, 0.74 * (r - y) - 0.27 * (b - y), 0.48 * (r - y) + 0.41 * (b - y)


def yiq_to_rgb(y: float, i: float, q: float) -> tuple[float, float, float]:
    r = y + 0.9468822170900693 * i + 0.6235565819861433 * q
    g = y - 0.27478764629897834 * i - 0.6356910791873801 * q
    b = y - 1.1085450346420322 * i + 1.7090069284064666 * q
    return min(max(r, 0.0), 1.0), min(max(g, 0.0), 1.0), min(max(b, 0.0), 1.0)
