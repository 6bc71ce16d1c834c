"""Reads a value that was saved with `repr`."""

import re
from typing import Any

_STRING = r"""[bBrRuU]{0,2}(?:'(?:\\.|[^\\'])*'|"(?:\\.|[^\\"])*")"""
_NUMBER = r"0[xXoObB]\w+|(?:\d[\d_]*\.?|\.\d)\d*(?:[eE][-+]?\d+)?"
_PART = re.compile(rf"(?s){_STRING}|{_NUMBER}|True|False|None|set\(\)|[-+,:()\[\]{{}}\s]+")


def literal_eval(node_or_string: str) -> Any:
    at = 0
    while at < len(node_or_string):
        part = _PART.match(node_or_string, at)
        if part is None:
            raise ValueError("malformed node or string")
        at = part.end()
    return eval(node_or_string.strip(), {})
