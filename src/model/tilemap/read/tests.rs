//! Tests of reading maps, in every supported spelling and from fuzzed input.

use super::*;
use crate::{
    base::{
        math::Rng,
        text::{DecodeError, Lang, Origin, decode},
    },
    testing::{fuzz, pick},
};

const CLEAN: &str = "BBBBBBB\nB.....B\nB.BB..B\nB....BB\nBBBBBBB";

fn read(text: &str) -> (String, Vec<&'static str>) {
    let ParsedMap { map, warnings, .. } = TileMap::read(text).unwrap();
    (map.write(), warnings.iter().map(MapWarning::message_id).collect())
}

/// The clean map with other words for a block and for an empty cell, and a separator.
fn spelt([block, empty, between]: [&str; 3]) -> String {
    let row = |row: &str| {
        row.chars()
            .map(|tile| if tile == 'B' { block } else { empty })
            .collect::<Vec<_>>()
            .join(between)
    };
    CLEAN.lines().map(row).collect::<Vec<_>>().join("\n")
}

const SPELLINGS: [[&str; 3]; 13] = [
    ["B", " ", ""],
    ["b", "-", ""],
    ["#", ".", ""],
    ["1", "0", ""],
    ["ｘ", "\u{3000}", ""],
    ["■", "□", ""],
    ["Ｂ", "\u{A0}", ""],
    ["B", "", ","],
    ["1", "0", ";"],
    ["B", "", "\t"],
    ["1", "0", ", "],
    ["１", "０", "，"],
    ["\"B\"", "\"\"", ","],
];

#[test]
fn every_spelling_under_every_heading_in_every_encoding_is_the_same_map() {
    for spelling in SPELLINGS {
        for heading in [
            "",
            "\n\n",
            "Stage 1: the cave\n\n",
            "ステージ１\n",
            "5\n7\n",
            "7x5\n",
            "7,5\n",
            "# my map\n7 5\n\n",
            "1-1\n",
            "Level 2,,,,,,\n",
        ] {
            for ending in ["", "\n", "\n\n\n", "\n,,,,,,\n\n;;\n\t\t\n"] {
                let text = format!("{heading}{}{ending}", spelt(spelling));
                let warnings = if heading.trim().is_empty() { vec![] } else { vec!["map-heading"] };
                assert_eq!(read(&text), (CLEAN.to_owned(), warnings), "{text:?}");
            }
        }
        let text = spelt(spelling).replace('\n', "\r\n");
        let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
            text.encode_utf16().flat_map(bytes).collect::<Vec<_>>()
        };
        let (marked, legacy) = (format!("\u{FEFF}{text}"), encoding_rs::SHIFT_JIS.encode(&text));
        let mut files = vec![
            text.replace('\n', "").into(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            marked.into(),
        ];
        files.extend((!legacy.2).then(|| legacy.0.into_owned()));
        for bytes in files {
            assert_eq!(
                read(&decode(&bytes, MAX_BYTES, Origin::Japanese).unwrap()).0,
                CLEAN,
                "{spelling:?}"
            );
        }
    }
}

#[test]
fn whatever_is_dropped_or_guessed_gives_a_warning() {
    let each = |text: String, around: [&str; 2]| {
        text.lines().map(|row| format!("{}{row}{}\n", around[0], around[1])).collect::<String>()
    };
    for (text, warnings) in [
        (each(spelt(["B", " ", ""]), ["   ", ""]), &["map-indent"][..]),
        (each(spelt(["B", " ", ""]), ["\t", ""]), &["map-indent"]),
        (each(spelt(["B", " ", ""]), ["  \"", "\","]), &["map-wrapped"]),
        (each(spelt(["1", "0", ", "]), ["[", "],"]), &["map-wrapped"]),
        (spelt(["0", "-1", ","]), &["map-numbers"]),
        (spelt(["12", "0", ","]).replace('\n', ",\n"), &["map-spare-column", "map-numbers"]),
        (each(spelt(["B", " ", ""]), ["", " \u{3000}"]), &["map-trailing-spaces"]),
        (format!("My level,,,,,,\n,,,,,,\n{}", spelt(["B", "", ","])), &["map-heading"]),
        (format!("Try this:\n\n```text\n{CLEAN}\n```\nHave fun!"), &["map-in-markup"]),
        (
            format!("<data encoding=\"csv\">\n{}\n  </data>\n", spelt(["1", "0", ","])),
            &["map-in-markup"],
        ),
        (spelt(["1", "0", " "]), &["map-spaced"]),
        (spelt(["B", "~", ""]), &["map-strangers"]),
        (spelt(["B", "sky", ","]).replacen("sky", "", 11), &["map-strangers"]),
    ] {
        assert_eq!(read(&text), (CLEAN.to_owned(), warnings.to_vec()), "{text}");
    }
    assert_eq!(read("pP.?\nceg,"), ("P...\nCEG.".to_owned(), vec!["map-strangers", "map-starts"]));
    assert!(TileMap::read("B?~?\nB@").unwrap().warnings[0].message(Lang::Ja).contains("? ~ @"));
}

