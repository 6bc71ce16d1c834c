"""Every built-in, and arguments that might break one. The fuzzer fills in each `?` and `…`."""

import builtins
import math


class Meddler:
    """Each of its methods empties or fills the containers that a built-in may be working on."""

    def meddle(self, *arguments):
        if items:
            for container in (items, table, members, array):
                container.clear()
        else:
            items.extend([self, 1, self] * 4)
            array.extend(range(9))
            table.update(zip(range(9), items))
            members.update(range(9))
        return len(items) % 5 + 1

    __call__ = __index__ = __len__ = __eq__ = __lt__ = __add__ = __radd__ = __getitem__ = meddle

    def __hash__(self):
        return 1

    def __iter__(self):
        yield from range(self.meddle())

    def __repr__(self):
        return str(self.meddle())


class Liar:
    """Each of its methods returns the object itself."""

    def lie(self, *arguments):
        return self

    __index__ = __int__ = __float__ = __len__ = __bool__ = __hash__ = __iter__ = __next__ = lie
    __str__ = __format__ = __bytes__ = __eq__ = __lt__ = __getitem__ = __getattr__ = __get__ = lie


class Plain:
    pass


def generator():
    yield 1
    yield Meddler()


def use(result):
    """A broken result may show only when it is used."""
    for action in (iter, next, len, hash, repr):
        try:
            action(result)
        except Exception:
            pass


def subclass(base):
    return type("Sub", (base,), {})


items = [Meddler(), 1, Meddler(), 2] * 3
table = {1: Meddler(), Plain(): 2, "a": 3}
members = {1, 2, Plain()}
array = bytearray(b"abcdefghijkl")
# These change a container with no Python code, and so in the middle of a built-in's work.
popper = type("Popper", (), dict.fromkeys(["__index__", "__len__", "__hash__"], array.pop))()
clearer = type("Clearer", (), {"__index__": items.pop, "__eq__": table.pop, "__hash__": int})()
cycle = [1]
cycle += [cycle, {1: cycle}]

SAMPLES = {
    "int": "0; 1; -1; 2; 5; 255; True; 0xD800; 10**5; 2**31; 2**32; 2**47; -2**47; 2**63-1; -2**63; 10**400",
    "float": "0.0; -0.0; 0.5; -1e308; 5e-324; math.nan; -math.nan; math.inf",
    "str": "''; 'a'; 'あ b\\tß\\r\\n'; '{:あ^9}{0!r}'; '%*.*d%(a)s%c'; '+#012,.3'; '__class__'; '1_0'; 'big';"
    " 'utf-16'; 'sjis'; 'replace'; 'ab ' * 9999; '__init__'; '__traceback__'; 'args'",
    "bytes": "b''; b'a\\xff\\x00 \\xe3\\x81'; b'1'",
    "bytearray": "array; bytearray()",
    "list": "items; items; cycle; []; [3, math.nan, 1.5] * 20; ['a', 'b']; [(1, 2), (3, 4)]",
    "tuple": "(); (1, 2); (int, Plain); (Plain,); (Meddler(),) * 3",
    "dict": "table; {}; {97: 'あ', 98: 2**40}; {'__init__': len, '__classcell__': 1}",
    "set": "members; set()",
    "frozenset": "frozenset([1, 'a'])",
    "range": "range(3); range(-2**63, 2**63-1); range(2**63-1, -2**63, -2**63); range(0, -9, -2)",
    "slice": "slice(None); slice(Meddler(), 9); slice(9, Meddler(), -2); slice(-2**70, 2**70, 2**70);"
    " slice(popper, None); slice(clearer, None)",
    "type": "Plain; subclass(type); subclass(Exception); int; type; object; dict; ValueError; type(None)",
    "object": "None; ...; object(); Plain(); Meddler(); Meddler(); Liar(); math;"
    " popper; clearer; ValueError(); use; len;"
    " generator(); iter(items); reversed(items); iter(table); table.items(); table.keys(); items.pop;"
    " property(len); staticmethod(1); super(Plain, Plain()); use.__code__; zip(items, table)",
}
samples = {kind: [each.strip() for each in text.split("; ")] for kind, text in SAMPLES.items()}
for kind in ["int", "float", "str", "bytes", "bytearray", "list", "tuple", "dict", "set"]:
    samples[kind] += [f"subclass({kind})({samples[kind][1]})", f"object.__new__(subclass({kind}))"]
VALUES = [each for group in samples.values() for each in group]

CALLS = [f"{name}(…)" for name in dir(builtins) if name not in ("input", "open")] * 3
CALLS += [f"math.{name}(…)" for name in dir(math)] * 3
CALLS += [f"? {sign} ?" for sign in "+ - * / // % ** << >> & | ^ < == in".split()] * 30
CALLS += ["?[?]", "?[?:?:?]", "?(…)", "use(*?, **?)", "{?: 1, **?}", "{*?, ?}", "f'{?:{?}}'", "-?"] * 40
CALLS += ["sorted(?, key=?)", "max(?, key=?)", "items.sort(key=?)", "print(?, file=?)"] * 10
for kind, group in samples.items():
    for sample in group if kind == "object" else group[:1]:
        try:
            names = dir(type(eval(sample)))
        except Exception:
            continue
        for name in names:
            CALLS += [f"type({sample}).{name}(?, …)"]
            CALLS += [f"({each}).{name}(…)" for each in ([sample] if kind == "object" else group)]
