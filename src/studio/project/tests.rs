//! The zips in `tests/samples/zips` were written by Python's `zipfile`, with each system's habits.

use super::*;
use crate::{
    base::{math::Rng, text::Lang},
    testing::{damaged, fuzz, pick},
};
use std::io::{Cursor, Write};
use zip::{ZipArchive, ZipWriter, write::SimpleFileOptions};

const ZIPS: [&[u8]; 3] = [
    include_bytes!("../../../tests/samples/zips/windows.zip"),
    include_bytes!("../../../tests/samples/zips/macos.zip"),
    include_bytes!("../../../tests/samples/zips/github.zip"),
];
const STORED: &str = include_str!("../../../tests/samples/project-1.json");

pub fn project(files: &[(&str, &str)]) -> Project {
    Project::from_files("test", files.iter().copied()).unwrap()
}

fn paths(project: &Project) -> Vec<&str> {
    project.files().paths().collect()
}

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        zip.start_file(*path, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A disk whose names are spelt exactly.
pub struct Disk(pub &'static [(&'static str, &'static str)]);

impl Folder for Disk {
    fn list(&self, path: &str) -> Option<Vec<String>> {
        let start = if path.is_empty() { String::new() } else { format!("{path}/") };
        let names =
            self.0.iter().filter_map(|(file, _)| file.strip_prefix(&start)?.split('/').next());
        let names: std::collections::BTreeSet<_> = names.map(String::from).collect();
        (!names.is_empty()).then(|| names.into_iter().collect())
    }

    fn read(&self, path: &str) -> Option<Vec<u8>> {
        assert!(!path.contains("..") && !path.starts_with('/'), "{path}");
        self.0.iter().find(|(file, _)| *file == path).map(|(_, text)| text.as_bytes().to_vec())
    }
}

#[test]
fn zips_from_three_systems_give_the_same_project() {
    for bytes in ZIPS {
        assert!(Project::is_zip(bytes));
        let project = Project::from_zip("game", bytes).unwrap();
        assert_eq!(paths(&project), ["ソフト表.py", "画像/ボール.png"]);
        let source = "import pygame\n# 表示する絵\npygame.image.load(\"画像/ボール.png\")\n";
        assert_eq!(project.source(project.main()), Some(source));
    }
}

#[test]
fn a_bad_zip_is_refused_by_name() {
    let read = |files: &[(&str, &[u8])]| Project::from_zip("", &zip(files)).unwrap_err();
    for path in ["../evil.py", "a/../../evil.py", "/etc/evil.py", "C:\\evil.py", "..\\evil.py"] {
        assert_eq!(read(&[(path, b"")]), ProjectError::OutsidePath { path: path.into() });
    }
    assert_eq!(read(&[("a.txt", b"")]), ProjectError::NoSource);
    assert_eq!(
        read(&[("a", b""), ("a/b.py", b"")]),
        ProjectError::PathTaken { path: "a/b.py".into() }
    );
    let message = read(&[("long.py", &[b'#'; 500_001])]).message(Lang::En);
    assert!(message.contains("long.py") && message.contains("500 kB"), "{message}");
    assert_eq!(Project::from_zip("", &ZIPS[0][..200]), Err(ProjectError::ZipDamaged));
}

#[test]
fn a_change_that_passes_a_limit_changes_nothing() {
    let mut project = project(&[("main.py", "x = 1\n")]);
    project.insert("big.wav", &vec![0; MAX_BYTES - 6]).unwrap();
    let before = project.clone();
    assert_eq!(project.insert("a", b"a"), Err(ProjectError::TooLarge { path: "a".into() }));
    assert_eq!(project.remove("main.py"), Err(ProjectError::NoSource));
    assert_eq!(project.rename("main.py", "main.txt"), Err(ProjectError::NoSource));
    assert!(project.rename("big.wav", "main.py").is_err() && project == before);
    for number in 2..MAX_FILES {
        project.insert(&number.to_string(), b"").unwrap();
    }
    assert_eq!(project.insert("more", b""), Err(ProjectError::TooManyFiles));
    assert_eq!(project.rename("main.py", "src\\game.py").as_deref(), Ok("src/game.py"));
    assert_eq!(project.main(), "src/game.py");
}

#[test]
fn the_main_file_is_the_one_that_a_person_would_run() {
    let window = "import pygame\npygame.display.set_mode((1, 1))\n";
    let longer = &format!("{window}# The finished game\n");
    for files in [
        &[("main.py", "import a\n"), ("a.py", window)][..],
        &[("pong.py", "import ball\n"), ("ball.py", longer), ("setup.py", longer)],
        &[
            ("pong.py", window),
            ("notes.py", "print('a long note with no window in it at all, none')"),
        ],
        &[("src/main.py", window), ("src/other.py", longer), ("tool.py", "print(1)")],
        &[("step2.py", longer), ("step1.py", window), ("old/step3.py", longer)],
        &[("run.py", "from game.loop import go\n"), ("game/loop.py", window)],
    ] {
        assert_eq!(project(files).main(), files[0].0);
    }
}

#[test]
fn a_path_is_found_as_its_author_wrote_it() {
    let project =
        project(&[("src/main.py", ""), ("src/a.png", ""), ("Images/B.PNG", ""), ("a.png", "")]);
    for (asked, found) in [
        ("a.png", Some("src/a.png")),
        (".\\A.png", Some("src/a.png")),
        ("../a.png", Some("a.png")),
        ("/a.png", Some("a.png")),
        ("src/a.png", Some("src/a.png")),
        ("images\\b.png", Some("Images/B.PNG")),
        ("/src/../images//b.png", Some("Images/B.PNG")),
        ("C:\\Users\\me\\game\\Images\\B.PNG", Some("Images/B.PNG")),
        ("Images/a.png", None),
        ("/etc/passwd", None),
        ("", None),
    ] {
        assert_eq!(project.find(asked), found, "{asked}");
    }
}

#[test]
fn a_lone_file_takes_only_what_it_names() {
    let disk = Disk(&[
        ("Img/Ship.png", ""),
        ("Img/late1.png", ""),
        ("diary.txt", ""),
        (".secret/key.txt", ""),
        ("other.py", ""),
        ("parts/__init__.py", "from . import boss\n"),
        ("parts/boss.py", "open('level.txt')\n"),
        ("level.txt", ""),
    ]);
    let source = br#"import os, parts
load("img\\ship.png"), load("gone.wav"), open(".secret/key.txt"), open("../diary.csv") # "diary.txt"
load(f"img/late{n}.png")"#;
    let mut project = Project::from_lone_file("a.py", source, &disk).unwrap();
    assert_eq!(
        paths(&project),
        ["Img/Ship.png", "a.py", "level.txt", "parts/__init__.py", "parts/boss.py"]
    );
    assert_eq!(project.missing_files(), ["gone.wav"]);
    project.fetch("/img/late1.png", &disk).unwrap();
    assert_eq!(project.find("img/late1.png"), Some("Img/late1.png"));

    let disk = Disk(&[("images/alien.png", ""), ("images/other.png", ""), ("sounds/eep.wav", "")]);
    let source = b"alien = Actor('alien')\ndef draw():\n    sounds.eep.play()\n";
    let project = Project::from_lone_file("a.py", source, &disk).unwrap();
    assert_eq!(paths(&project), ["a.py", "images/alien.png", "sounds/eep.wav"]);
}

#[test]
fn pygame_zero_is_recognised_without_an_import() {
    for (source, expected) in [
        ("def draw():\n    screen.fill('red')\n", true),
        ("import pygame\nWIDTH = HEIGHT = 9\ndef update(): pass\n", true),
        ("WIDTH = 300\nHEIGHT = 300\n", true),
        ("import pgzrun\ndef draw():\n    screen.clear()\npgzrun.go()\n", false),
        (
            "import pygame\nscreen = pygame.display.set_mode()\ndef draw():\n    screen.fill(0)\n",
            false,
        ),
        ("WIDTH = HEIGHT = 3\ndef draw():\n    print('#' * WIDTH)\ndraw()\n", false),
        ("class A:\n    def draw(self):\n        screen.fill(0)\n", false),
        ("print('def draw(): screen.fill')\n", false),
    ] {
        assert_eq!(Mentions::of(source).needs_pgzrun(), expected, "{source}");
    }
}

#[test]
fn a_download_opens_again_from_the_source_that_it_started_from() {
    let paths = ["cat.py", "cat_2.py", "main.py", "old/cat.py"];
    for main in paths {
        let mut project = project(&paths.map(|path| (path, "print(1)\n")));
        project.set_main(main).unwrap();
        assert_eq!(Project::from_zip("out", &project.to_zip(Lang::Ja)).unwrap().main(), main);
    }
}

#[test]
fn a_download_says_how_to_run_it_and_opens_again() {
    let source = "# -*- coding: shift_jis -*-\ndef draw():\n    screen.clear()\n";
    let mut project = project(&[("src/a.py", source), ("b.png", "b")]);
    project.name = "../my: game".into();
    let bytes = project.to_zip(Lang::En);
    let mut archive = ZipArchive::new(Cursor::new(&bytes)).unwrap();
    let note =
        std::io::read_to_string(archive.by_name("_my_ game/HOW-TO-RUN.txt").unwrap()).unwrap();
    assert!(
        note.contains("--no-deps pgzero\n    cd \"src\"\n    python -m pgzero \"a.py\""),
        "{note}"
    );
    let again = Project::from_zip("", &bytes).unwrap();
    assert_eq!(paths(&again), paths(&project));
    assert_eq!(
        again.source("src/a.py"),
        Some("# coding: utf-8\ndef draw():\n    screen.clear()\n")
    );
}

#[test]
fn the_frozen_sample_opens_whole() {
    assert!(Project::is_stored(STORED) && !Project::is_stored("{\"format\":\"ugoki-work\""));
    let project = Project::read(STORED).unwrap();
    assert_eq!((project.name.as_str(), project.main()), ("ボール", "src/main.py"));
    assert_eq!(**project.files().get("images/ball.png").unwrap(), *b"\x89PNG\0\x01");
    assert_eq!(**project.written.get("src/score.txt").unwrap(), *b"120");
    assert_eq!(project.write(), STORED.trim_end());
    assert_eq!(Project::read(&STORED.replace(":1,", ":3,")), Err(ProjectError::Newer));
    assert_eq!(Project::read(&STORED[..100]), Err(ProjectError::Damaged));
}

fn is_usable(read: Result<Project>) -> bool {
    let project = match read {
        Ok(project) => project,
        Err(error) => {
            assert!(Lang::ALL.iter().all(|lang| error.message(*lang).len() < 600));
            return false;
        }
    };
    assert_eq!(Project::read(&project.write()).as_ref(), Ok(&project));
    assert!(project.source(project.main()).is_some() && Project::is_zip(&project.to_zip(Lang::Ja)));
    assert!(project.files().paths().all(|path| path.split('/').all(|name| name != "..")));
    true
}

#[test]
fn fuzzed_projects_are_refused_or_usable() {
    let make = |rng: &mut Rng| {
        let original = pick(rng, &ZIPS);
        damaged(rng, original)
    };
    fuzz("zips", 300, make, |bytes| is_usable(Project::from_zip("a", bytes)));
    let make =
        |rng: &mut Rng| String::from_utf8_lossy(&damaged(rng, STORED.as_bytes())).into_owned();
    fuzz("stored projects", 300, make, |text| is_usable(Project::read(text)));
}

/// Links that people have sent name these files, so none of them may be redrawn or removed.
#[test]
fn the_frozen_sample_of_a_link_finds_each_starters_file() {
    let stored = include_str!("../../../tests/samples/project-2.json");
    let project = Project::read(stored).unwrap();
    assert_eq!((project.name.as_str(), project.author.as_str()), ("見本", "あき"));
    let bird = include_bytes!("../../../assets/starters/bird/images/bird.png");
    assert_eq!(**project.files().get("bird/images/bird.png").unwrap(), *bird);
    assert_eq!(project.write_briefly(), stored.trim_end());

    let whole = project.write();
    assert!(whole.contains("\"version\":1,") && !whole.contains("built_in"));
    assert_eq!(Project::read(&whole).as_ref(), Ok(&project));
    let unknown = stored.replacen("\"built_in\":\"", "\"built_in\":\"0", 1);
    assert_eq!(Project::read(&unknown), Err(ProjectError::Newer));
}
