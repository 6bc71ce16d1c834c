"""What `import` compiles to.

A program's own files come before the library, but the library never sees them, so a student's
`types.py` cannot break it. A module that Ugoki lacks is imported as a placeholder, which stops the
program only if it is used.
"""

import builtins

from _machine import (
    Unsupported,
    compile_file,
    has_folder,
    has_source,
    modules,
    new_module,
    own_attributes,
    unsupported,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ._prelude import provide
else:
    from _prelude import provide

# These are built into CPython, or loaded before a program starts, so no file can hide them.
_NEVER_HIDDEN = ("sys", "builtins", "math", "time", "itertools", "os", "io", "abc", "__main__")
_own: dict[str, Any] = {}
_library: dict[str, Any] = {}
# The folders that the program's imports look in. It is `sys.path`.
path: list[str] = [""]


class _Missing:
    """Stands for something that Ugoki does not run."""

    def __init__(self, name: str) -> None:
        self.__name__ = name

    def _stop(self, *arguments: object, **options: object) -> Any:
        unsupported(self.__name__)

    __getattr__ = __call__ = __getitem__ = __iter__ = __mro_entries__ = _stop


def _is_library(module: Any) -> bool:
    return module.__name__ != "__main__" and not _is_own(module)


def _is_own(module: Any) -> bool:
    return module.__name__ in _own and _own[module.__name__] is module


@provide
def import_module(name: str, level: int, importer: Any, is_optional: bool) -> Any:
    if level:
        package = getattr(importer, "__package__", None)
        if not package:
            raise ImportError("attempted relative import with no known parent package")
        if level > package.count(".") + 1:
            raise ImportError("attempted relative import beyond top-level package")
        name = package.rsplit(".", level - 1)[0] + (f".{name}" if name else "")
    return _import(name, _is_library(importer), is_optional)


def _import(name: str, is_for_library: bool, is_optional: bool) -> Any:
    if "." in name:
        package, _, last = name.rpartition(".")
        return _import_inside(_import(package, is_for_library, is_optional), last, is_optional)
    if not is_for_library and name not in _NEVER_HIDDEN:
        module = _own[name] if name in _own else _load_own(name)
        if module is not None:
            return module
    if name in _library:
        return _library[name]
    if name in modules and name not in _own:
        return modules[name]
    module = _load(name, name, True)
    if module is None and not is_for_library and has_folder(name):
        module = _load_folder(name, name)
    if module is not None:
        return module
    if not is_optional and (is_for_library or name in _import("_missing", True, False).NAMES):
        return _Missing(name)
    raise _not_found(name)


def _not_found(name: str) -> ImportError:
    return ModuleNotFoundError(f"No module named '{name}'", name=name)


def _load_own(name: str) -> Any:
    for folder in path:
        module = _load(name, f"{folder}/{name}" if folder else name, False)
        if module is not None:
            return module
    return None


def _import_inside(package: Any, last: str, is_optional: bool) -> Any:
    if isinstance(package, _Missing):
        return package
    name, is_library = f"{package.__name__}.{last}", _is_library(package)
    loaded = _library if is_library else _own
    if name in loaded:
        return loaded[name]
    module = None
    if "__path__" in own_attributes(package):
        stem = f"{package.__path__[0]}/{last}"
        module = _load(name, stem, is_library)
        if module is None and not is_library and has_folder(stem):
            module = _load_folder(name, stem)
    if module is not None:
        setattr(package, last, module)
        return module
    try:
        # Some of the library's modules are attributes, and it knows which ones it lacks.
        if is_library and isinstance(module := getattr(package, last), type(builtins)):
            return module
    except AttributeError:
        pass
    except Unsupported:
        if not is_optional:
            return _Missing(name)
    if is_library and not is_optional:
        if _import("_missing_names", True, False).lacks_submodule(package.__name__, last):
            setattr(package, last, missing := _Missing(name))
            return missing
    raise _not_found(name)


def _load_folder(name: str, stem: str) -> Any:
    module = _own[name] = modules[name] = new_module(name)
    module.__package__, module.__path__ = name, [stem]
    return module


def _load(name: str, stem: str, is_library: bool) -> Any:
    """Runs the package or the file at `stem`. It returns `None` if there is neither."""
    is_package = has_source(f"{stem}/__init__.py", is_library)
    file = f"{stem}/__init__.py" if is_package else f"{stem}.py"
    if not is_package and not has_source(file, is_library):
        return None
    module = new_module(name)
    module.__file__, module.__doc__ = file, None
    module.__package__ = name if is_package else name.rpartition(".")[0]
    if is_package:
        module.__path__ = [stem]
    run = compile_file(module, file, is_library)
    loaded = _library if is_library else _own
    loaded[name] = module
    if not is_library or name not in modules:
        modules[name] = module
    try:
        run()
    except BaseException:
        del loaded[name]
        modules.pop(name, None)
        raise
    if is_library:
        module.__getattr__ = _finder(name, own_attributes(module).get("__getattr__"))
    return module


def _finder(module: str, own: Any) -> Any:
    """A `__getattr__` that tells what the real module has and ours lacks from what neither has."""

    def find(name: str) -> Any:
        try:
            if own is not None:
                return own(name)
            raise AttributeError(f"module '{module}' has no attribute '{name}'")
        except AttributeError:
            if name[:1] != "_" and _import("_missing_names", True, False).lacks(module, name):
                unsupported(f"{module}.{name}")
            raise

    return find


@provide
def import_name(module: Any, name: str) -> Any:
    try:
        return getattr(module, name)
    except Unsupported as lack:
        return _Missing(lack.args[0])
    except AttributeError:
        pass
    try:
        return _import_inside(module, name, False)
    except ModuleNotFoundError as error:
        if error.name != f"{module.__name__}.{name}":
            raise
    place = getattr(module, "__file__", "unknown location")
    raise ImportError(f"cannot import name '{name}' from '{module.__name__}' ({place})")


@provide
def import_all(module: Any, importer: Any) -> None:
    if isinstance(module, _Missing):
        # The machine then blames this module for any name that is not defined.
        importer.__missing_star__ = module.__name__
        return
    attributes = own_attributes(module)
    public = getattr(module, "__all__", None) or [name for name in attributes if name[:1] != "_"]
    for name in public:
        value = attributes[name] if name in attributes else import_name(module, name)
        setattr(importer, name, value)


def _import_by_name(name: str, *rest: Any, fromlist: Any = (), **others: Any) -> Any:
    module = _import(name, False, False)
    return module if fromlist or any(rest[2:3]) else _import(name.partition(".")[0], False, False)


for _name in "ExceptionGroup aiter anext breakpoint compile help memoryview".split():
    setattr(builtins, _name, _Missing(_name))
builtins.__import__ = _import_by_name
