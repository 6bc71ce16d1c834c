use crate::{
    base::text::Lang,
    model::tilemap::{MapError, MapWarning, TileMap},
    testing::{fuzz, pick},
};

const WALLS: &str = "...\n.B.\nBBB";
/// The numbers of `WALLS`. The second is an empty cell that is flipped, and the last a flipped tile.
const NUMBERS: &str = "0,2147483648,0,\n0,7,0,\n1,2,3221225473";
/// The same numbers as Python's `struct`, `zlib`, `gzip` and `base64` pack them.
const PACKED: [(&str, &str); 3] = [
    ("", "AAAAAAAAAIAAAAAAAAAAAAcAAAAAAAAAAQAAAAIAAAABAADA"),
    ("zlib", "eJxjYACDBgYoYIfSjEDMBKEPAAAQEAFM"),
    ("gzip", "H4sIAAAAAAACA2NgAIMGBihgh9KMQMwEoQ8AAC+HyJwkAAAA"),
];

fn tmx(inside: &str) -> String {
    format!(
        r#"<?xml version="1.0"?>
<!DOCTYPE map SYSTEM "map.dtd">
<map orientation="orthogonal" width="3" height="3">
 <tileset firstgid="1"><tile id="0"><objectgroup><object id="1"/></objectgroup></tile></tileset>
 {inside}
</map>"#
    )
}

fn layer(name: &str, attributes: &str, data: &str) -> String {
    format!(
        "<layer name=\"{name}\" width=\"3\" height=\"3\">\n<data {attributes}>\n{data}\n</data>\n</layer>"
    )
}

fn csv_layer(name: &str, numbers: &str) -> String {
    layer(name, "encoding=\"csv\"", numbers)
}

fn tmj(fields: &str) -> String {
    let layer =
        format!(r#"{{"type": "tilelayer", "name": "a", "width": 3, "height": 3, {fields}}}"#);
    format!(r#"{{ "tiledversion": "1.10", "layers": [{{"type": "group", "layers": [{layer}]}}] }}"#)
}

fn every_form() -> Vec<String> {
    let tags: String =
        NUMBERS.split(',').map(|gid| format!("<tile gid=\"{}\"/>", gid.trim())).collect();
    let mut files = vec![
        tmx(&format!("<group>{}</group>", csv_layer("a", NUMBERS))),
        tmx(&layer("a", "", &tags.replace(" gid=\"0\"", ""))),
        tmj(&format!("\"data\": [{NUMBERS}]")),
        tmx(&csv_layer(
            "a",
            r#"<chunk x="-1" y="-2" width="3" height="2">0,0,0,0,4,0</chunk>
            <chunk x="-1" y="0" width="3" height="1">1,1,1</chunk>"#,
        )),
        tmj(r#""chunks": [{"x": 16, "y": 2, "width": 3, "height": 1, "data": [1, 1, 1]},
            {"x": 17, "y": 0, "width": 1, "height": 2, "data": [0, 9]}]"#),
    ];
    for (compression, letters) in PACKED {
        files.push(tmx(&layer(
            "a",
            &format!(r#"encoding="base64" compression="{compression}""#),
            letters,
        )));
        files.push(tmj(&format!(r#""compression": "{compression}", "data": "{letters}""#)));
    }
    files
}

#[test]
fn every_way_that_tiled_saves_a_layer_is_the_same_map() {
    for file in every_form() {
        let parsed = TileMap::read(&file).unwrap();
        assert_eq!(parsed.map.write(), WALLS, "{file}");
        assert_eq!(parsed.warnings, [MapWarning::Layer("a".into())]);
    }
}

#[test]
fn the_walls_are_found_among_the_layers_and_another_can_be_chosen() {
    let (sky, flowers) =
        (csv_layer("sky", "1,1,1,1,1,1,1,1,1"), csv_layer("A &amp; B", "5,0,0,0,0,0,0,0,0"));
    let read = |layers: &[&str], wanted| TileMap::read_layer(&tmx(&layers.concat()), wanted);
    let (plain, named) = (csv_layer("Layer 2", NUMBERS), csv_layer("My Walls", NUMBERS));
    assert_eq!(read(&[&sky, &plain, &flowers], None).unwrap().map.write(), WALLS);

    let all = [&*sky, &flowers, &named, "<objectgroup><object/></objectgroup>"];
    let parsed = read(&all, None).unwrap();
    let others = MapWarning::OtherLayers(vec!["sky".into(), "A & B".into()]);
    assert_eq!(
        parsed.warnings,
        [MapWarning::Layer("My Walls".into()), others, MapWarning::Objects]
    );
    assert_eq!(parsed.layers.unwrap().read(0).unwrap().map.write(), "BBB\nBBB\nBBB");
    for wanted in ["a & b", "2"] {
        assert_eq!(read(&all, Some(wanted)).unwrap().map.write(), "B..\n...\n...");
    }
    assert!(read(&all, Some("skye")).unwrap_err().message(Lang::En).contains("Did you mean sky?"));
    assert_eq!(TileMap::read_layer("BB", Some("1")).unwrap_err(), MapError::HasNoLayers);
}

#[test]
fn a_damaged_or_oversized_map_is_refused_with_its_cause() {
    let whole = tmx(&csv_layer("a", NUMBERS));
    let json = tmj(&format!("\"data\": [{NUMBERS}]"));
    for (file, error) in [
        (whole[..whole.len() - 10].to_owned(), MapError::DamagedTiled),
        (json[..json.len() - 10].to_owned(), MapError::DamagedTiled),
        (tmx(&csv_layer("a", "1,1,1")), MapError::DamagedTiled),
        (
            tmx(&layer("a", r#"encoding="base64" compression="zlib""#, "AAAA")),
            MapError::DamagedTiled,
        ),
        (
            tmx(&layer("a", r#"encoding="base64" compression="zstd""#, "AAAA")),
            MapError::Compression("zstd".into()),
        ),
        (whole.replace("width=\"3\"", "width=\"2001\""), MapError::TooManyTiles),
        (tmx(&"<layer/>".repeat(200_001)), MapError::TooManyParts { max: 200_000 }),
        (
            tmj(&format!("\"layers\": [{}{{}}]", "{},".repeat(200_000))),
            MapError::TooManyParts { max: 200_000 },
        ),
        (tmx(""), MapError::NoTileLayer),
    ] {
        assert_eq!(TileMap::read(&file).unwrap_err(), error, "{file:.300}");
    }
}

#[test]
fn fuzzed_tiled_maps_never_panic() {
    const PIECES: [&str; 12] =
        ["", "0", "-1", "2000", "4294967295", "-2147483648", "\"", "<", "/>", ",", "[", "é"];
    let files = every_form();
    let make = |rng: &mut _| {
        let mut file = pick(rng, &files);
        let digits: Vec<_> = file
            .match_indices(|c: char| c.is_ascii_digit() || c == '<')
            .map(|(at, _)| at)
            .collect();
        let at = pick(rng, &digits);
        file.replace_range(at..=at, pick(rng, &PIECES));
        file
    };
    fuzz("Tiled maps", 2_000, make, |file| TileMap::read(file).is_ok());
}
