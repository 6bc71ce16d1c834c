"""The built-ins that look at a program's own variables, or reach outside it."""

import builtins

from _machine import caller, compile_text, new_module, own_attributes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ._prelude import builtin, provide
else:
    from _prelude import builtin, provide


class _Attributes(dict[str, object]):
    """A copy of an object's attributes that passes changes on, as objects have no real dict."""

    def __init__(self, owner: object) -> None:
        dict.update(self, own_attributes(owner))
        self._owner = owner

    def __setitem__(self, name: str, value: object) -> None:
        dict.__setitem__(self, name, value)
        object.__setattr__(self._owner, name, value)

    def __delitem__(self, name: str) -> None:
        dict.__delitem__(self, name)
        object.__delattr__(self._owner, name)

    def update(self, *others: Any, **named: Any) -> None:
        for name, value in dict(*others, **named).items():
            self[name] = value

    def setdefault(self, name: str, default: object = None) -> Any:
        if name not in self:
            self[name] = default
        return self[name]

    def pop(self, name: str, *default: object) -> Any:
        if name in self:
            object.__delattr__(self._owner, name)
        return dict.pop(self, name, *default)

    def __reduce__(self) -> tuple[Any, ...]:
        return dict, (self.copy(),)


_Attributes.__name__ = "dict"


@provide
def attribute_dict(owner: object) -> Any:
    return _Attributes(owner)


@provide
def replace_attributes(owner: object, attributes: dict[str, Any]) -> None:
    for name in own_attributes(owner):
        object.__delattr__(owner, name)
    _Attributes(owner).update(attributes)


@builtin
def globals() -> Any:
    return _Attributes(caller(1)[0])


def _locals(module: object, variables: dict[str, Any]) -> Any:
    return variables or _Attributes(module)


@builtin
def locals() -> Any:
    return _locals(*caller(1))


@builtin
def vars(*owner: Any) -> Any:
    if not owner:
        return _locals(*caller(1))
    if not hasattr(owner[0], "__dict__"):
        raise TypeError("vars() argument must have __dict__ attribute")
    return owner[0].__dict__


@builtin
def dir(*owner: Any) -> list[str]:
    if not owner:
        return sorted(_locals(*caller(1)))
    value = owner[0]
    if hasattr(type(value), "__dir__"):
        return sorted(getattr(type(value), "__dir__")(value))
    classes = value.__mro__ if isinstance(value, type) else type(value).__mro__
    holders = [value] if isinstance(value, type(builtins)) else [value, *classes]
    return sorted({name for holder in holders for name in own_attributes(holder)})


def _module_of(variables: dict[str, Any]) -> Any:
    module = new_module("__main__")
    _Attributes(module).update(variables)
    return module


@builtin
def eval(source: str, globals: Any = None, locals: Any = None) -> Any:
    module, variables = caller(1) if globals is None else (_module_of(globals), {})
    variables = variables if locals is None else dict(locals)
    return compile_text(module, source, [*variables])(*variables.values())


@builtin
def exec(source: str, globals: Any = None, locals: Any = None) -> None:
    module, variables = caller(1)
    if globals is None and not variables:
        compile_text(module, source, None)()
        return
    outer = own_attributes(module) | variables if globals is None else globals
    before = {**outer, **(locals or {})}
    module = _module_of(before)
    compile_text(module, source, None)()
    after = own_attributes(module).items()
    changed = {name: value for name, value in after if before.get(name, module) is not value}
    (outer if locals is None else locals).update(changed)


@builtin
def input(prompt: object = "") -> str:
    import _host

    line = _host.read_line(str(prompt))
    if line is None:
        raise EOFError("EOF when reading a line")
    return line


@builtin
def open(*arguments: Any, **options: Any) -> Any:
    import io

    return io.open(*arguments, **options)


@builtin
def exit(code: object = None) -> None:
    raise SystemExit(code)


setattr(builtins, "quit", exit)
setattr(builtins, "__debug__", True)
