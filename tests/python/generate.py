"""Writes random programs, each with what CPython prints for it, as JSON.

Usage: generate.py FIRST_SEED COUNT

The programs keep clear of what is allowed to differ: the order of sets of strings, addresses, the
last bit of `pow`, complex numbers, and when an abandoned generator is closed.
"""

import contextlib
import gc
import io
import json
import random
import re
import sys
import warnings
from collections.abc import Callable

# `$kind` stands for an expression of that kind. The first list of each kind needs no others.
GRAMMAR: dict[str, tuple[list[str], str]] = {
    "small": ("0 1 2 3 5 -1 -2 -4 True".split(), "len($sized) % 7; $int % 5"),
    "int": (
        "0 1 -1 2 7 -13 255 1000003 False 2**31 2**47-1 -2**47 2**53+1 -2**63 10**25".split(),
        """$small; $int + $int; $int - $int; $int * $int; $int // $int; $int % $int; $int ** 2
        $int & $int; $int | $int; $int ^ $int; ~$int; -$int; $int << $small; $int >> $small
        abs($int); int($float); round($float); round($int, $small); int(str($int)); sum($ints)
        pow($int, $small, $int); $int.bit_length(); max($ints); min($int, $int); $ints[$small]
        $str.find($str); $str.rfind($str, $small); $str.count($str, $small, $small); ord($str)
        $str.index($str); $list.index($any); $list.count($any); math.floor($float); int($str, 16)
        math.gcd($int, $int); math.isqrt($int); math.comb($small + 9, $small); $bytes[$small]""",
    ),
    "float": (
        "0.0 -0.0 0.5 -2.5 0.1 2.675 1e-7 99.995 1234567.891 1e16 1e300 math.inf".split(),
        """$float + $number; $number - $float; $float * $number; $number / $number; -$float
        $float // $number; $number % $float; float($int); abs($float); round($float, $small)
        float(repr($float)); math.sqrt($number); math.hypot($number, $number); math.radians($number)
        math.fsum([$float, $float, $number]); math.fmod($number, $number); sum([$number, $float])""",
    ),
    "number": ([], "$int; $float; max($int, $float); divmod($number, $number)[1]"),
    "str": (
        ['""', '"a"', '"b"', '" "', '"ab"', '"あ"', '"1f"', '"-12"', '"a b  Ab"', '" あいa,い\\n"'],
        """$str + $str; $str * $small; $str[$small]; $str[$slice]; str($any); repr($any); ascii($str)
        $str.upper(); $str.title(); $str.capitalize(); $str.swapcase(); $str.strip(); hex($int)
        $str.lstrip($str); $str.replace($str, $str); $str.replace($str, $str, $small)
        $str.join($strs); $str.center($small + 6, "*"); $str.rjust($small); $str.zfill($small + 3)
        format($int, "$layout$whole"); format($number, "$layout$real"); format($str, "$align$width")
        format($str, "$align$width.2"); "{}|{!r:>9}".format($any, $any); "%$flags$width$code" % $number
        "%$flags$width.5s %r" % ($any, $any); $bytes.decode(errors="replace"); $str.removeprefix($str)""",
    ),
    "align": (["", "", "<", ">", "^", "*^", "0>", "あ<"], ""),
    "width": (["", "1", "6", "13"], ""),
    "layout": ([f"$align{sign}{mark}$width" for sign in ["", "+", " "] for mark in ["", "0", "#"]], ""),
    "whole": (["", "d", ",", "_d", "x", "_X", "b", "o"], ""),
    "real": (["f", ".0f", ",.2f", "e", ".1E", "g", ".3g", ",.10G", ".1%", ".4", ".1", ","], ""),
    "flags": (["", "", "-", "0", "+", " ", "#", "+0"], ""),
    "code": (["d", ".3d", "x", "o", "f", ".1f", ".0e", "g", ".3G", "s"], ""),
    "slice": (["$small:", ":$small", "$small:$small", "::$small", "$small:$small:$small"], ""),
    "bytes": (
        ['b""', 'b"a"', 'b"a b\\xff"'],
        "$str.encode(); $bytes + $bytes; $bytes[$slice]; $bytes.upper(); $bytes.strip($bytes)",
    ),
    "ints": (
        ["[]", "[3, 1, 2]", "[0, 0, 5, -1]"],
        """[$int, $int]; $ints + $ints; $ints[$slice]; list($range); sorted($set); list($bytes)
        sorted($ints, reverse=$bool); sorted($ints, key=lambda n: n % 3); list(reversed($ints))
        [n * $small for n in $ints if n != $small]; list(map(abs, $ints)); list($dict.keys())""",
    ),
    "strs": (
        ["[]", '["b", "", "a"]'],
        """$str.split(); $str.split($str); $str.rsplit($str, $small); $str.rsplit(None, $small)
        $str.splitlines($bool); list($str.partition($str)); list($str); sorted($strs, key=len)""",
    ),
    "list": (
        [],
        """$ints; $strs; [$any, $any]; $list * $small; [*$sized, $any]; list(zip($sized, $sized))
        list(enumerate($sized, $small)); list($dict.items()); sorted($list); list(filter(None, $list))
        changed($list, "append", $any); changed($list, "insert", $small, $any)
        changed($list, "pop", $small); changed($ints, "remove", $small); changed($list, "reverse")
        changed($list, "__setitem__", slice($small, $small), $sized)
        changed($list, "__delitem__", slice(None, $small, $small)); changed($list, "extend", $sized)""",
    ),
    "tuple": (["()", "(1, 2)"], "($any,); ($number, $str); tuple($sized); $tuple + $tuple"),
    "range": (
        ["range(4)"],
        "range($small, $small); range($small, $small * 3, $small); $range[$slice]",
    ),
    "set": (
        ["set()", "{1, 2}", "frozenset([0, 2])"],
        """set($ints); $set | $set; $set & $set; $set - $set; $set ^ $set; $set.union($ints, $range)
        $set.intersection($ints); changed(set($ints), "discard", $small); $dict.keys() - $set""",
    ),
    "dict": (
        ["{}", "{1: 2, 0: 0}"],
        """{$int: $any, $small: $any}; $dict | $dict; {**$dict, $small: $any}; dict(zip($ints, $sized))
        {n % 3: n for n in $ints}; dict.fromkeys($ints); changed($dict, "pop", $small)
        changed($dict, "setdefault", $small, $any); changed($dict, "popitem")""",
    ),
    "sized": ([], "$list; $str; $tuple; $dict; $range; $bytes"),
    "bool": (
        ["True", "False"],
        """$number < $number; $number == $number; $str <= $str; $list < $list; $tuple >= $tuple
        $any == $any; $any != $any; $any < $any; $set <= $set; $set == $set; $any in $sized; not $any
        $small in $set; $small < $int <= $int; any($sized); all($sized); $str.isalpha(); $str.istitle()
        $str.isdigit(); $str.startswith($str, $small); $str.endswith(($str, $str)); $dict == $dict""",
    ),
    "any": (
        ["None"],
        """$number; $number; $str; $sized; $sized; $bool; $any or $any; $any and $any; $any + $any
        $any if $any else $any; $any - $any; $any[$any]; $dict.get($any, $any); $small * $sized""",
    ),
}

