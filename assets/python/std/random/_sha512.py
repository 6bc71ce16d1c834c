"""SHA-512 (FIPS 180-4), through which a seed of text becomes a number."""

_MASK = (1 << 64) - 1
_PRIMES = [n for n in range(2, 410) if all(n % d for d in range(2, min(n, 21)))]


def _fraction_of_root(number: int, degree: int) -> int:
    """The first 64 bits after the point, by Newton's method from above."""
    target, root = number << (64 * degree), 1 << 67
    while (better := ((degree - 1) * root + target // pow(root, degree - 1)) // degree) < root:
        root = better
    return root & _MASK


_START = [_fraction_of_root(prime, 2) for prime in _PRIMES[:8]]
_ROUNDS = [_fraction_of_root(prime, 3) for prime in _PRIMES]


def _mix(word: int, *turns: int) -> int:
    doubled, mixed = word << 64 | word, 0
    for turn in turns:
        mixed ^= doubled >> turn
    return mixed & _MASK


def digest(data: bytes) -> bytes:
    data += b"\x80" + bytes((111 - len(data)) % 128) + (len(data) * 8).to_bytes(16, "big")
    state = _START
    for block in range(0, len(data), 128):
        words = [int.from_bytes(data[at : at + 8], "big") for at in range(block, block + 128, 8)]
        while len(words) < 80:
            far, near = words[-15], words[-2]
            spread = (_mix(far, 1, 8) ^ far >> 7) + (_mix(near, 19, 61) ^ near >> 6)
            words.append((words[-16] + words[-7] + spread) & _MASK)
        a, b, c, d, e, f, g, h = state
        for constant, word in zip(_ROUNDS, words):
            first = h + _mix(e, 14, 18, 41) + (e & f ^ ~e & g) + constant + word
            second = _mix(a, 28, 34, 39) + (a & b ^ a & c ^ b & c)
            a, b, c, d, e, f, g, h = (first + second) & _MASK, a, b, c, (d + first) & _MASK, e, f, g
        state = [(old + new) & _MASK for old, new in zip(state, (a, b, c, d, e, f, g, h))]
    return b"".join([word.to_bytes(8, "big") for word in state])
