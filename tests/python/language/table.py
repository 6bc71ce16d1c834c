"""Prints the value or the error of each line of a table of expressions."""


def table(evaluate, lines):
    for line in lines.strip().splitlines():
        try:
            result = repr(evaluate(line))
        except Exception as error:
            result = f"{type(error).__name__}: {error}"
        print(line, "->", result)


def attempt(function, *arguments, **names):
    try:
        print(repr(function(*arguments, **names)))
    except Exception as error:
        print(f"{type(error).__name__}: {error}")
