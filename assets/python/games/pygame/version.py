"""The version of pygame-ce that this library follows."""


class SoftwareVersion(tuple[int, int, int]):
    def __new__(cls, major: int, minor: int, patch: int) -> "SoftwareVersion":
        return tuple.__new__(cls, (major, minor, patch))

    def __repr__(self) -> str:
        return f"{type(self).__name__}(major={self[0]}, minor={self[1]}, patch={self[2]})"

    def __str__(self) -> str:
        return f"{self[0]}.{self[1]}.{self[2]}"

    major = property(lambda self: self[0])
    minor = property(lambda self: self[1])
    patch = property(lambda self: self[2])


class PygameVersion(SoftwareVersion):
    pass


class SDLVersion(SoftwareVersion):
    pass


vernum = PygameVersion(2, 5, 9)
ver = str(vernum)
rev = ""
SDL = SDLVersion(2, 32, 10)
