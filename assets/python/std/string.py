"""Alphabets, and templates with `$name`."""

from typing import Any

ascii_lowercase = "abcdefghijklmnopqrstuvwxyz"
ascii_uppercase = ascii_lowercase.upper()
ascii_letters = ascii_lowercase + ascii_uppercase
digits = "0123456789"
hexdigits = digits + "abcdefABCDEF"
octdigits = "01234567"
punctuation = r"""!"#$%&'()*+,-./:;<=>?@[\]^_`{|}~"""
whitespace = " \t\n\r\v\f"
printable = digits + ascii_letters + punctuation + whitespace


def capwords(s: str, sep: str | None = None) -> str:
    return (sep or " ").join([word.capitalize() for word in s.split(sep)])


class Template:
    def __init__(self, template: str) -> None:
        self.template = template

    def _fill(self, values: dict[str, Any], is_safe: bool) -> str:
        import re

        def replace(found: re.Match[str]) -> str:
            name = found[2] or found[3]
            if found[1] or (is_safe and name not in values):
                return found[1] or found[0]
            if not name:
                lines = self.template[: found.end()].splitlines()
                place = f"line {len(lines)}, col {len(lines[-1])}"
                raise ValueError(f"Invalid placeholder in string: {place}")
            return str(values[name])

        return re.sub(r"(?ai)\$(?:(\$)|([_a-z]\w*)|\{([_a-z]\w*)\}|)", replace, self.template)

    def substitute(self, mapping: Any = (), /, **values: Any) -> str:
        return self._fill(dict(mapping, **values), False)

    def safe_substitute(self, mapping: Any = (), /, **values: Any) -> str:
        return self._fill(dict(mapping, **values), True)
