import copy
import pickle
from abc import ABC, abstractmethod
from dataclasses import InitVar, asdict, astuple, dataclass, field, fields, replace
from enum import Enum, Flag, IntEnum, IntFlag, StrEnum, auto, unique
from types import SimpleNamespace
from typing import ClassVar


def show(*actions):
    for action in actions:
        try:
            print(repr(action()))
        except Exception as error:
            print(type(error).__name__, error)


class State(Enum):
    TITLE = auto()
    PLAY = auto()
    OVER = 10
    END = 10
    AFTER = auto()

    def following(self):
        return list(State)[(list(State).index(self) + 1) % len(State)]


print(State.PLAY, repr(State.END), State(1), State["AFTER"].value, f"{State.PLAY:>12}", State)
print(list(State), list(State.__members__), State.AFTER.following(), State.PLAY in State)
print(State.PLAY == 2, {State.PLAY: 1}[State(2)], isinstance(State.PLAY, State), State.PLAY.name)
show(
    lambda: State(5),
    lambda: State["X"],
    lambda: State.PLAY < State.OVER,
    lambda: setattr(State, "PLAY", 1),
    lambda: unique(State),
    lambda: list(Enum("Suit", "CLUB HEART")),
)


class Way(Enum):
    UP = (0, -1)
    DOWN = (0, 1)

    def __init__(self, dx, dy):
        self.dy = dy

    @property
    def opposite(self):
        return Way((0, -self.dy))


class Layer(IntEnum):
    BACK = 0
    FRONT = 1


class Name(str, Enum):
    CAT = "cat"


class Sound(StrEnum):
    JUMP = auto()


class Side(Flag):
    LEFT = auto()
    RIGHT = auto()
    TOP = auto()
    BOTH = LEFT | RIGHT


class Bits(IntFlag):
    A = 1
    B = 2


print(Way.UP.opposite, Way.UP.value, Layer.FRONT, [Layer.BACK], "ab"[Layer.FRONT], Layer.FRONT + 1)
print(bool(Layer.BACK), f"{Layer.FRONT:03}", Layer(1) == 1, sorted(Layer, reverse=True))
print(Name.CAT, Name.CAT == "cat", Name.CAT.upper(), Sound.JUMP, [Sound.JUMP], f"{Name.CAT}")
print(Side.LEFT | Side.TOP, [Side.LEFT & Side.TOP, ~Side.LEFT], Side.LEFT | Side.RIGHT, list(Side))
print(Side.LEFT in Side.BOTH, bool(Side(0)), [Bits.A | Bits.B, Bits.A | 8], Bits.B, Bits.A + 1)


@dataclass(order=True)
class Ship:
    count: ClassVar[int] = 0
    x: float
    y: float = 0
    trail: list = field(default_factory=list, repr=False, compare=False)
    size: int = field(init=False)
    scale: InitVar[int] = 1

    def __post_init__(self, scale):
        self.size = 16 * scale


@dataclass
class Boss(Ship):
    life: int = field(default=3, kw_only=True)


@dataclass(frozen=True)
class Cell:
    x: int
    y: int


ship = Ship(1, scale=2)
print(ship, Boss(1, 2, life=5), ship < Ship(2), ship == Ship(1, 0, [5], 2), ship == Boss(1))
print(asdict(Ship(Cell(1, 2))), astuple(ship), [one.name for one in fields(Boss)], Ship.y)
print(replace(Cell(1, 2), y=5), len({Cell(1, 2), Cell(1, 2)}), copy.deepcopy(Cell(3, 4)))
show(
    lambda: Ship(),
    lambda: Cell(),
    lambda: Cell(1, 2, 3),
    lambda: Cell(1, z=3),
    lambda: hash(ship),
    lambda: setattr(Cell(1, 2), "x", 0),
    lambda: dataclass(type("A", (), {"__annotations__": {"a": "list"}, "a": []})),
    lambda: dataclass(type("A", (), {"__annotations__": {"a": "int", "b": "int"}, "a": 1})),
)
match Cell(1, 2):
    case Cell(x, y):
        print(x, y)


class Scene(ABC):
    @abstractmethod
    def draw(self): ...

    @property
    @abstractmethod
    def name(self): ...


class Half(Scene):
    def draw(self):
        return "drawn"


class Whole(Half):
    name = "whole"


show(Scene, Half, lambda: Whole().draw(), lambda: isinstance(Whole(), Scene))
print(isinstance(1, Scene), isinstance(1, Scene.register(int) and Scene))
print(SimpleNamespace(x=1, y=[2]), SimpleNamespace(x=1) == SimpleNamespace(x=1))


class Slots:
    __slots__ = ("x",)


class Board(list):
    def __init__(self, name):
        self.name, self.slots = name, Slots()
        self.slots.x = [1]


row = [0, 1]
board = Board("a")
board.extend([row, row, {"k": (row, {1})}, State.PLAY, ship, board])
for made in [copy.copy(board), copy.deepcopy(board), pickle.loads(pickle.dumps(board))]:
    print(type(made).__name__, made.name, made[:5], made.slots.x, made[3] is State.PLAY)
    print(made[0] is row, made[0] is made[1] is made[2]["k"][0], made[5] is made)

values = [
    0,
    255,
    -1,
    70000,
    -(2**70),
    0.1,
    -0.0,
    5e-324,
    1e308,
    float("inf"),
    "点",
    b"a",
    None,
    True,
]
print(pickle.loads(pickle.dumps(values)))
# These were written by CPython, with protocols 4 and 2.
print(
    pickle.loads(
        b"\x80\x04\x95D\x00\x00\x00\x00\x00\x00\x00}\x94(\x8c\x04best\x94]\x94(M,\x01J\xfb\xff\xff\xffG?\xf8\x00\x00\x00\x00\x00\x00\x8a\x06\x00\x00\x00\x00\x00\x01e\x8c\x04name\x94\x8c\x03\xe7\x82\xb9\x94N\x88\x87\x94\x8c\x01s\x94\x8f\x94(K\x01\x90u."
    )
)
print(
    pickle.loads(
        b"\x80\x02}q\x00(X\x04\x00\x00\x00bestq\x01]q\x02(M,\x01J\xfb\xff\xff\xffG?\xf8\x00\x00\x00\x00\x00\x00\x8a\x06\x00\x00\x00\x00\x00\x01eX\x04\x00\x00\x00nameq\x03X\x03\x00\x00\x00\xe7\x82\xb9q\x04N\x88\x87q\x05u."
    )
)
show(lambda: pickle.loads(b""), lambda: pickle.loads(b"\x80\x04\x8c\x05ab"))
