from table import attempt


class GameOver(Exception):
    def __init__(self, score):
        super().__init__(f"score {score}")
        self.score = score


def run(action):
    try:
        action()
    except (KeyError, IndexError) as error:
        print("lookup", repr(error), isinstance(error, LookupError))
    except GameOver as error:
        print(error, error.score, error.args)
    except:
        print("other")
    else:
        print("fine")
    finally:
        print("finally")


def fail(error, cause=None):
    if cause:
        raise error from cause
    raise error


for action in [lambda: {}["a"], lambda: [][0], lambda: fail(GameOver(3)), lambda: fail(SystemExit), int]:
    run(action)
print(str(ValueError()), str(ValueError(1, 2)), repr(ValueError("a")), str(KeyError("a")), OSError(2, "No such file"))
print(issubclass(BrokenPipeError, OSError), TabError)
attempt(fail, 5)
attempt(fail, ValueError)


def overridden():
    for n in range(3):
        try:
            try:
                if n == 0:
                    continue
                if n == 1:
                    raise ValueError
                return "lost"
            finally:
                print("inner", n)
                if n == 1:
                    continue
        finally:
            print("outer", n)
            if n == 2:
                return "kept"


def chained():
    try:
        1 / 0
    except ZeroDivisionError:
        int("a")


def in_cleanup():
    try:
        1 / 0
    finally:
        int("a")


def again():
    try:
        1 / 0
    except ZeroDivisionError:
        try:
            int("a")
        except ValueError:
            pass
        raise


def again_in_cleanup():
    try:
        1 / 0
    finally:
        raise


def name_is_gone():
    try:
        1 / 0
    except Exception as error:
        pass
    return error


def nothing_to_raise():
    raise


def wrong_class():
    try:
        1 / 0
    except 5:
        pass


for function in [overridden, again, again_in_cleanup, name_is_gone, nothing_to_raise, wrong_class]:
    attempt(function)
for function in [chained, in_cleanup, lambda: fail(KeyError(1), TypeError("cause"))]:
    try:
        function()
    except Exception as error:
        print(type(error).__name__, repr(error.__context__), repr(error.__cause__))


class Guard:
    def __init__(self, name, swallows=False):
        self.name, self.swallows = name, swallows

    def __enter__(self):
        print("enter", self.name)
        return self.name, 1

    def __exit__(self, kind, error, traceback):
        print("exit", self.name, kind, error, traceback is None)
        return self.swallows


def guarded():
    with Guard("a", True) as (name, _), Guard("b"):
        raise ValueError(name)
    for _ in range(2):
        with Guard("c"):
            break
    with Guard("d"):
        return "result"


def not_a_manager():
    with 5:
        pass


attempt(guarded)
attempt(not_a_manager)
