"""A program has one thread. It may define others and take locks, but cannot start one."""

from typing import Any

from _machine import unsupported


class Thread:
    def __init__(self, *args: Any, name: str | None = None, **options: Any) -> None:
        self.name, self.daemon = name or "Thread", bool(options.get("daemon"))

    def start(self) -> None:
        unsupported(f"threading.{'Timer' if isinstance(self, Timer) else 'Thread'}")

    def is_alive(self) -> bool:
        return False

    def setDaemon(self, daemonic: bool) -> None:
        self.daemon = daemonic


class Timer(Thread):
    pass


class Lock:
    def __init__(self) -> None:
        self._holds = 0

    def acquire(self, blocking: bool = True, timeout: float = -1) -> bool:
        if self._holds and not blocking and type(self) is Lock:
            return False
        self._holds += 1
        return True

    def release(self) -> None:
        if not self._holds:
            raise RuntimeError("release unlocked lock")
        self._holds -= 1

    def locked(self) -> bool:
        return self._holds > 0

    __enter__ = acquire

    def __exit__(self, *error: object) -> None:
        self.release()


class RLock(Lock):
    pass
