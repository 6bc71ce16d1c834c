"""The loops of the built-ins that call the program's own code, or that may be endless."""

from _machine import insert_entry

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator, Sequence
    from typing import Any

    from ._prelude import provide
else:
    from _prelude import provide


@provide
def sum_items(items: Iterable[Any], total: Any) -> Any:
    for item in items:
        total = total + item
    return total


@provide
def multiply_items(items: Iterable[Any], product: Any) -> Any:
    for item in items:
        product = product * item
    return product


@provide
def extreme_item(items: Iterable[Any], key: Any, is_greatest: bool, default: tuple[Any]) -> Any:
    is_empty = True
    best: Any = None
    record: Any = None
    for item in items:
        size = item if key is None else key(item)
        if is_empty or (size > record if is_greatest else size < record):
            is_empty, best, record = False, item, size
    if not is_empty:
        return best
    if default:
        return default[0]
    raise ValueError(f"{'max' if is_greatest else 'min'}() arg is an empty sequence")


@provide
def has_true_item(items: Iterable[object]) -> bool:
    for item in items:
        if item:
            return True
    return False


@provide
def has_false_item(items: Iterable[object]) -> bool:
    for item in items:
        if not item:
            return True
    return False


@provide
def count_equal(items: Iterable[object], wanted: object) -> int:
    return len([item for item in items if item is wanted or item == wanted])


@provide
def index_from(items: Sequence[object], wanted: object, index: int, end: int) -> int | None:
    for item in items[index:end]:
        if item is wanted or item == wanted:
            return index
        index += 1
    return None


@provide
def compare_from(a: Sequence[object], sign: str, b: Sequence[object], start: int) -> bool:
    x: Any
    for x, y in zip(a[start:], b[start:]):
        if not (x is y or x == y):
            if sign in ("==", "!="):
                return sign == "!="
            break
    else:
        x, y = len(a), len(b)
        if sign in ("==", "!="):
            return (x == y) is (sign == "==")
    if sign[0] == "<":
        return bool(x < y if sign == "<" else x <= y)
    return bool(x > y if sign == ">" else x >= y)


@provide
def reprs(items: list[object]) -> list[str]:
    return [repr(item) for item in items]


@provide
def throw_into(iterator: Any, exception: BaseException) -> tuple[Any, bool]:
    """For `yield from`: the inner generator's next item or result, and whether it goes on."""
    if isinstance(exception, GeneratorExit):
        if hasattr(iterator, "close"):
            iterator.close()
    elif hasattr(iterator, "throw"):
        try:
            return iterator.throw(exception), True
        except StopIteration as stop:
            return stop.value, False
    raise exception


@provide
def enumerate_items(items: Iterator[Any], count: int) -> Iterator[tuple[int, Any]]:
    for item in items:
        yield count, item
        count += 1


@provide
def zip_items(iterators: list[Iterator[Any]], is_strict: bool) -> Iterator[tuple[Any, ...]]:
    while iterators:
        row = []
        for iterator in iterators:
            for item in iterator:
                row.append(item)
                break
            else:
                if is_strict:
                    _check_zip_ends(iterators, len(row))
                return
        yield tuple(row)


def _check_zip_ends(iterators: list[Iterator[Any]], ended: int) -> None:
    for index in range(ended or 1, len(iterators)):
        if ended or next(iterators[index], iterators) is not iterators:
            others = "argument 1" if index == 1 else f"arguments 1-{index}"
            problem = "shorter" if ended else "longer"
            raise ValueError(f"zip() argument {index + 1} is {problem} than {others}")


@provide
def reverse_by_index(sequence: Any, length: int) -> Iterator[Any]:
    for index in range(length - 1, -1, -1):
        yield sequence[index]


@provide
def sort_keys(key: Callable[[Any], Any], items: list[Any]) -> list[Any]:
    return [key(item) for item in items]


@provide
def sort_by_keys(keys: list[Any], items: list[Any]) -> list[Any]:
    """A stable sort that uses only `<`: a run that is in order already, then binary insertion."""
    count = min(len(keys), 2)
    is_falling = count == 2 and bool(keys[1] < keys[0])
    while count < len(keys) and bool(keys[count] < keys[count - 1]) == is_falling:
        count += 1
    order = list(range(count - 1, -1, -1) if is_falling else range(count))
    for index in range(count, len(keys)):
        key, low, high = keys[index], 0, index
        while low < high:
            middle = (low + high) // 2
            if key < keys[order[middle]]:
                high = middle
            else:
                low = middle + 1
        order.insert(low, index)
    return [items[index] for index in order]


@provide
def insert_each(container: object, keys: list[object], values: list[object]) -> None:
    for index, key in enumerate(keys):
        insert_entry(container, key, values[index])


@provide
def sift(members: set[object], other: set[object], is_in: bool) -> set[object]:
    return {member for member in members if (member in other) is is_in}


@provide
def dict_from_keys(cls: Any, keys: Iterable[object], value: object) -> Any:
    result = cls()
    for key in keys:
        result[key] = value
    return result


@provide
def dict_update(target: dict[object, object], source: Any) -> None:
    if hasattr(source, "keys"):
        for key in source.keys():
            target[key] = source[key]
        return
    for index, pair in enumerate(source):
        try:
            pair = tuple(pair)
        except TypeError:
            message = f"cannot convert dictionary update sequence element #{index} to a sequence"
            raise TypeError(message) from None
        if len(pair) != 2:
            place = f"dictionary update sequence element #{index}"
            raise ValueError(f"{place} has length {len(pair)}; 2 is required")
        target[pair[0]] = pair[1]


@provide
def translate_by_index(text: str, table: Any) -> str:
    found = {}
    for code in map(ord, text):
        try:
            found[code] = table[code]
        except LookupError:
            pass
    return text.translate(found)


@provide
def print_to(file: Any, values: tuple[object, ...], sep: str, end: str, flush: object) -> None:
    if file is None:
        return
    for index, value in enumerate(values):
        if index:
            file.write(sep)
        file.write(str(value))
    file.write(end)
    if flush:
        file.flush()
