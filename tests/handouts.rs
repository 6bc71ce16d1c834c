//! `ugoki figure` and `ugoki worksheet`.

use crate::program::{error_message, output};
use std::{collections::BTreeSet, fs};

fn written(name: &str, args: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    let mut args: Vec<_> = args.split(' ').collect();
    args.extend(["-o", path.to_str().unwrap()]);
    output(&args);
    fs::read(path).unwrap()
}

fn text(name: &str, args: &str) -> String {
    String::from_utf8(written(name, args)).unwrap()
}

#[test]
fn a_figure_needs_no_font_and_shows_the_frame_that_was_asked_for() {
    let svg = text("a.SVG", "figure jump --set up_speed=7 --at 1:jump --frames 9 --lang ja");
    let tree = roxmltree::Document::parse(&svg).unwrap();
    assert!(!svg.contains("<text") && !svg.contains("class="));
    let outline = |words: &str| {
        let path = tree.descendants().find(|node| {
            node.has_tag_name("path")
                && node.attribute("aria-label").is_some_and(|label| label.contains(words))
        });
        path.expect(words).attribute("d").unwrap().matches('M').count()
    };
    assert!(outline("height = 63") >= 9 && outline("フレーム") > 20);
}

#[test]
fn a_png_has_the_figure_in_its_colours() {
    let png = written("a.png", "figure circles --set x2=300 --set y2=200 --set r2=90");
    let picture = eframe::icon_data::from_png_bytes(&png).unwrap();
    assert_eq!((picture.width, picture.height), (1860, 1560));
    let count = |color: [u8; 4]| picture.rgba.chunks(4).filter(|pixel| *pixel == color).count();
    // White paper, and the magenta outlines of a hit.
    assert!(count([255; 4]) > 1_000_000 && count([0xD6, 0x19, 0x7F, 255]) > 20_000);
}

#[test]
fn worksheets_differ_by_version_repeat_by_seed_and_have_a_right_key() {
    let sheets = text("a.html", "worksheet circles --versions 50 --seed 7");
    let (tasks, key) = sheets.split_once("<article class=\"key\">").unwrap();
    let (versions, keys): (Vec<_>, Vec<_>) =
        (tasks.split("<ol>").skip(1).collect(), key.split("<ol>").skip(1).collect());
    let questions = |version: &&str| version.split("</ol>").next().unwrap().to_owned();
    assert_eq!(
        (versions.iter().map(questions).collect::<BTreeSet<_>>().len(), keys.len()),
        (50, 50)
    );
    for (version, key) in versions.iter().zip(keys) {
        let asked =
            version.split("The centre is at ").nth(1).unwrap().split(". What").next().unwrap();
        let numbers: Vec<f64> = asked
            .split(|c: char| !c.is_ascii_digit())
            .filter_map(|word| word.parse().ok())
            .collect();
        let distance = (numbers[2] - numbers[0]).hypot(numbers[3] - numbers[1]);
        assert!(key.starts_with(&format!("<li><strong>{distance} px</strong>")), "{asked}");
        assert!(!version.contains("HIT") && !version.contains("Right answer"));
    }
    let first = |page: &str| page.split("<article").nth(1).unwrap().to_owned();
    let alone = |seed| first(&text("b.html", &format!("worksheet circles --seed {seed}")));
    assert_eq!(first(&sheets), alone(7));
    assert_ne!(first(&sheets), alone(8).replace("set 8", "set 7"));
    for lesson in output(&["list"]).lines().map(|line| line.split(' ').next().unwrap()) {
        assert!(text("c.html", &format!("worksheet {lesson} --lang ja")).contains("解答"));
    }
}

#[test]
fn bad_requests_are_refused_and_a_failed_save_leaves_the_old_file() {
    assert!(error_message(&["figure", "jump", "-o", "a.jpg"]).contains(".svg or .png"));
    assert!(
        error_message(&["worksheet", "jump", "--versions", "51", "-o", "a.html"])
            .contains("from 1 to 50")
    );
    assert!(error_message(&["figure", "-o", "a.svg"]).contains("Name a lesson"));
}

#[cfg(unix)]
#[test]
fn a_save_that_fails_leaves_the_old_file_whole_and_nothing_beside_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.svg");
    fs::write(&path, "old").unwrap();
    // The shell lets no file grow past one block, as a disk that fills up would.
    let script = r#"trap '' XFSZ; ulimit -f 1; exec "$0" figure jump -o "$1""#;
    let mut shell = std::process::Command::new("sh");
    let failed = shell.args(["-c", script, env!("CARGO_BIN_EXE_ugoki")]).arg(&path).output();
    assert_eq!(failed.unwrap().status.code(), Some(1));
    assert_eq!(fs::read_to_string(&path).unwrap(), "old");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_figure_is_drawn_however_far_away_code_puts_things() {
    let folder = tempfile::tempdir().unwrap();
    let [rule, png] =
        ["rule.py", "a.png"].map(|name| folder.path().join(name).display().to_string());
    for (lesson, function) in [
        ("scroll", "def scroll(player, size, view, world):\n    return -FAR, -FAR"),
        ("step", "def step(x, y, target_x, target_y, theta, speed, zone):\n    return FAR, -FAR"),
    ] {
        for far in ["2e4", "1e9"] {
            fs::write(&rule, function.replace("FAR", far)).unwrap();
            output(&["figure", lesson, "--rule", &rule, "--frames", "2", "-o", &png]);
            assert_eq!(image::image_dimensions(&png).unwrap(), (3 * 620, 3 * 520));
        }
    }
}

#[test]
fn a_figure_of_code_that_fails_is_refused_as_its_trace_is() {
    let folder = tempfile::tempdir().unwrap();
    let [rule, svg] =
        ["rule.py", "a.svg"].map(|name| folder.path().join(name).display().to_string());
    let heading = "def jump(phase, height, pressed, max_height, up_speed, down_speed, ceiling):";
    fs::write(&rule, format!("{heading}\n    return phase, 1 / 0\n")).unwrap();
    let run = ["jump", "--rule", &rule, "--at", "1:jump", "--frames", "10"];
    let said = error_message(&[&["figure"], &run[..], &["-o", &svg]].concat());
    assert!(said.contains("1 / 0") && !fs::exists(&svg).unwrap(), "{said}");
    assert_eq!(said, error_message(&[&["trace"], &run[..]].concat()));
}
