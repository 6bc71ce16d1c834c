import logging
import pprint
import re
import string
import sys
import textwrap
import traceback
import warnings


def show(*actions):
    for action in actions:
        try:
            print(repr(action()))
        except Exception as error:
            print(type(error).__name__, error)


print(repr(string.printable), string.capwords("game  over"))
print(string.Template("$a ${a}b $$ $c").safe_substitute(a=1))
show(lambda: string.Template("$c").substitute(), lambda: string.Template("a $").substitute())
story = "A well-known hero--so they say--walks\tinto   the supercalifragilistic dungeon.\nThe end."
for width in [1, 7, 12, 20, 70]:
    print(textwrap.wrap(story, width), textwrap.wrap(story, width + 2, subsequent_indent="> "))
    print(textwrap.wrap(story, width, break_long_words=False), textwrap.shorten(story, width + 5))
print(textwrap.fill("勇者は洞窟に入りました。", 5), repr(textwrap.dedent("\n    a\n  \n      b\n")))
print(textwrap.indent("a\n\nb", "# "))
value = {
    "map": [[0] * 8] * 3,
    "a": (list(range(12)),),
    "text": story,
    "set": set(range(9)),
    "z": {},
}
for options in [{}, {"width": 30}, {"width": 34, "compact": True, "indent": 2}, {"depth": 1}]:
    pprint.pprint(value, **options)
pprint.pprint(story, width=40)

sample = "Ab ab 12.5, -3 x_y=ああ\naab (b) aaa"
for pattern in [
    r"\d+(?:\.\d+)?",
    r"(?i)(a)(b)?",
    r"\b\w",
    r"(?m)^.|.$",
    r"a*",
    r"a{2}|b{1,}|\s{,1}=",
    r"a.*?b",
    r"(?s)=.*",
    r"[^\sa-z\d]+",
    r"[-.,]",
    r"(\w)\1",
    r"(?<=\()\w|\w(?=,)|(?<!a)a(?!b)",
    r"(a|ab)*+b",
    r"(a*)*b",
    r"(?x) [ぁ-ん] + \n  # a comment",
    r"",
]:
    print(
        re.findall(pattern, sample),
        re.split(pattern, sample, 3),
        re.subn(pattern, r"<\g<0>>", sample),
    )
found = re.search(r"(?P<name>\w+)=(\d+)?(.)", sample)
print(found, found.groups(), found.groupdict(), found.span(3), found["name"], found.lastindex)
print(
    re.match("b", sample),
    re.fullmatch("a|ab", "ab"),
    re.escape("a.b c"),
    re.compile("a").sub(r"\n", "a"),
)
print(re.sub(r"(\w)(\d)", r"\2\1", "a1b2", count=1), re.sub(r"\d", lambda m: m[0] * 2, "a1"))
for pattern in ["(a", "a)", "[a", "*", "a**", r"\q", "[z-a]"]:
    show(lambda: re.compile(pattern))

logging.basicConfig(stream=sys.stdout, level="INFO", format="%(levelname)-8s %(name)s %(message)s")
logging.debug("unseen")
logging.info("score %d", 5)
logging.getLogger("game").setLevel(logging.ERROR)
logging.getLogger("game.enemy").warning("unseen")
logging.getLogger("game.enemy").critical("seen")
warnings.simplefilter("ignore")
warnings.warn("unseen")
warnings.filterwarnings("error", category=RuntimeWarning)
show(lambda: warnings.warn("stop", RuntimeWarning))


def fail():
    return {}["key"]


try:
    fail()
except KeyError as error:
    lines = traceback.format_exc().splitlines()
    print(lines[0], lines[-1], [line.split(", ", 1)[1] for line in lines if "File" in line])
    print(traceback.format_exception_only(error), sys.exc_info()[1] is error)
print(sys.version_info[:2], sys.version_info.major, sys.maxsize, sys.float_info.epsilon)
