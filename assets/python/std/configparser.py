"""Settings in INI files."""

import os
from collections.abc import Iterable, Iterator, MutableMapping
from typing import Any

DEFAULTSECT = "DEFAULT"
_UNSET: Any = object()
_FLAGS = dict(zip("1 yes true on 0 no false off".split(), [True] * 4 + [False] * 4))


class Error(Exception):
    pass


class NoSectionError(Error):
    pass


class NoOptionError(Error):
    pass


class DuplicateSectionError(Error):
    pass


class ParsingError(Error):
    pass


class MissingSectionHeaderError(ParsingError):
    pass


def _flag(text: str) -> bool:
    if text.lower() not in _FLAGS:
        raise ValueError(f"Not a boolean: {text}")
    return _FLAGS[text.lower()]


def _of_section(convert: Any) -> Any:
    def get(self: "SectionProxy", option: str, fallback: Any = None) -> Any:
        return convert(self[option]) if option in self else fallback

    return get


def _of_parser(convert: Any) -> Any:
    def get(self: "RawConfigParser", section: str, option: str, *, fallback: Any = _UNSET) -> Any:
        if self.has_option(section, option):
            return convert(self[section][option])
        if fallback is _UNSET:
            self._section(section)
            raise NoOptionError(f"No option {self.optionxform(option)!r} in section: {section!r}")
        return fallback

    return get


class SectionProxy(MutableMapping[str, str]):
    def __init__(self, parser: "RawConfigParser", name: str) -> None:
        self.parser, self.name = parser, name
        self._own: dict[str, str] = {}

    def _all(self) -> dict[str, str]:
        return {**self._own, **self.parser[DEFAULTSECT]._own, **self._own}

    def __getitem__(self, key: str) -> str:
        return self.parser._expand(self._all()[self.parser.optionxform(key)], self)

    def __setitem__(self, key: str, value: str) -> None:
        if not isinstance(value, str):
            raise TypeError("option values must be strings")
        self._own[self.parser.optionxform(key)] = value

    def __delitem__(self, key: str) -> None:
        del self._own[self.parser.optionxform(key)]

    def __iter__(self) -> Iterator[str]:
        return iter(self._all())

    def __len__(self) -> int:
        return len(self._all())

    def __repr__(self) -> str:
        return f"<Section: {self.name}>"

    get, getint = _of_section(str), _of_section(int)
    getfloat, getboolean = _of_section(float), _of_section(_flag)


class RawConfigParser(MutableMapping[str, Any]):
    def __init__(self, defaults: Any = None, *, interpolation: Any = _UNSET) -> None:
        self._interpolates = interpolation is not None and isinstance(self, ConfigParser)
        self._sections: dict[str, SectionProxy] = {}
        self[DEFAULTSECT] = defaults or {}

    def optionxform(self, optionstr: str) -> str:
        return optionstr.lower()

    def _expand(self, text: str, section: SectionProxy) -> str:
        return text % section if self._interpolates and "%" in text else text

    def _section(self, name: str) -> SectionProxy:
        if name not in self._sections:
            raise NoSectionError(f"No section: {name!r}")
        return self._sections[name]

    def __getitem__(self, key: str) -> SectionProxy:
        return self._sections[key]

    def __setitem__(self, key: str, value: Any) -> None:
        section = SectionProxy(self, key)
        for option, text in value.items():
            section[str(option)] = str(text)
        self._sections[key] = section

    def __delitem__(self, key: str) -> None:
        del self._sections[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._sections)

    def __len__(self) -> int:
        return len(self._sections)

    def sections(self) -> list[str]:
        return list(self._sections)[1:]

    def has_section(self, section: str) -> bool:
        return section in self.sections()

    def add_section(self, section: str) -> None:
        if section in self._sections:
            raise DuplicateSectionError(f"Section {section!r} already exists")
        self[section] = {}

    def remove_section(self, section: str) -> bool:
        return self._sections.pop(section, None) is not None

    def options(self, section: str) -> list[str]:
        return list(self._section(section))

    def has_option(self, section: str, option: str) -> bool:
        return section in self._sections and option in self[section]

    def remove_option(self, section: str, option: str) -> bool:
        return self._section(section)._own.pop(self.optionxform(option), None) is not None

    def set(self, section: str, option: str, value: str) -> None:
        self._section(section)[option] = value

    def items(self, section: str | None = None) -> Any:
        if section is None:
            return self._sections.items()
        return [
            (key, self[section][key]) for key in {**self[DEFAULTSECT], **self._section(section)}
        ]

    get, getint = _of_parser(str), _of_parser(int)
    getfloat, getboolean = _of_parser(float), _of_parser(_flag)

    def read_file(self, f: Iterable[str]) -> None:
        section, option, indent = None, "", 0
        for number, line in enumerate(f, 1):
            text, depth = line.strip(), len(line) - len(line.lstrip())
            if text[:1] in ("", "#", ";"):
                continue
            if section is not None and option and depth > indent:
                section._own[option] += "\n" + text
            elif text[0] == "[" and "]" in text:
                name, option = text[1 : text.rindex("]")], ""
                section = self._sections.setdefault(name, SectionProxy(self, name))
            elif section is None:
                raise MissingSectionHeaderError(f"File contains no section headers.\n{line!r}")
            elif (cut := text.replace(":", "=").find("=")) > 0:
                option, indent = self.optionxform(text[:cut].rstrip()), depth
                section._own[option] = text[cut + 1 :].lstrip()
            else:
                raise ParsingError(f"Source contains parsing errors:\n\t[line {number}]: {line!r}")

    def read_string(self, string: str) -> None:
        self.read_file(string.splitlines(True))

    def read_dict(self, dictionary: Any) -> None:
        for name, options in dictionary.items():
            self[name] = {**(self[name]._own if name in self._sections else {}), **options}

    def read(self, filenames: Any, encoding: str | None = None) -> list[str]:
        names = filenames if isinstance(filenames, (list, tuple)) else [filenames]
        found = [os.fspath(name) for name in names if os.path.isfile(name)]
        for name in found:
            self.read_file(open(name, encoding=encoding))
        return found

    def write(self, fp: Any, space_around_delimiters: bool = True) -> None:
        sign = " = " if space_around_delimiters else "="
        for name, section in self._sections.items():
            lines = [key + sign + text.replace("\n", "\n\t") for key, text in section._own.items()]
            if lines or name != DEFAULTSECT:
                fp.write("\n".join([f"[{name}]", *lines, "", ""]))


class ConfigParser(RawConfigParser):
    pass
