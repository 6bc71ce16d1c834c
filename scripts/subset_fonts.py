#!/usr/bin/env python3
"""Make assets/fonts/ from Debian's font packages.

Run it after adding text with new kanji or symbols; `cargo test` says when that is needed.
Needs fonts-inter, fonts-morisawa-bizud-gothic and fonts-jetbrains-mono, and fonttools.
"""

from collections.abc import Iterable
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

ROOT = Path(__file__).resolve().parent.parent
SYSTEM = Path("/usr/share/fonts")
OWN_TEXT = ("lessons/**/*.md", "lessons/**/*.ftl", "assets/text/*.ftl", "src/**/*.rs")
LATIN = {chr(code) for code in [*range(0x20, 0x7F), *range(0xA0, 0x100)]}
SYMBOLS = set("θπ√≈≤≥−₁₂←↑→↓✓✗…‘’“”–—\u2007\u2008")


def own_characters() -> set[str]:
    paths = (path for pattern in OWN_TEXT for path in ROOT.glob(pattern))
    return {character for path in paths for character in path.read_text("utf-8")}


def jis_rows(rows: Iterable[int]) -> set[str]:
    """The characters in these rows of JIS X 0208."""
    cells = (bytes([0xA0 + row, 0xA0 + cell]) for row in rows for cell in range(1, 95))
    return {text for cell in cells if len(text := cell.decode("euc_jp", "ignore")) == 1}


def make_digits_tabular(font: TTFont) -> None:
    """Give every digit one width, so that changing numbers hold still.

    egui cannot switch OpenType features on, so the `tnum` glyphs become the defaults.
    """
    table = font["GSUB"].table
    tabular: dict[str, str] = {}
    for record in table.FeatureList.FeatureRecord:
        if record.FeatureTag == "tnum":
            for index in record.Feature.LookupListIndex:
                for part in table.LookupList.Lookup[index].SubTable:
                    tabular |= getattr(part, "ExtSubTable", part).mapping
    for cmap in font["cmap"].tables:
        for code in map(ord, "0123456789−"):
            if code in cmap.cmap:
                cmap.cmap[code] = tabular.get(cmap.cmap[code], cmap.cmap[code])


def write_subset(source: str, characters: set[str], name: str | None = None) -> None:
    font = TTFont(SYSTEM / source, recalcTimestamp=False)
    if "Inter" in source:
        make_digits_tabular(font)
    # No ligatures: students must see `<=` as they will type it.
    options = subset.Options(layout_features=["kern"], hinting=False, name_IDs=["*"])
    options.notdef_outline = True
    # egui reads these tables again for every new string, so each one slows changing numbers.
    options.layout_scripts = ["DFLT"]
    options.drop_tables += ["meta", "GSUB"] + (
        [] if "Inter" in source else ["GPOS", "GDEF"]
    )
    subsetter = subset.Subsetter(options)
    subsetter.populate(text="".join(characters))
    subsetter.subset(font)
    target = ROOT / "assets/fonts" / (name or Path(source).name)
    font.save(target)
    print(f"{target.name}: {target.stat().st_size // 1000} kB")


def main() -> None:
    own = own_characters()
    # Inter has a few Japanese brackets, which must come from the Japanese face.
    western = LATIN | SYMBOLS | {character for character in own if character < "\u2400"}
    # A student's program may also print Greek, Cyrillic, box lines and half-width kana.
    half_width = {chr(code) for code in range(0xFF61, 0xFFA0)}
    kana_and_marks = jis_rows(range(1, 9)) | half_width | set("①②③④⑤♠♣♥♦♡")
    level_1_kanji = jis_rows(range(16, 48))
    write_subset("opentype/inter/Inter-Regular.otf", western)
    write_subset("opentype/inter/Inter-SemiBold.otf", western)
    write_subset("truetype/jetbrains-mono/JetBrainsMono-Medium.ttf", western)
    japanese = "truetype/bizud-gothic/BIZUDPGothic"
    write_subset(f"{japanese}-Regular.ttf", own | kana_and_marks)
    # A browser downloads these after the lessons.
    write_subset(
        f"{japanese}-Regular.ttf", level_1_kanji - own, "BIZUDPGothic-Kanji.ttf"
    )
    write_subset(f"{japanese}-Bold.ttf", own)


if __name__ == "__main__":
    main()
