"""Random numbers. A seed gives the same ones as in CPython."""

import _random
import math as _math
from collections.abc import Iterable, MutableSequence, Sequence
from typing import Any

import _host

# What CPython takes from the system comes from the run's seed, so that the run can be repeated.
_entropy = _random.Random()
_entropy._seed(_host.seed() + (1 << 64))


def _weighted_index(totals: Sequence[float], point: float) -> int:
    """The first place whose running total is above `point`, or else the last."""
    low, high = 0, len(totals) - 1
    while low < high:
        middle = (low + high) // 2
        if point < totals[middle]:
            high = middle
        else:
            low = middle + 1
    return low


def _running_totals(weights: Iterable[float]) -> list[float]:
    totals: list[float] = []
    for weight in weights:
        totals.append(totals[-1] + weight if totals else weight)
    return totals


def _float_hash(value: float) -> int:
    """CPython's `hash`, which is the fraction modulo a prime. Ugoki's own `hash` is another."""
    prime = (1 << 61) - 1
    top, bottom = value.as_integer_ratio()
    size = abs(top) * pow(bottom, prime - 2, prime) % prime
    return size if top >= 0 else -max(size, 2)


class Random(_random.Random):
    def __init__(self, x: Any = None) -> None:
        self.seed(x)

    def seed(self, a: Any = None, version: int = 2) -> None:
        if a is None:
            a = _entropy.getrandbits(64)
        elif isinstance(a, float):
            a = _float_hash(a) % (1 << 64)
        elif isinstance(a, (str, bytes, bytearray)):
            from ._sha512 import digest

            data = a.encode() if isinstance(a, str) else bytes(a)
            a = int.from_bytes(data + digest(data), "big")
        elif not isinstance(a, int):
            raise TypeError(
                "The only supported seed types are: None,\nint, float, str, bytes, and bytearray."
            )
        self._seed(a)
        self.gauss_next: float | None = None

    def getstate(self) -> tuple[Any, ...]:
        saved = _random.Random()
        saved._assign(self)
        return 3, saved, self.gauss_next

    def setstate(self, state: tuple[Any, ...]) -> None:
        self._assign(state[1])
        self.gauss_next = state[2]

    def __deepcopy__(self, memo: object = None) -> "Random":
        made = Random(0)
        made.setstate(self.getstate())
        return made

    __copy__ = __deepcopy__

    def randbytes(self, n: int) -> bytes:
        return self.getrandbits(n * 8).to_bytes(n, "little")

    def uniform(self, a: float, b: float) -> float:
        return a + (b - a) * self.random()

    def choice(self, seq: Sequence[Any]) -> Any:
        size = len(seq)
        if not size:
            raise IndexError("Cannot choose from an empty sequence")
        return seq[self._randbelow(size)]

    def shuffle(self, x: MutableSequence[Any]) -> None:
        for last in range(len(x) - 1, 0, -1):
            other = self._randbelow(last + 1)
            x[last], x[other] = x[other], x[last]

    def sample(
        self, population: Sequence[Any], k: int, *, counts: Iterable[int] | None = None
    ) -> list[Any]:
        if not isinstance(population, Sequence):
            raise TypeError("Population must be a sequence.  For dicts or sets, use sorted(d).")
        size = len(population)
        if counts is not None:
            totals = _running_totals(counts)
            if len(totals) != size:
                raise ValueError("The number of counts does not match the population")
            points = self.sample(range(int(totals[-1])), k)
            return [population[_weighted_index(totals, point)] for point in points]
        if not 0 <= k <= size:
            raise ValueError("Sample larger than population or is negative")
        # CPython draws in one of two ways, by which needs less memory, and they give other items.
        if size <= 21 + (4 ** _math.ceil(_math.log(k * 3, 4)) if k > 5 else 0):
            pool, chosen = list(population), []
            for _ in range(k):
                index = self._randbelow(len(pool))
                chosen.append(pool[index])
                pool[index] = pool[-1]
                pool.pop()
            return chosen
        places: dict[int, None] = {}
        for count in range(k):
            while len(places) == count:
                places[self._randbelow(size)] = None
        return [population[index] for index in places]

    def choices(
        self,
        population: Sequence[Any],
        weights: Iterable[float] | None = None,
        *,
        cum_weights: Sequence[float] | None = None,
        k: int = 1,
    ) -> list[Any]:
        size = len(population)
        if weights is not None:
            if cum_weights is not None:
                raise TypeError("Cannot specify both weights and cumulative weights")
            if isinstance(weights, int):
                raise TypeError(f"The number of choices must be a keyword argument: k={weights}")
            cum_weights = _running_totals(weights)
        if cum_weights is None:
            return [population[int(self.random() * size)] for _ in range(k)]
        if len(cum_weights) != size:
            raise ValueError("The number of weights does not match the population")
        total = cum_weights[-1]
        if total <= 0:
            raise ValueError("Total of weights must be greater than zero")
        if not _math.isfinite(total):
            raise ValueError("Total of weights must be finite")
        return [population[_weighted_index(cum_weights, self.random() * total)] for _ in range(k)]

    def triangular(self, low: float = 0.0, high: float = 1.0, mode: float | None = None) -> float:
        point = self.random()
        if mode is not None and high == low:
            return low
        peak = 0.5 if mode is None else (mode - low) / (high - low)
        if point > peak:
            return high + (low - high) * _math.sqrt((1.0 - point) * (1.0 - peak))
        return low + (high - low) * _math.sqrt(point * peak)

    def gauss(self, mu: float = 0.0, sigma: float = 1.0) -> float:
        """Box and Muller's method makes two numbers, so every second call needs no draw."""
        z, self.gauss_next = self.gauss_next, None
        if z is None:
            angle = self.random() * _math.tau
            radius = _math.sqrt(-2.0 * _math.log(1.0 - self.random()))
            z, self.gauss_next = _math.cos(angle) * radius, _math.sin(angle) * radius
        return mu + z * sigma

    def normalvariate(self, mu: float = 0.0, sigma: float = 1.0) -> float:
        """Kinderman and Monahan's ratio of uniforms."""
        while True:
            across, down = self.random() - 0.5, 1.0 - self.random()
            z = 1.7155277699214135 * across / down
            if z * z / 4.0 <= -_math.log(down):
                return mu + z * sigma

    def lognormvariate(self, mu: float, sigma: float) -> float:
        return _math.exp(self.normalvariate(mu, sigma))

    def expovariate(self, lambd: float) -> float:
        return -_math.log(1.0 - self.random()) / lambd

    def paretovariate(self, alpha: float) -> float:
        return _math.pow(1.0 - self.random(), -1.0 / alpha)

    def weibullvariate(self, alpha: float, beta: float) -> float:
        return alpha * _math.pow(-_math.log(1.0 - self.random()), 1.0 / beta)

    def vonmisesvariate(self, mu: float, kappa: float) -> float:
        from ._rejection import von_mises

        return von_mises(self.random, mu, kappa)

    def gammavariate(self, alpha: float, beta: float) -> float:
        from ._rejection import gamma

        if alpha <= 0 or beta <= 0:
            raise ValueError("gammavariate: alpha and beta must be > 0.0")
        return gamma(self.random, alpha) * beta

    def betavariate(self, alpha: float, beta: float) -> float:
        part = self.gammavariate(alpha, 1.0)
        return part and part / (part + self.gammavariate(beta, 1.0))


class SystemRandom(Random):
    def seed(self, a: Any = None, version: int = 2) -> None:
        super().seed()


_inst = Random(_host.seed())
seed, getstate, setstate = _inst.seed, _inst.getstate, _inst.setstate
random, uniform, randint, randrange = _inst.random, _inst.uniform, _inst.randint, _inst.randrange
getrandbits, randbytes = _inst.getrandbits, _inst.randbytes
choice, choices, sample, shuffle = _inst.choice, _inst.choices, _inst.sample, _inst.shuffle
triangular, gauss, normalvariate = _inst.triangular, _inst.gauss, _inst.normalvariate
lognormvariate, expovariate = _inst.lognormvariate, _inst.expovariate
paretovariate, weibullvariate = _inst.paretovariate, _inst.weibullvariate
vonmisesvariate, gammavariate = _inst.vonmisesvariate, _inst.gammavariate
betavariate = _inst.betavariate

__all__ = """Random SystemRandom betavariate choice choices expovariate gammavariate gauss
getrandbits getstate lognormvariate normalvariate paretovariate randbytes randint random randrange
sample seed setstate shuffle triangular uniform vonmisesvariate weibullvariate""".split()
