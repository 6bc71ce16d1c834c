from table import table

table(lambda line: eval(line), r"""
"ab" + "c" * 3, "あいう"[1], "あいう"[::-1], "hello"[-3:], "b" in "abc", "a" < "b" < "あ"
"a b  c ".split(), " a b c ".split(None, 1), " a b c ".rsplit(None, 1), "a,b,,c".split(",")
"a--b--c".split("--", 1), "a,b,c".rsplit(",", maxsplit=1), "".split(), "".split(","), "あ　い".split()
"a".split("")
"a".split(1)
"a\nb\r\nc\rd\n".splitlines(), "a\r\nb\n\n".splitlines(True), "".splitlines()
"-".join(["a", "b"]), "".join(reversed("abc")), ", ".join(str(n) for n in range(3)), "-".join("")
"-".join([1])
"-".join(5)
"  a ".strip(), "xxayx".lstrip("x"), "xxayx".rstrip("xy"), "　あ\n".strip()
"a".strip(1)
"あいうい".find("い"), "あいうい".rfind("い"), "abc".find("c", 0, 2), "abc".find("", 3), "abc".find("", 4)
"abcabc".index("b", 2), "abcabc".rindex("b", -6, -2), "aaaa".count("aa"), "abc".count("")
"abc".index("d")
"abc".find(1)
"abc".startswith(("x", "a")), "abc".endswith("b", 0, 2), "abc".startswith("", 4)
"abc".startswith(["a"])
"aaa".replace("a", "bc", 2), "ab".replace("", "-"), "ab".replace("x", "y")
"a".replace("a", 1)
"a=b=c".partition("="), "a=b=c".rpartition("="), "a".partition("="), "a".rpartition("=")
"ab".center(5, "*"), "abc".center(6), "a".ljust(3, "あ"), "a".rjust(-1), "-5".zfill(4), "5".zfill(0)
"a".center(5, "ab")
"a\tbc\td".expandtabs(4), "a.png".removesuffix(".png"), "a.png".removeprefix("b")
"hello wORLD it's 1st".title(), "hELLO".capitalize(), "aB".swapcase(), "Straße".upper(), "Straße".casefold()
[(s.isdigit(), s.isdecimal(), s.isnumeric()) for s in ["12", "１２", "²", "五", "-1", "1.5", ""]]
[(s.isalpha(), s.isalnum(), s.isspace(), s.isascii()) for s in ["aあー", "a1", " \n", ""]]
[(s.islower(), s.isupper(), s.istitle()) for s in ["a1", "A1", "Ab Cd", "AB", "1"]]
[(s.isidentifier(), s.isprintable()) for s in ["_a1", "1a", "点", "a\n", ""]]
"abc".translate(str.maketrans("ab", "xy", "c")), "abc".translate(str.maketrans({"a": "--", 98: None}))
repr("it's"), repr("a\n\t\\\x00\x7f'\"　あ"), ascii("éあ😀"), ord("あ"), chr(12354)
ord("ab")
ord(1)
chr(-1)
"abc"[3]
"abc"["a"]
"a" + 1
1 + "a"
"a" * 1.5
"a" < 1
1 in "a"
"abc".size
"abc".upper(1)
str(), str(None), str(1.0), str([1, "a"]), str(b"a", "utf-8"), str(b"a")
"あa".encode(), "あa".encode("shift_jis"), "あ".encode("utf-16"), "あ".encode("ascii", "replace")
"あ".encode("ascii")
"a".encode("nothing")
b"\xe3\x81\x82".decode(), b"\x82\xa0".decode("cp932"), b"\xef\xbb\xbfa".decode("utf-8-sig"), b"a\xff".decode(errors="replace")
b"\x82\xa0".decode()
b"\xe3\x81".decode()
bytes(2), bytes([1, 255]), bytes("a", "ascii"), b"ab"[0], b"abc"[1:], b"a" * 2 + b"b", list(b"ab"), 97 in b"a"
bytes([256])
bytes("a")
b"a b\xff".split(), b"\xe9a".upper(), b"-".join([b"a", b"b"]), b"abc".find(99), b"\x01\xff".hex(), bytes.fromhex("01 ff")
bytearray(b"ab") + b"c", bytearray(3)[1:], bytearray(b"a") == b"a", bytearray(b"a b").split(), bytes(bytearray([1]))
[a := bytearray(b"abc"), a.append(1), a.extend([2, 3]), a.pop(0), a.__setitem__(slice(0, 2), b"x"), a.reverse()]
hash(bytearray())
""")
