from table import attempt


class Sprite:
    """Something on the screen."""

    count = 0

    def __init__(self, x):
        self.x = x
        self.__secret = 1
        Sprite.count += 1

    def update(self):
        return ["sprite"]

    @property
    def left(self):
        return self.x - 5

    @left.setter
    def left(self, left):
        self.x = left + 5

    @property
    def size(self):
        return 10

    @classmethod
    def at_origin(cls):
        return cls(0)

    @staticmethod
    def limit(n):
        return min(n, 9)


class Flying(Sprite):
    def update(self):
        return ["flying"] + super().update()


class Shooting(Sprite):
    def update(self):
        return ["shooting"] + super(Shooting, self).update()


class Boss(Flying, Shooting):
    def __init__(self, x, life=3):
        super().__init__(x)
        self.life = life


boss = Boss.at_origin()
boss.left += 2
print(boss.update(), Sprite.update(boss), boss.x, boss.limit(20), Boss.count, vars(boss), Sprite.__doc__)
print([each.__name__ for each in Boss.__mro__], type(boss), Boss.__bases__, boss.__class__.__name__)
print(isinstance(boss, (int, Flying)), issubclass(Flying, Boss), hasattr(boss, "y"), getattr(boss, "y", 7))
boss.count = 100
print(boss.count, Sprite.count, boss.update == boss.update, callable(boss), callable(Boss))
del boss.count
for action in [
    lambda: boss.y,
    lambda: Boss.y,
    lambda: setattr(boss, "size", 1),
    lambda: delattr(boss, "y"),
    lambda: Boss(),
    lambda: boss.update(1),
    lambda: Boss.update(),
    lambda: boss(),
    lambda: boss[0],
    lambda: len(boss),
    lambda: list(boss),
    lambda: boss + 1,
    lambda: boss < boss,
    lambda: type("Empty", (), {})(1),
    lambda: setattr(object(), "x", 1),
    lambda: setattr(1, "x", 1),
    lambda: setattr(int, "x", 1),
    lambda: isinstance(1, 1),
    lambda: super.__init__(),
    lambda: super.__init__(boss, 1),
]:
    attempt(action)


class Vector:
    def __init__(self, x, y):
        self.x, self.y = x, y

    def __repr__(self):
        return f"Vector({self.x}, {self.y})"

    def __format__(self, spec):
        return f"({self.x:{spec}}, {self.y:{spec}})"

    def __add__(self, other):
        return Vector(self.x + other.x, self.y + other.y) if isinstance(other, Vector) else NotImplemented

    def __radd__(self, other):
        return self if other == 0 else NotImplemented

    def __imul__(self, scale):
        self.x *= scale
        self.y *= scale
        return self

    def __neg__(self):
        return Vector(-self.x, -self.y)

    def __abs__(self):
        return (self.x**2 + self.y**2) ** 0.5

    def __round__(self, digits=None):
        return Vector(round(self.x, digits), round(self.y, digits))

    def __eq__(self, other):
        return isinstance(other, Vector) and (self.x, self.y) == (other.x, other.y)

    def __hash__(self):
        return hash((self.x, self.y))

    def __lt__(self, other):
        return abs(self) < abs(other)

    def __bool__(self):
        return self != Vector(0, 0)

    def __len__(self):
        return 2

    def __getitem__(self, index):
        return (self.x, self.y)[index]

    def __call__(self, scale=1):
        return self.x * scale


v = same = Vector(3, 4)
v *= 2
vectors = [Vector(n % 4, n % 3) for n in range(30)]
print(same, -v, abs(v), round(Vector(0.26, 1), 1), sum([v, v]), f"{v:.1f} {v!s}", "%s" % v, v(scale=2), [*v], 8 in v)
print(sorted(vectors)[::7], max(vectors), len(set(vectors)), vectors.index(Vector(1, 2)), vectors.count(Vector(0, 0)))
print(v > -v, v != v, not Vector(0, 0), {v: 1}[Vector(6, 8)], list(reversed(v)), len(set(vectors) - {Vector(0, 0)}))
attempt(lambda: v + 1)
attempt(lambda: v <= v)
many = [Vector(n, 0) for n in range(1000)]
many.remove(Vector(999, 0))
print(Vector(999, 0) in many, len(dict.fromkeys(many)), many == list(map(lambda each: -(-each), many)), len(str(many)))
print(many[:20] < many[:19] + [v], many[:20] >= many[:21], dict(enumerate(many[:8])))


class Settings:
    def __getattr__(self, name):
        if name.startswith("no"):
            raise AttributeError(name)
        return name.upper()

    def __setattr__(self, name, value):
        super().__setattr__(name, value * 2)

    def __eq__(self, other):
        return True


settings = Settings()
settings.speed = 2
print(settings.speed, settings.colour, hasattr(settings, "nothing"), settings.__dict__, 1 == settings)
attempt(hash, settings)


class Stack(list):
    def top(self):
        return self[-1]


class Tally(dict):
    def __missing__(self, key):
        return 0


class Pair(tuple):
    def __new__(cls, a, b):
        return super().__new__(cls, (a, b))


class Name(str):
    def shout(self):
        return self.upper() + "!"


class Life(int):
    def __str__(self):
        return "♥" * self


stack, tally = Stack("ab"), Tally(a=1)
stack.append(1)
tally["b"] += 1
print(stack, stack.top(), type(stack + stack), tally, Pair(1, 2), Name("a").shout(), {Name("a"): 1}["a"], Life(3), Life(3) + 1)


class Positive:
    def __set_name__(self, owner, name):
        self.name = "_" + name

    def __get__(self, instance, owner):
        return self if instance is None else getattr(instance, self.name)

    def __set__(self, instance, value):
        setattr(instance, self.name, max(0, value))


class Registered(type):
    names = []

    def __new__(cls, name, bases, attributes, **options):
        cls.names.append(name)
        return super().__new__(cls, name, bases, attributes, **options)


class Enemy(metaclass=Registered):
    life = Positive()

    def __init_subclass__(cls, points=0):
        cls.points = points


class Bat(Enemy, points=5):
    wings = 2
    sizes = [n for n in range(wings)]


bat = Bat()
bat.life = -3
print(Registered.names, bat.life, bat.points, bat.sizes, type(Bat).__name__)


class Count(int):
    def __mul__(self, other):
        return NotImplemented


print(Count(2) * [1])


class Holder:
    x = 0


holder, row = Holder(), [1]
for delete, arguments in [(delattr, (holder, "x")), (holder.__delattr__, ("x",)), (row.__delitem__, (0,))]:
    try:
        delete(*arguments, 5)
    except TypeError:
        print("deleting takes no value", holder.x, row)
