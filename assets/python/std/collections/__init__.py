"""Containers. Each is compiled when it is first used, since `collections.abc` is imported often."""

__all__ = """ChainMap Counter OrderedDict UserDict UserList defaultdict deque namedtuple""".split()


def __getattr__(name: str) -> object:
    module: object
    if name == "deque":
        from . import _deque as module
    elif name == "namedtuple":
        from . import _records as module
    elif name in __all__:
        from . import _containers as module
    else:
        raise AttributeError(f"module 'collections' has no attribute '{name}'")
    found = globals()[name] = getattr(module, name)
    return found
