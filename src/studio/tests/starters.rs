//! The starters, here and under the real libraries.

use crate::{
    base::text::Lang,
    studio::{
        headless::{Console, Format, Options, play},
        numbers::NamedNumber,
        run::{Run, Script},
        starters::Starter,
    },
};
use serde_json::Value;
use std::{fs, path::Path, process::Command};

const FRAMES: u32 = 120;
const INPUT: [&str; 7] = [
    "2:pointer=200,120",
    "4:click",
    "5-70:right",
    "20-24:space",
    "40-50:up",
    "55:space",
    "80-99:left",
];

/// Each starter, with an expression that its input changes.
const WATCHED: [(&str, &str); 7] = [
    ("blank", "y"),
    ("hits", "score"),
    ("chaser", "round(ghost.x, 6)"),
    ("breakout", "len(bricks) + round(ball.x, 6)"),
    ("shooter", "ship.x + len(shots) + round(ufos[0].x, 6)"),
    ("bird", "round(bird.y, 6)"),
    ("platformer", "hero.x + 1000 * hero.y"),
];

fn rows(starter: Starter, lang: Lang, watch: &str) -> Vec<Value> {
    let options = Options {
        frames: FRAMES,
        script: Script::parse(INPUT).unwrap(),
        watches: vec![watch.to_owned()],
        format: Some(Format::Json),
        has_xray: false,
        lang,
    };
    let (mut out, mut error) = (Vec::new(), Vec::new());
    let mut console = Console { input: &mut &[][..], out: &mut out, error: &mut error };
    play(&mut Run::new(&starter.project(lang), 0, None), &options, &mut console).unwrap();
    assert_eq!(String::from_utf8_lossy(&error), "", "{starter:?}");
    serde_json::from_slice(&out).unwrap()
}

#[test]
fn each_starter_answers_its_input_and_has_three_things_to_try() {
    let all = Starter::all();
    for (starter, (name, watch)) in all.zip(WATCHED) {
        assert_eq!((starter.0, starter.preview().is_none()), (name, name == "blank"));
        let rows = rows(starter, Lang::Ja, watch);
        assert_eq!(rows.len(), FRAMES as usize);
        assert!(rows.iter().any(|row| row[watch] != rows[0][watch]), "{name}");

        let projects = [Lang::En, Lang::Ja].map(|lang| starter.project(lang));
        let [english, japanese] = projects.each_ref().map(|each| each.source("main.py").unwrap());
        let is_comment = |line: &&str| line.trim_start().starts_with('#');
        let [(_, english_code), (comments, japanese_code)]: [(Vec<_>, Vec<_>); 2] =
            [english, japanese].map(|source| source.lines().partition(is_comment));
        assert!(english.is_ascii() && !comments.iter().any(|line| line.is_ascii()), "{name}");
        assert_eq!(english_code, japanese_code);
        assert!([english, japanese].iter().all(|source| source.contains("\n# 3. ")), "{name}");
        assert!(NamedNumber::all(english).len() >= 3, "{name}");
    }
}

#[test]
#[ignore = "needs Python with tkinter, pygame-ce and pgzero, and a display"]
fn each_starter_plays_the_same_under_its_real_library() {
    for (name, watch) in WATCHED {
        let (folder, project) = (tempfile::tempdir().unwrap(), Starter(name).project(Lang::Ja));
        for (path, bytes) in project.files().iter() {
            let file = folder.path().join(path);
            fs::create_dir_all(file.parent().unwrap()).unwrap();
            fs::write(file, bytes).unwrap();
        }
        let library = if name == "chaser" { "tkinter" } else { "pygame" };
        let tests = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/python");
        let mut python = Command::new("python3");
        python.arg(tests.join(library).join("reference")).arg(folder.path().join("main.py"));
        python.args(["--frames", &FRAMES.to_string(), "--watch", watch]);
        let ran = python.args(INPUT.iter().flat_map(|entry| ["--at", entry])).output().unwrap();
        assert!(ran.status.success(), "{name}: {}", String::from_utf8_lossy(&ran.stderr));
        let real = serde_json::Deserializer::from_slice(&ran.stdout).into_iter::<Value>();
        let real: Vec<_> = real.map(Result::unwrap).collect();
        assert_eq!(rows(Starter(name), Lang::Ja, watch), real, "{name}");
    }
}
