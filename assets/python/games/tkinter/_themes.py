"""ttk's styles. A themed widget is a classic one that takes its look from a style."""

from __future__ import annotations

from typing import Any, ClassVar

from . import _options, _tcl
from ._node import Node
from ._state import state
from ._widgets import Widget

_THEMES = ("clam", "alt", "default", "classic", "winnative", "vista", "xpnative")
_STYLED = "background foreground font borderwidth relief anchor justify width troughcolor".split()

_styles: dict[str, dict[str, Any]] = {}
_maps: dict[str, dict[str, list[Any]]] = {}


def _lineage(style: str) -> list[str]:
    """`Big.TButton` inherits from `TButton`, and that from `.`."""
    parts = style.split(".")
    return [".".join(parts[i:]) for i in range(len(parts))] + ["."]


def lookup(style: str, option: str, states: set[str]) -> Any:
    for name in _lineage(style):
        for *wanted, value in _maps.get(name, {}).get(option, []):
            if matches(states, _tcl.text(wanted).replace("{", "").replace("}", "").split()):
                return value
    for name in _lineage(style):
        if option in _styles.get(name, {}):
            return _styles[name][option]
    return ""


def matches(states: set[str], wanted: Any) -> bool:
    return all((name.removeprefix("!") in states) != name.startswith("!") for name in wanted)


class Themed(Node):
    """Goes before a classic node among the bases of a themed one."""

    # The classic option that a style's `fieldbackground` sets, if it has one.
    RENAMED: ClassVar[dict[str, str]] = {}
    flags: frozenset[str] = frozenset()

    def states(self) -> set[str]:
        found = set(self.flags) | ({self.values.get("state", "normal")} - {"normal"})
        found |= {"pressed"} if getattr(self, "is_pressed", False) else set()
        found |= {"active"} if getattr(self, "is_hovered", False) and self.is_enabled() else set()
        found |= {"focus"} if self.has_focus() else set()
        is_chosen = getattr(self, "is_chosen", None)
        return found | ({"selected"} if is_chosen and is_chosen() else set())

    def configure(self, options: dict[str, Any]) -> None:
        # An empty option leaves the choice to the style.
        for name in [name for name in _STYLED if options.get(name) == ""]:
            del options[name]
            self.given.pop(name, None)
        super().configure(options)

    def restyle(self) -> None:
        orient = self.values.get("orient")
        style = self.values["style"] or (f"{orient.capitalize()}." if orient else "") + self.kind
        states = self.states()
        for name in _STYLED:
            if name in self.defaults and name not in self.given:
                value = lookup(style, self.RENAMED.get(name, name), states)
                value = self.defaults[name] if value == "" else value
                try:
                    self.values[name] = _options.read(name, value, self.READERS)
                except _tcl.TclError:
                    # Tk ignores a bad value in a style.
                    continue
        sides = _tcl.words(self.values.get("padding", "")) or _tcl.words(
            lookup(style, "padding", states)
        )
        if sides and "padx" in self.defaults:
            sides = [_tcl.pixels(side) for side in sides]
            sides = (sides * 4 if len(sides) < 3 else sides + sides[1:])[:4]
            self.values.update(padx=(sides[0] + sides[2]) // 2, pady=(sides[1] + sides[3]) // 2)
        if "activeforeground" in self.defaults:
            self.values["activeforeground"] = self.values["foreground"]

    def refresh(self) -> None:
        self.restyle()
        super().refresh()

    def send(self, event: Any) -> bool:
        is_ended = super().send(event)
        if _maps and self.is_alive:
            self.refresh()
        return is_ended


class Style:
    _theme = "default"

    def __init__(self, master: Any = None) -> None:
        self.master = master

    def _changed(self) -> None:
        state.resource_changes += 1
        state.needs_layout = True

    def configure(self, style: str, query_opt: str | None = None, **options: Any) -> Any:
        own = _styles.setdefault(style, {})
        if query_opt is not None or not options:
            return own.get(query_opt, "") if query_opt else dict(own) or None
        own.update(options)
        self._changed()
        return None

    def map(self, style: str, query_opt: str | None = None, **options: Any) -> Any:
        own = _maps.setdefault(style, {})
        own.update(options)
        self._changed()
        return own.get(query_opt, []) if query_opt else {} if options else dict(own)

    def lookup(self, style: str, option: str, state: Any = None, default: Any = None) -> Any:
        found = lookup(style, option, set(state or ()))
        return default if found == "" and default is not None else found

    def theme_names(self) -> tuple[str, ...]:
        return _THEMES

    def theme_use(self, themename: str | None = None) -> str | None:
        """All themes look alike."""
        if themename is None:
            return Style._theme
        Style._theme = themename
        return None

    def theme_settings(self, themename: str, settings: dict[str, Any]) -> None:
        for style, parts in settings.items():
            Style.configure(self, style, **parts.get("configure", {}))
            Style.map(self, style, **parts.get("map", {}))

    def theme_create(self, themename: str, parent: Any = None, settings: Any = None) -> None:
        Style.theme_settings(self, themename, settings or {})


class ThemedWidget(Widget):
    _node: Any

    def state(self, statespec: Any = None) -> tuple[str, ...]:
        node = self._node
        before = node.states()
        changes = _tcl.words(statespec or ())
        for change in changes:
            name, is_on = change.removeprefix("!"), not change.startswith("!")
            if name in ("disabled", "readonly") and "state" in node.values:
                if is_on or node.values["state"] == name:
                    node.values["state"] = name if is_on else "normal"
            else:
                node.flags = node.flags | {name} if is_on else node.flags - {name}
        node.refresh()
        if statespec is None:
            return tuple(sorted(before))
        return tuple(
            [("" if name in before else "!") + name for name in sorted(before ^ node.states())]
        )

    def instate(self, statespec: Any, callback: Any = None, *args: Any) -> Any:
        is_so = matches(self._node.states(), _tcl.words(statespec))
        return callback(*args) if is_so and callback is not None else is_so
