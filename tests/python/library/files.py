import ast
import base64
import configparser
import csv
import glob
import io
import json
import os
import os.path
from pathlib import Path, PurePosixPath


def show(*actions):
    for action in actions:
        try:
            print(repr(action()))
        except Exception as error:
            print(type(error).__name__, error)


for text in ["a/b.txt", "/a/", "a//b/../c.tar.gz", ".hidden", "", "/", "../x/./y."]:
    path = PurePosixPath(text)
    print(os.path.split(text), os.path.splitext(text), os.path.normpath(text), os.path.isabs(text))
    print(repr(path), path.parts, path.parent, path.stem, path.suffixes, list(path.parents))
print(os.path.join("a", "b/", "c"), os.path.join("a", "/b"), os.path.relpath("a/b", "a/c/d"))
print(
    "x" / Path("a.png").with_suffix(".gif"), Path("a/b/c").relative_to("a"), Path("a/b").match("b")
)

os.makedirs("work/maps/deep")
os.chdir("work")
print(os.path.basename(os.getcwd()), os.listdir("maps"), os.path.isdir("maps/deep"))
with open("score.txt", "w", encoding="utf-8") as file:
    print(file.write("100\n"), file.closed, file.mode, file.name)
    print("点", 2, file=file)
    file.writelines(["a\r\n", "b"])
open("score.txt", "a").write("!")
print(open("score.txt", encoding="utf-8").readlines(), open("score.txt", "rb").read())
with open("score.txt", "r+", encoding="utf-8") as file:
    print(repr(file.readline()), repr(file.read(1)), [line for line in file], repr(file.read()))
    file.seek(0)
    file.write("25")
    file.truncate(3)
print(Path("score.txt").read_text(), os.path.getsize("score.txt"))
Path("maps/1.txt").write_text("面", encoding="shift_jis")
Path("maps/deep/2.txt").write_bytes(b"\xef\xbb\xbfB")
print(Path("maps/1.txt").read_bytes(), open("maps/1.txt", encoding="cp932").read())
print(open("maps/deep/2.txt", encoding="utf-8-sig").read())
with open("long.log", "w") as file:
    for number in range(300):
        file.write("x" * 200)
print(os.path.getsize("long.log"))
for pattern in ["*.txt", "*/*", "maps/[0-9].t?t", "**/*.txt", "maps/**", "*/", "none/*", "[!l]*"]:
    print(sorted(glob.glob(pattern, recursive=True)))
print(sorted(Path("maps").rglob("*.txt")), sorted(Path().iterdir()))
print([(top, folders, sorted(names)) for top, folders, names in os.walk("maps")])
os.rename("long.log", "old.log")
os.remove("maps/deep/2.txt")
print(sorted(os.listdir()), os.listdir("maps/deep"), Path("old.log").is_file(), Path("x").exists())
show(
    lambda: open("none.txt"),
    lambda: open("none/a.txt", "w"),
    lambda: open("maps"),
    lambda: open("score.txt", "x"),
    lambda: open("score.txt", "rw"),
    lambda: open("score.txt").write("a"),
    lambda: open("score.txt", "a").read(),
    lambda: open("score.txt", "a").write(1),
    lambda: open("score.txt", "ab").write("a"),
    lambda: file.write("a"),
    lambda: os.listdir("none"),
    lambda: os.mkdir("maps"),
    lambda: os.remove("none"),
)
try:
    open("none.txt")
except OSError as error:
    print(error.errno, error.strerror, error.filename)
stream = io.BytesIO(b"ab\ncd")
print(stream.readline(), stream.seek(-1, 2), stream.write(b"XY"), stream.getvalue(), stream.tell())

with open("table.csv", "w", newline="") as file:
    csv.writer(file).writerows([["a", "b"], [1.5, None], ['say "x"', "1,\n2"], [""], []])
print(open("table.csv", "rb").read(), list(csv.reader(open("table.csv", newline=""))))
print(list(csv.DictReader(open("table.csv"))))
print(list(csv.reader(['1; "a;b"c;', '2;"'], delimiter=";", skipinitialspace=True)))
print(list(csv.reader(['1,"2",'], quoting=csv.QUOTE_NONNUMERIC)))
stream = io.StringIO()
table = csv.DictWriter(stream, ["x", "y"], quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n")
table.writeheader()
table.writerow({"x": 1})
show(stream.getvalue, lambda: table.writerow({"z": 1}))

save = {
    "z": [1, -2.5, 1e100, None, True, (), {}],
    "名": 'a"\\\n\x01\x7f😀',
    3: {"a": [float("inf")]},
}
for options in [{}, {"indent": 2, "ensure_ascii": False}, {"separators": (",", ":")}]:
    text = json.dumps(save, **options)
    print(ascii(text), json.loads(text))
with open("save.json", "w") as file:
    json.dump({"b": {1}, "a": 1}, file, sort_keys=True, default=list)
print(json.load(open("save.json")), json.loads(' {"a": -0.5E+1} ', object_hook=list))
for text in [
    "",
    "[1,]",
    '{"a" 1}',
    "{'a': 1}",
    "[1 2]",
    '"a',
    "01",
    '\n "\\x"',
    '{"a":1,}',
    "-",
    "1.",
]:
    show(lambda: json.loads(text))
loop = []
loop.append(loop)
show(lambda: json.dumps({1}), lambda: json.dumps({(1,): 1}), lambda: json.dumps(loop))

settings = configparser.ConfigParser({"lives": 3})
settings.read_string("# note\n[Game]\nSpeed: 2.5\nsound = On\nname = a=b\n  %(lives)s\n[empty]")
settings["best"] = {"score": 10}
settings.set("Game", "level", "2")
with open("game.ini", "w") as file:
    settings.write(file)
settings = configparser.ConfigParser()
print(settings.read(["none.ini", "game.ini"]), repr(open("game.ini").read()), settings.sections())
print(
    settings.items("Game"), settings.getfloat("Game", "speed"), settings["Game"].getboolean("sound")
)
print(settings.getint("best", "x", fallback=0), dict(settings["best"]), "best" in settings)
show(lambda: settings.get("x", "y"), lambda: settings.get("best", "y"), lambda: settings["x"])
for data in [b"", b"a", b"ab", b"\xff\xfe\x00abc"]:
    print(base64.b64encode(data), base64.b64decode("\n" + base64.b64encode(data).decode()))
print(ast.literal_eval(" {'a': [1, -2.5e3, (None, True)], \"it's\": {b'\\'x'}}\n"))
try:
    ast.literal_eval("print(1)")
except ValueError:
    print("refused")