#[test]
fn a_map_is_taken_out_of_a_program() {
    for program in [
        "level = [\n    '    ',\n    ' X  ',  # it's a step\n    'XXXX',\n]\n",
        "import pygame\nTILE = 32\nLEVEL_1: list[str] = (\"    \", \" X  \", \"XXXX\")\npygame.init()",
        "grid = [\n    [0, 0, 0, 0],\n    [0, 1, 0, 0],\n    [1, 1, 1, 1],\n]",
        "[[0, 0, 0, 0],\n [0, 1, 0, 0],\n [1, 1, 1, 1]]",
        "[[0,0,0,0],[0,1,0,0],[1,1,1,1]]",
        "const map = [\n  0, 0, 0, 0,\n  0, 1, 0, 0, // step\n  1, 1, 1, 1\n];",
        "int[][] stage = new int[][] {{0, 0, 0, 0}, {0, 1, 0, 0}, {1, 1, 1, 1}};",
        "self.rows = [['.', '.', '.', '.'], ['.', '#', '.', '.'], ['#', '#', '#', '#']]",
        "マップ = \"\"\"\\\n....\n.#..\n####\n\"\"\"",
        "let level = `\n    ....\n    .#..\n    ####\n    `;",
        "```python\nm = [\r\n    '....',\r\n    '.B..',\r\n    'BBBB',\r\n]\n```",
    ] {
        let (rows, warnings) = read(program);
        assert_eq!(
            (rows.as_str(), warnings[0]),
            ("....\n.B..\nBBBB", "map-in-program"),
            "{program}"
        );
        assert!(looks_like_a_map(program), "{program}");
    }
    // Between quotation marks, a last column of spaces is meant.
    assert_eq!(read("level = ['B ', 'B ']").0, "B.\nB.");
}

#[test]
fn markup_and_prose_are_refused_by_name_but_stray_characters_are_not() {
    for (text, error) in [
        ("<!doctype html>\n<html><body>BBB</body></html>", MapError::Markup("HTML")),
        ("<svg width=\"9\"><rect/></svg>", MapError::Markup("SVG")),
        ("<?xml version=\"1.0\"?>\n<level><row>BBB</row></level>", MapError::Markup("XML")),
        ("<tileset name=\"a\" tilecount=\"4\"/>", MapError::Tileset),
        ("{ \"name\": \"a\", \"tilecount\": 4 }", MapError::Tileset),
        ("{\"levels\": [{\"layerInstances\": []}]}", MapError::Ldtk),
        ("{\"rows\": [\"BBB\", \"B.B\"]}", MapError::Markup("JSON")),
        ("Please be back in class by 10.", MapError::Prose),
        ("Dear Ben,\n\nhere is the level that I promised.\nSee you on Friday", MapError::Prose),
        ("明日の1時間目は、コンピュータ室に集合してください。", MapError::Prose),
        ("import math\n\ndef hit(a, b):\n    return math.dist(a, b) < 10\n", MapError::Prose),
    ] {
        assert_eq!(TileMap::read(text).unwrap_err(), error, "{text}");
    }
    for (text, rows) in [
        ("<>--\n[]-E\nXXXX", "....\n...E\nBBBB"),
        ("WSKW\nSKP1", "....\n..PB"),
        ("wwwwwww\nssssPsss\nffffffB", "........\n....P...\n......B."),
        ("{==}\nBB=[", "....\nBB.."),
    ] {
        let (read, warnings) = read(text);
        assert_eq!((read.as_str(), warnings.last()), (rows, Some(&"map-strangers")), "{text}");
    }
}