PRELUDE = """\
import math
kept = []
def changed(container, method, *arguments):
    getattr(container, method)(*arguments)
    return container
def see(value):
    print("see", value)
    return value
def report(error):
    kinds = [type(each).__name__.replace("UnboundLocal", "Name") for each in (error, error.__context__)]
    print(kinds[0], "thrown" in error.args or kinds[1])
class Guard:
    def __init__(self, swallows): self.swallows = swallows
    def __enter__(self): return see(1)
    def __exit__(self, kind, error, trace): return see(kind) and self.swallows
"""

# A line that ends with `:` gets a block. `$v` is a variable, and `$n` a small expression of them.
FLOW: dict[str, str | list[str]] = {
    "v": ["a", "b", "c", "d"],
    "error": ["ValueError", "KeyError", "ZeroDivisionError", "NameError", "Exception"],
    "n": """$v; $v; $v; $v; $v; $v; 0; 1; 2; 3; 1; 2; see($v); ($n + $n) % 5; $n - 1; 6 // $n; ($n or $n)
        ($n and $n); ($n if $test else $n); (lambda: $v)(); (lambda $v=$n: $v)(); [$n, $n][$n % 2]
        sum([$v for $v in range(2)]); sum($v + $v for $v in (1, 2)); max($n, $n); box[$n % 2]; thing.x
        [lambda: $v for $v in (1, 2)][0](); len({$n: $n, $n: $n})""",
    "test": "$n; not $n; $n < $n; $n == $n; $n <= $n < $n; $n in ($n, 1); ($test and $test); ($test or $test)",
    "simple": """$v = $n; $v = $n; $v += $n; $v, $v = $n, $n; $v = $v = $n; $v, *_, $v = [$n, $n, $n]; del $v
        print($n, $n); print($n); print($n, ($v := $n), $n); box[$n % 2] += $n; thing.x = $v = $n
        $v, box[$v % 2] = $n, $n; $v, thing.x = [$n, $n]; assert $test; raise $error; $v += ($v := $n)
        print(f"{$v}:{$v:>{3}}"); $v = [$n, ($v := $n)][0]""",
}
COMPOUND = [
    ["if $test:"],
    ["if $test:", "else:"],
    ["if $test:", "elif $test:", "else:"],
    ["for $v in range($n % 4):"],
    ["for $v, $v in [($n, 1), (2, $n)]:", "else:"],
    ["while next(turns, 0) and $test:", "else:"],
    ["try:", "except $error:"],
    ["try:", "except ($error, $error) as error:", "except Exception:", "else:"],
    ["try:", "finally:"],
    ["try:", "except $error:", "finally:"],
    ["with Guard($n) as $v:"],
    ["with Guard(1), Guard(0):"],
    ["match [$n, $n]:", " case [0, $v] | [$v, 1]:", " case [$v, *_] if $test:", " case _:"],
    ["match {1: $n, 2: thing}:", " case {1: 1 | 2 as $v}:", " case {2: Thing(x=$v)}:"],
]
OPERATORS = {"add": "+", "sub": "-", "mul": "*", "or": "|", "lt": "<", "ge": ">=", "eq": "=="}


