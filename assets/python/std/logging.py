"""Messages with a level, written to a stream or a file."""

import sys
from typing import Any

NOTSET, DEBUG, INFO, WARNING, ERROR, CRITICAL = 0, 10, 20, 30, 40, 50
WARN, FATAL = WARNING, CRITICAL
BASIC_FORMAT = "%(levelname)s:%(name)s:%(message)s"
_NAMES = dict(zip(range(0, 60, 10), "NOTSET DEBUG INFO WARNING ERROR CRITICAL".split()))
_disabled_up_to = NOTSET


def getLevelName(level: Any) -> Any:
    numbers = {name: number for number, name in _NAMES.items()}
    return _NAMES.get(level) or numbers.get(level, f"Level {level}")


def _number(level: Any) -> int:
    if isinstance(level, str) and level not in _NAMES.values():
        raise ValueError(f"Unknown level: {level!r}")
    return int(getLevelName(level) if isinstance(level, str) else level)


def disable(level: int = CRITICAL) -> None:
    global _disabled_up_to
    _disabled_up_to = level


class LogRecord:
    def __init__(self, name: str, level: int, msg: Any, args: tuple[Any, ...]) -> None:
        self.name, self.msg, self.args = name, msg, args
        self.levelno, self.levelname = level, getLevelName(level)
        self.exc_text = ""
        # The place of the call is not known, which the real module says in these words.
        self.pathname = self.filename = self.module = "(unknown file)"
        self.funcName, self.lineno = "(unknown function)", 0
        self.threadName, self.processName = "MainThread", "MainProcess"
        self.thread = self.process = 0

    def getMessage(self) -> str:
        return str(self.msg) % self.args if self.args else str(self.msg)


class Formatter:
    def __init__(
        self, fmt: str | None = None, datefmt: str | None = None, style: str = "%"
    ) -> None:
        self._fmt, self.datefmt, self._style = fmt, datefmt, style

    def format(self, record: LogRecord) -> str:
        text = record.getMessage()
        if self._fmt:
            values = {**vars(record), "message": text}
            if any(name in self._fmt for name in ("asctime", "msecs", "reated")):
                import time

                now = time.time()
                milliseconds = int(now % 1 * 1000)
                pattern = self.datefmt or f"%Y-%m-%d %H:%M:%S,{milliseconds:03}"
                values |= {"asctime": time.strftime(pattern), "msecs": milliseconds}
                values |= {"created": now, "relativeCreated": time.monotonic() * 1000}
            text = self._fmt.format(**values) if self._style == "{" else self._fmt % values
        return f"{text}\n{record.exc_text}" if record.exc_text else text


class Handler:
    def __init__(self, level: Any = NOTSET) -> None:
        self.level = _number(level)
        self.formatter: Formatter | None = None

    def setLevel(self, level: Any) -> None:
        self.level = _number(level)

    def setFormatter(self, fmt: Formatter) -> None:
        self.formatter = fmt

    def format(self, record: LogRecord) -> str:
        return (self.formatter or Formatter()).format(record)

    def emit(self, record: LogRecord) -> None:
        raise NotImplementedError("emit must be implemented by Handler subclasses")

    def close(self) -> None:
        pass


class NullHandler(Handler):
    def emit(self, record: LogRecord) -> None:
        pass


class StreamHandler(Handler):
    def __init__(self, stream: Any = None) -> None:
        super().__init__()
        self.stream = stream or sys.stderr

    def emit(self, record: LogRecord) -> None:
        self.stream.write(self.format(record) + "\n")


class FileHandler(StreamHandler):
    def __init__(self, filename: Any, mode: str = "a", encoding: str | None = None) -> None:
        super().__init__(open(filename, mode, encoding=encoding))

    def close(self) -> None:
        self.stream.close()


class Logger:
    def __init__(self, name: str, level: Any = NOTSET) -> None:
        self.name, self.level = name, _number(level)
        self.handlers: list[Handler] = []
        self.parent: Logger | None = None
        self.propagate, self.disabled = True, False

    def setLevel(self, level: Any) -> None:
        self.level = _number(level)

    def getEffectiveLevel(self) -> int:
        return self.level or (self.parent.getEffectiveLevel() if self.parent else NOTSET)

    def isEnabledFor(self, level: int) -> bool:
        return not self.disabled and _disabled_up_to < level >= self.getEffectiveLevel()

    def addHandler(self, hdlr: Handler) -> None:
        if hdlr not in self.handlers:
            self.handlers.append(hdlr)

    def removeHandler(self, hdlr: Handler) -> None:
        self.handlers = [handler for handler in self.handlers if handler is not hdlr]

    def _all_handlers(self) -> list[Handler]:
        return self.handlers + (
            self.parent._all_handlers() if self.parent and self.propagate else []
        )

    def hasHandlers(self) -> bool:
        return bool(self._all_handlers())

    def log(self, level: int, msg: Any, *args: Any, exc_info: Any = None, **options: Any) -> None:
        if not self.isEnabledFor(level):
            return
        record = LogRecord(self.name, level, msg, args)
        for name, value in options.get("extra", {}).items():
            setattr(record, name, value)
        if exc_info:
            import traceback

            record.exc_text = traceback.format_exc().rstrip("\n")
        for handler in self._all_handlers() or [StreamHandler()] * (level >= WARNING):
            if level >= handler.level:
                handler.emit(record)

    def debug(self, msg: Any, *args: Any, **options: Any) -> None:
        self.log(DEBUG, msg, *args, **options)

    def info(self, msg: Any, *args: Any, **options: Any) -> None:
        self.log(INFO, msg, *args, **options)

    def warning(self, msg: Any, *args: Any, **options: Any) -> None:
        self.log(WARNING, msg, *args, **options)

    def error(self, msg: Any, *args: Any, **options: Any) -> None:
        self.log(ERROR, msg, *args, **options)

    def exception(self, msg: Any, *args: Any, exc_info: Any = True, **options: Any) -> None:
        self.log(ERROR, msg, *args, exc_info=exc_info, **options)

    def critical(self, msg: Any, *args: Any, **options: Any) -> None:
        self.log(CRITICAL, msg, *args, **options)

    warn, fatal = warning, critical


root = Logger("root", WARNING)
_loggers = {"root": root}


def getLogger(name: str | None = None) -> Logger:
    name = name or "root"
    if name not in _loggers:
        _loggers[name] = Logger(name)
        _loggers[name].parent = getLogger(name.rpartition(".")[0])
    return _loggers[name]


def basicConfig(
    *,
    filename: Any = None,
    filemode: str = "a",
    format: str = BASIC_FORMAT,
    datefmt: str | None = None,
    style: str = "%",
    level: Any = None,
    stream: Any = None,
    handlers: list[Handler] | None = None,
    force: bool = False,
    encoding: str | None = None,
) -> None:
    if root.handlers and not force:
        return
    if handlers is None:
        handlers = [
            FileHandler(filename, filemode, encoding) if filename else StreamHandler(stream)
        ]
    for handler in handlers:
        handler.formatter = handler.formatter or Formatter(format, datefmt, style)
    root.handlers = list(handlers)
    if level is not None:
        root.setLevel(level)


def _of_root(method: str) -> Any:
    def write(*args: Any, **options: Any) -> None:
        basicConfig()
        getattr(root, method)(*args, **options)

    return write


debug, info, warning, error = map(_of_root, ["debug", "info", "warning", "error"])
exception, critical, log = map(_of_root, ["exception", "critical", "log"])
warn, fatal = warning, critical