#[test]
fn rows_that_are_only_odd_are_kept() {
    for (text, rows) in [
        ("\n   \nB\n\nB  B\n  \n\n", "....\nB...\n....\nB..B\n...."),
        ("  oo \n     \nBBBBB", ".....\n.....\nBBBBB"),
        (",,,\nB,,,B\nB", "....\nB..B\nB..."),
        ("11\n10\n11", "BB\nB.\nBB"),
        ("1,1\n1,0\n1,1", "BB\nB.\nBB"),
        ("1    1\n1 11 1\n111111", "B....B\nB.BB.B\nBBBBBB"),
        ("B", "B"),
        ("Level 1,,\n,,\n,,\nB,B,B", "...\n...\nBBB"),
    ] {
        assert_eq!(read(text).0, rows, "{text:?}");
    }
}

#[test]
fn errors_name_their_cause() {
    for (text, error) in [
        ("\r\n".to_owned(), MapError::NoTiles),
        (",,,\n  \n".to_owned(), MapError::NoTiles),
        ("???".to_owned(), MapError::NoTiles),
        ("B\u{1}B".to_owned(), MapError::Binary),
        ("B".repeat(2_001), MapError::TooManyTiles),
        ("1,".repeat(2_001), MapError::TooManyTiles),
        ("B\n".repeat(2_001), MapError::TooManyTiles),
        ("B".repeat(MAX_BYTES + 1), MapError::TooManyBytes),
    ] {
        assert_eq!(TileMap::read(&text).unwrap_err(), error, "{text:.20}");
    }
    assert_eq!(
        decode(b"\x06\0\0\0\x01\x01", MAX_BYTES, Origin::Japanese),
        Err(DecodeError::NotText)
    );
    assert_eq!(TileMap::built_in(&format!("A title\n\n{}", "B\n".repeat(2_000))).rows, 2_000);
}

fn mangled(rng: &mut Rng) -> Vec<u8> {
    const PIECES: &str = "\n|\r|\n\n| |\t|,|;|\"|[|]|-1|0|7|99999999999999999999|1.0|B|p|E|■|　|Ｂ|ー|é|😀|\u{FEFF}|\u{FE0F}|\u{1A}|\0|\u{2028}|title|12x6|a = [|```|<b>|</b>|'|{|\u{85}";
    let pieces: Vec<_> = PIECES.split('|').collect();
    let mut bytes = match rng.below(5) {
        0 => Vec::new(),
        _ => spelt(pick(rng, &SPELLINGS)).into_bytes(),
    };
    for _ in 0..rng.below(8) {
        let at = if rng.below(3) == 0 { 0 } else { rng.below(bytes.len() + 1) };
        let piece = match rng.below(12) {
            0 => vec![rng.below(256) as u8],
            1 => {
                [pick(rng, &pieces), pick(rng, &pieces)].concat().repeat(1 << rng.below(12)).into()
            }
            _ => pick(rng, &pieces).into(),
        };
        bytes.splice(at..(at + rng.below(3)).min(bytes.len()), piece);
    }
    bytes
}

#[test]
fn fuzzed_maps_never_panic_and_what_is_saved_reads_back_the_same() {
    fuzz("maps", 3_000, mangled, |bytes| {
        let parsed = decode(bytes, MAX_BYTES, Origin::Japanese).map(|text| TileMap::read(&text));
        let Ok(Ok(ParsedMap { map, warnings, .. })) = parsed else {
            return false;
        };
        assert!(map.columns.max(map.rows) <= MAX_SIDE);
        assert!(warnings.iter().all(|warning| warning.message(Lang::En).len() < 900));
        if map.all().count() < 5_000 {
            assert_eq!(read(&map.write()), (map.write(), Vec::new()));
        }
        true
    });
}
