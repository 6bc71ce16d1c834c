"""Tables of comma-separated values."""

from collections.abc import Iterable, Iterator
from typing import Any

QUOTE_MINIMAL, QUOTE_ALL, QUOTE_NONNUMERIC, QUOTE_NONE = 0, 1, 2, 3


class Error(Exception):
    pass


class excel:
    delimiter, quotechar, lineterminator = ",", '"', "\r\n"
    escapechar: str | None = None
    doublequote, skipinitialspace, strict = True, False, False
    quoting = QUOTE_MINIMAL


class excel_tab(excel):
    delimiter = "\t"


class unix_dialect(excel):
    lineterminator, quoting = "\n", QUOTE_ALL


Dialect = excel


def _dialect(base: Any, options: dict[str, Any]) -> excel:
    if isinstance(base, str):
        base = {"excel": excel, "excel-tab": excel_tab, "unix": unix_dialect}.get(base)
        if base is None:
            raise Error("unknown dialect")
    dialect: excel = base() if isinstance(base, type) else type(base)()
    for name, value in options.items():
        if not hasattr(excel, name):
            raise TypeError(f"'{name}' is an invalid keyword argument for this function")
        setattr(dialect, name, value)
    if len(dialect.delimiter) != 1:
        raise TypeError('"delimiter" must be a 1-character string')
    return dialect


class reader:
    def __init__(self, csvfile: Iterable[str], dialect: Any = "excel", **options: Any) -> None:
        self._lines = iter(csvfile)
        self.dialect = _dialect(dialect, options)
        self.line_num = 0

    def __iter__(self) -> Iterator[list[Any]]:
        return self

    def __next__(self) -> list[Any]:
        line, dialect = next(self._lines), self.dialect
        self.line_num += 1
        if not isinstance(line, str):
            raise Error(
                f"iterator should return strings, not {type(line).__name__}"
                " (the file should be opened in text mode)"
            )
        bare = line.rstrip("\r\n")
        if not bare:
            return []
        is_simple = not (dialect.escapechar or dialect.skipinitialspace or dialect.quoting)
        if is_simple and dialect.quotechar not in bare:
            return bare.split(dialect.delimiter)
        return self._parse(line)

    def _letters(self, line: str | None) -> Iterator[str]:
        """Goes on into the next line only when a quoted field does."""
        while line is not None:
            yield from line
            yield ""
            line = next(self._lines, None)
            self.line_num += line is not None

    def _parse(self, line: str) -> list[Any]:
        dialect, letters = self.dialect, self._letters(line)
        quote = None if dialect.quoting == QUOTE_NONE else dialect.quotechar
        row: list[Any] = []
        letter = dialect.delimiter
        while letter == dialect.delimiter:
            field, letter = "", next(letters, "")
            while dialect.skipinitialspace and letter == " ":
                letter = next(letters, "")
            is_quoted = letter == quote
            if is_quoted:
                for letter in letters:
                    if letter == dialect.escapechar:
                        letter = next(letters, "")
                    elif letter == quote and (letter := next(letters, "")) != quote:
                        break
                    field += letter
            while letter not in (dialect.delimiter, "", "\r", "\n"):
                field += next(letters, "") if letter == dialect.escapechar else letter
                letter = next(letters, "")
            is_number = dialect.quoting == QUOTE_NONNUMERIC and field and not is_quoted
            row.append(float(field) if is_number else field)
        return row


class writer:
    def __init__(self, csvfile: Any, dialect: Any = "excel", **options: Any) -> None:
        self._file = csvfile
        self.dialect = _dialect(dialect, options)

    def _field(self, value: Any) -> str:
        dialect, quote = self.dialect, self.dialect.quotechar
        text = "" if value is None else str(value)
        special = [sign for sign in (dialect.delimiter, quote, "\r", "\n") if sign in text]
        if dialect.escapechar:
            text = text.replace(dialect.escapechar, dialect.escapechar * 2)
        if dialect.quoting == QUOTE_NONE:
            for sign in special:
                if not dialect.escapechar:
                    raise Error("need to escape, but no escapechar set")
                text = text.replace(sign, dialect.escapechar + sign)
            return text
        is_word = dialect.quoting == QUOTE_NONNUMERIC and not isinstance(value, (int, float))
        if special or is_word or dialect.quoting == QUOTE_ALL:
            return quote + text.replace(quote, quote * 2) + quote
        return text

    def writerow(self, row: Iterable[Any]) -> Any:
        if not hasattr(row, "__iter__") and not hasattr(row, "__getitem__"):
            raise Error(f"iterable expected, not {type(row).__name__}")
        fields = [self._field(value) for value in row]
        line = '""' if fields == [""] else self.dialect.delimiter.join(fields)
        return self._file.write(line + self.dialect.lineterminator)

    def writerows(self, rows: Iterable[Iterable[Any]]) -> None:
        for row in rows:
            self.writerow(row)


class DictReader:
    def __init__(
        self,
        f: Iterable[str],
        fieldnames: Any = None,
        restkey: Any = None,
        restval: Any = None,
        dialect: Any = "excel",
        **options: Any,
    ) -> None:
        self.reader = reader(f, dialect, **options)
        self.fieldnames = next(self.reader, None) if fieldnames is None else fieldnames
        self.restkey, self.restval = restkey, restval

    @property
    def line_num(self) -> int:
        return self.reader.line_num

    def __iter__(self) -> Iterator[dict[Any, Any]]:
        return self

    def __next__(self) -> dict[Any, Any]:
        row = next(self.reader)
        while not row:
            row = next(self.reader)
        names = list(self.fieldnames or ())
        record = dict(zip(names, row + [self.restval] * len(names)))
        if len(row) > len(names):
            record[self.restkey] = row[len(names) :]
        return record


class DictWriter:
    def __init__(
        self,
        f: Any,
        fieldnames: Iterable[Any],
        restval: Any = "",
        extrasaction: str = "raise",
        dialect: Any = "excel",
        **options: Any,
    ) -> None:
        self.writer = writer(f, dialect, **options)
        self.fieldnames, self.restval, self.extrasaction = list(fieldnames), restval, extrasaction

    def writeheader(self) -> Any:
        return self.writer.writerow(self.fieldnames)

    def writerow(self, rowdict: dict[Any, Any]) -> Any:
        extra = [repr(key) for key in rowdict if key not in self.fieldnames]
        if extra and self.extrasaction == "raise":
            raise ValueError("dict contains fields not in fieldnames: " + ", ".join(extra))
        return self.writer.writerow([rowdict.get(key, self.restval) for key in self.fieldnames])

    def writerows(self, rowdicts: Iterable[dict[Any, Any]]) -> None:
        for rowdict in rowdicts:
            self.writerow(rowdict)
