"""The methods that every widget has."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import _host
from _machine import unsupported

from . import _events, _images, _input, _keys, _loop, _options, _tcl
from ._layouts import node_of
from ._node import Node
from ._state import state
from ._tcl import TclError
from ._toplevel import TopNode
from ._variables import named_cell
from ._winfo import Info


class Misc(Info):
    master: Any
    tk: Any
    children: dict[str, Any]
    _w: str
    _tk_clipboard: str | None = None

    def __str__(self) -> str:
        return self._node.path

    def __repr__(self) -> str:
        return f"<{type(self).__module__}.{type(self).__qualname__} object {self._node.path}>"

    def _root(self) -> Any:
        return self._node.root.widget

    def configure(self, cnf: Any = None, **options: Any) -> Any:
        node = self._node
        node.check()
        if isinstance(cnf, str) and not options:
            return _describe(node, cnf)
        if cnf is None and not options:
            return {name: _describe(node, name) for name in Misc.keys(self)}
        node.configure(_tcl.merge(cnf, options))
        return None

    config = configure

    def cget(self, key: str) -> Any:
        self._node.check()
        return self._node.cget("" + key)

    __getitem__ = cget

    def __setitem__(self, key: str, value: Any) -> None:
        self.configure({key: value})

    def keys(self) -> list[str]:
        known = self._node.defaults
        return sorted(
            [*known, *[short for short, name in _options.SYNONYMS.items() if name in known]]
        )

    def destroy(self) -> None:
        for child in list(self.children.values()):
            child.destroy()
        node = self._node
        node.root.check_window("destroy")
        node.destroy()
        if node.parent is not None:
            node.parent.widget.children.pop(node.path.rpartition(".")[2], None)

    def nametowidget(self, name: Any) -> Any:
        path = str(name)
        widget = self._root() if path.startswith(".") else self
        for part in path.split("."):
            widget = widget.children[part] if part else widget
        return widget

    _nametowidget = nametowidget

    def after(self, ms: Any, func: Callable[..., Any] | None = None, *args: Any) -> Any:
        if ms == "idle" and func is not None:
            return _loop.after_idle(self._node, func, args)
        try:
            delay = max(_tcl.integer(ms), 0)
        except TclError:
            raise TclError(
                f'bad argument "{_tcl.text(ms)}": must be cancel, idle, info, or an integer'
            ) from None
        if func is None:
            _host.wait(delay)
            return None
        return _loop.after(self._node, delay, func, args)

    def after_idle(self, func: Callable[..., Any], *args: Any) -> str:
        return _loop.after_idle(self._node, func, args)

    def after_cancel(self, id: Any) -> None:
        if not id:
            raise ValueError("id must be a valid identifier returned from after or after_idle")
        _loop.cancel(id)

    def mainloop(self, n: int = 0) -> None:
        _loop.mainloop()

    def quit(self) -> None:
        _loop.loop.is_quitting = True

    def update(self) -> None:
        _loop.update()

    def update_idletasks(self) -> None:
        _loop.update_idletasks()

    def wait_window(self, window: Any = None) -> None:
        node = (self if window is None else window)._tk_window("tkwait")
        _loop.run_until(lambda: not node.is_alive)

    def wait_visibility(self, window: Any = None) -> None:
        node = (self if window is None else window)._tk_window("tkwait")
        _loop.run_until(lambda: node.is_mapped or not node.is_alive)

    def wait_variable(self, name: Any = "PY_VAR") -> None:
        variable = named_cell(str(name))
        writes: list[None] = []

        def note() -> None:
            writes.append(None)

        variable.followers.append(note)
        _loop.run_until(lambda: bool(writes) or not state.roots)
        variable.followers.remove(note)
        if not writes:
            # Real Tk would wait for ever with no window.
            raise SystemExit

    waitvar = wait_variable

    def setvar(self, name: str = "PY_VAR", value: Any = "1") -> None:
        named_cell(str(name)).set(value)

    def getvar(self, name: str = "PY_VAR") -> Any:
        value = named_cell(str(name)).value
        if value is None:
            raise TclError(f'can\'t read "{name}": no such variable')
        return value

    def getint(self, s: Any) -> int:
        return int(s)

    def getdouble(self, s: Any) -> float:
        return float(s)

    def getboolean(self, s: Any) -> bool:
        return _tcl.boolean(s)

    def register(self, func: Any, subst: Any = None, needcleanup: int = 1) -> Any:
        return func

    _register = register

    def _bind(self, tag: str, sequence: Any, func: Any, add: Any) -> Any:
        root = self._node.root
        if func:
            root.bound_kinds.update([pattern[0] for pattern in _events.parse(sequence)])
        return root.bindings.setdefault(tag, _events.Bindings()).bind(sequence, func, add)

    def bind(self, sequence: Any = None, func: Any = None, add: Any = None) -> Any:
        return self._bind(self._tk_window("bind").path, sequence, func, add)

    def bind_all(self, sequence: Any = None, func: Any = None, add: Any = None) -> Any:
        return self._bind("all", sequence, func, add)

    def bind_class(
        self, className: str, sequence: Any = None, func: Any = None, add: Any = None
    ) -> Any:
        return self._bind(className, sequence, func, add)

    def _unbind(self, tag: str, sequence: str, funcid: str | None = None) -> None:
        self._node.root.bindings.get(tag, _events.Bindings()).unbind(sequence, funcid)

    def unbind(self, sequence: str, funcid: str | None = None) -> None:
        self._unbind(self._tk_window("bind").path, sequence, funcid)

    def unbind_all(self, sequence: str) -> None:
        self._unbind("all", sequence)

    def unbind_class(self, className: str, sequence: str) -> None:
        self._unbind(className, sequence)

    def bindtags(self, tagList: Any = None) -> tuple[str, ...] | None:
        node = self._tk_window("bindtags")
        if tagList is None:
            return node.bindtags()
        node.tags = tuple([_tcl.text(tag) for tag in _tcl.words(tagList)]) or None
        return None

    def event_generate(self, sequence: str, **fields: Any) -> None:
        node: Node | None = self._tk_window("event")
        kind, detail, mask, _ = _events.parse(sequence)[0]
        event = _events.make(kind, detail, state=mask)
        if kind.startswith("Key"):
            keysym = event._detail = fields.pop("keysym", detail) or "??"
            name = _keys.name_of(keysym)
            event.char = keysym if len(keysym) == 1 else _keys.typed_by(name)
            event.keysym, event.keysym_num, event.keycode = _keys.describe(name, event.char)
            node = _input.focused()
        elif kind.startswith("Button"):
            event.num = event._detail = fields.pop("button", detail)
        is_later = fields.pop("when", "now") != "now"
        for key, value in fields.items():
            setattr(event, {"rootx": "x_root", "rooty": "y_root"}.get(key, key), value)
        if node is not None and is_later:
            state.queued.append((node, event))
        elif node is not None:
            node.send(event)

    def focus_set(self) -> None:
        self._tk_window("focus").take_focus()

    focus: Any = focus_set

    def focus_force(self) -> None:
        self._tk_window("focus").take_focus(True)

    def focus_get(self) -> Any:
        top = state.active
        return top.focus.widget if top is not None and top.is_mapped else None

    focus_displayof = focus_get

    def focus_lastfor(self) -> Any:
        return self._node.top.focus.widget

    def tk_focusNext(self) -> Any:
        return _input.neighbour(self._node, 1).widget

    def tk_focusPrev(self) -> Any:
        return _input.neighbour(self._node, -1).widget

    def grab_set(self) -> None:
        state.grab = self._tk_window("grab")
        state.needs_paint = True

    grab_set_global = grab_set

    def grab_release(self) -> None:
        if state.grab is self._node:
            state.grab = None
            state.needs_paint = True

    def grab_current(self) -> Any:
        return state.grab and state.grab.widget

    def grab_status(self) -> str | None:
        return "local" if state.grab is self._node else None

    def tkraise(self, aboveThis: Any = None) -> None:
        _restack(self._tk_window("raise"), aboveThis, 1)

    lift: Any = tkraise

    def lower(self, belowThis: Any = None) -> None:
        _restack(self._tk_window("lower"), belowThis, 0)

    def bell(self, displayof: Any = 0) -> None:
        """There is no bell to ring."""

    def option_add(self, pattern: str, value: Any, priority: Any = None) -> None:
        parts = [part for part in pattern.replace("*", ".").split(".") if part]
        self._node.root.option_database.append((parts, value))

    def option_clear(self) -> None:
        self._node.root.option_database.clear()

    def tk_setPalette(self, *args: Any, **colors: Any) -> None:
        colors = {"background": args[0]} if len(args) == 1 else colors
        waiting = [self._node.root]
        while waiting:
            node = waiting.pop()
            waiting += node.children
            names = [name for name in colors if name.lower() in node.defaults]
            node.configure({n.lower(): colors[n] for n in names if n.lower() not in node.given})
        for name, value in colors.items():
            Misc.option_add(self, name, value)

    def clipboard_clear(self, **options: Any) -> None:
        Misc._tk_clipboard = None

    def clipboard_append(self, string: Any, **options: Any) -> None:
        Misc._tk_clipboard = (Misc._tk_clipboard or "") + _tcl.text(string)

    def clipboard_get(self, **options: Any) -> str:
        if Misc._tk_clipboard is None:
            raise TclError('CLIPBOARD selection doesn\'t exist or form "STRING" not defined')
        return Misc._tk_clipboard

    def image_names(self) -> tuple[str, ...]:
        return _images.image_names()

    def image_types(self) -> tuple[str, ...]:
        return _images.image_types()


def _describe(node: Node, key: str) -> tuple[Any, ...]:
    name = _options.resolve(key, node.defaults)
    return name, name, name.capitalize(), node.defaults[name], node.cget(name)


def _restack(node: Node, other: Any, above: int) -> None:
    if isinstance(node, TopNode):
        if above:
            node.come_forward()
        else:
            node.height_in_stack = -state.serial()
    elif node.parent is not None:
        siblings = node.parent.children
        sibling = None if other is None else node_of(other, node)
        if sibling is not node:
            siblings.remove(node)
            index = (
                siblings.index(sibling) + above if sibling in siblings else len(siblings) * above
            )
            siblings.insert(index, node)
    state.needs_paint = True


def lacks(owner: type, names: str) -> None:
    """Gives `owner` methods that say that they are not run yet."""

    def method(name: str) -> Callable[..., None]:
        return lambda *args, **options: unsupported(f"tkinter.{owner.__name__}.{name}")

    for name in names.split():
        setattr(owner, name, method(name))


lacks(
    Misc,
    "deletecommand event_add event_delete event_info info_patchlevel option_get option_readfile "
    "selection_clear selection_get selection_handle selection_own selection_own_get send tk_bisque "
    "tk_focusFollowsMouse tk_strictMotif winfo_atom winfo_atomname winfo_cells winfo_colormapfull "
    "winfo_interps winfo_pathname winfo_screen winfo_screencells winfo_screenvisual winfo_server "
    "winfo_visual winfo_visualid winfo_visualsavailable",
)