def choices(written: str | list[str]) -> list[str]:
    if isinstance(written, list):
        return written
    return [each.strip() for line in written.splitlines() for each in line.split("; ")]


class Writer(random.Random):
    def expand(self, template: str, replace: Callable[[str], str]) -> str:
        return re.sub(r"\$([a-z]+)", lambda match: replace(match[1]), template)

    def value(self, kind: str, depth: int) -> str:
        leaves, others = GRAMMAR[kind]
        is_leaf = leaves and (depth <= 0 or not others or self.random() < 0.25)
        template = self.choice(leaves if is_leaf else choices(others))
        text = self.expand(template, lambda inner: self.value(inner, depth - 1))
        return f"({text})" if others else text

    def expressions(self) -> list[str]:
        kinds = [kind for kind, (_, others) in GRAMMAR.items() if others and kind != "set"]
        values = [self.value(self.choice(kinds), self.randint(1, 4)) for _ in range(40)]
        return [self.guarded(f"print(repr({value}))") for value in values]

    def guarded(self, statement: str) -> str:
        return f"try: {statement}\nexcept Exception as error: report(error)"

    def flow(self, template: str, depth: int = 0) -> str:
        def part(kind: str) -> str:
            return self.flow(self.choice(choices(FLOW[kind])[: 12 if depth > 2 else None]), depth + 1)

        return self.expand(template, part)

    def block(self, depth: int, exits: list[str]) -> list[str]:
        lines = []
        for _ in range(self.randint(1, 3)):
            luck = self.random()
            if luck < 0.15:
                lines.append(self.flow(self.choice(exits)))
            elif depth == 0 or luck < 0.5:
                lines.append(self.flow("$simple"))
            elif luck < 0.6:
                lines += self.inner_function(depth - 1)
            else:
                for heading in self.choice(COMPOUND):
                    lines.append(self.flow(heading))
                    more = ["break", "continue"] if heading.startswith(("for", "while")) else []
                    more += ["raise"] if heading.startswith("except") else []
                    if not heading.startswith("match"):
                        lines += ["  " + line for line in self.block(depth - 1, exits + more)]
        return lines

    def inner_function(self, depth: int) -> list[str]:
        is_generator = self.random() < 0.5
        exits = ["return $n"] + ["yield $n", "$v = (yield $n) or 0", "yield from box"] * is_generator
        scope = self.choice(["nonlocal a, b, c, d", "nonlocal a, b", "global a, b, c, d"])
        body = [scope, "c = d = 1", *self.block(depth, exits)] + ["yield 0"] * is_generator
        uses = ["print(inner())"]
        if is_generator:
            steps = ["next(each, 9)", "each.send(2)", "each.throw($error('thrown'))", "each.close()", "list(each)"]
            uses = ["each = inner()", "kept.append(each)", "print(next(each, 9))"]
            uses += [self.flow(f"print({step})") for step in self.choices(steps, k=2)]
        return ["def inner():", *("  " + line for line in body), *uses]

    def control(self) -> list[str]:
        lines = ["class Thing: x = 1", "a, b, c, d = range(4)", "def main(a, b, c=2):", "  d = 3"]
        lines += ["  box, thing, turns = [1, 2], Thing(), iter(range(1, 9))"]
        for _ in range(3):
            lines += ["  try:", *("    " + line for line in self.block(3, ["return $n", "pass"]))]
            lines += ["  except Exception as error: report(error)"]
        return lines + [self.guarded(f"print(main({a}, {b}))") for a, b in [(0, 1), (2, 2), (1, 3)]]

    def calls(self) -> list[str]:
        parts = ["a", "b=1", "/", "c=2", self.choice(["*rest", "*"]), "d", "e=3", "**names"]
        parameters = [part for part in parts if self.random() < 0.7]
        names = [part.strip("*").split("=")[0] for part in parameters if part not in "/*"]
        signature, result = ", ".join(parameters), f"return [{', '.join(names)}]"
        lines = [f"def f({signature}): {result}", "class C:", f"  def m(self, {signature}): {result}"]
        lines += [f"  def __init__(self, {signature}): print([{', '.join(names)}])", "  __call__ = m"]
        lines += ["  s = staticmethod(f)", "  k = classmethod(m)", "  def __repr__(self): return 'C'"]
        lines += ["c = object.__new__(C)"]
        for _ in range(25):
            given = self.choices(["see(4)", "5", "*[]", "*'xy'"], k=self.randint(0, 3))
            named = ["a=6", "b=7", "c=8", "d=see(9)", "z=0", "**{'d': 1}", "**{'e': 1, 'y': 2}"]
            arguments = ", ".join(given + self.sample(named, self.randint(0, 3)))
            callee = self.choice(["f", "C", "c", "c.m", "c.s", "C.k"])
            lines.append(self.guarded(f"print({callee}({arguments}))"))
        return lines

    def classes(self) -> list[str]:
        results = {f"{side}{name}": ["NotImplemented", "1", "0"] for name in OPERATORS for side in ["", "r", "i"]}
        results |= {"ne": ["NotImplemented", "0"], "gt": ["NotImplemented", "1"], "le": ["1"], "neg": ["1"]}
        results |= {"bool": ["True", "False", "1"], "len": ["0", "2", "-1"], "contains": ["0", "[1]"]}
        results |= {"iter": ["iter([1, 2])", "5"], "getitem": ["[1, 2][rest[0]]"], "index": ["1", "0.5"]}
        results |= {"getattr": ["{}[0]", "7", "int.nothing"], "hash": ["3"], "str": ["'s'", "1"]}
        results |= {"float": ["0.5"], "int": ["2"], "call": ["rest"], "setitem": ["None"], "abs": ["1"]}
        lines = []
        for name, bases in [("A", ["", "", "int"]), ("B", ["", "A"]), ("C", ["A", "B", "B, A"])]:
            lines += [f"class {name}({self.choice(bases)}):", f"  def __repr__(self): return '{name}'"]
            for method in [*self.sample(sorted(results), 9), *["ne"] * (name == "A")]:
                lines.append(f"  def __{method}__(self, *rest):")
                lines += [f"    print('{name}.{method}')", f"    return {self.choice(results[method])}"]
        uses = [f"x {sign} y" for sign in [*OPERATORS.values(), "!=", "in", "and"]]
        uses += choices("-x; not x; [n for n in x]; x[0]; [5, 6][x]; x.size; str(x); abs(x); float(x); int(x); x(y)")
        uses += choices("len(x); [x] == [y]; min(x, y); max(x, y); sum([x, y]); [y].count(x); f'{x}'")
        for _ in range(30):
            x, y = self.choice("ABC"), self.choice(["A()", "B()", "C()", "1", "[1]"])
            change = self.choice(["", "", "", "x += y; ", "x -= y; ", "x[0] = y; "])
            lines.append(self.guarded(f"x, y = {x}(), {y}; {change}print({self.choice(uses)})"))
        return lines


def program(seed: int) -> tuple[str, str]:
    writer = Writer(seed)
    kinds = [writer.expressions, writer.control, writer.classes, writer.control, writer.calls]
    while True:
        source = PRELUDE + "\n".join(kinds[seed % len(kinds)]()) + "\n"
        try:
            code = compile(source, "main.py", "exec")
        except SyntaxError:
            continue
        names = {"__name__": "__main__"}
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            exec(code, names)
            output = printed.getvalue()
            names.clear()
            gc.collect()
        return source, output


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    sys.unraisablehook = lambda _: None
    first, count = map(int, sys.argv[1:])
    print(json.dumps([program(seed) for seed in range(first, first + count)]))
