//! Each stated limit at ten times its size. They are ignored because they write files of hundreds of
//! megabytes; `scripts/stress.sh limits` runs each one under a cap on memory and time.

use crate::{
    making::png_heading,
    program::{error_message, output, ugoki},
    saving::visit,
    window::Window,
};
use data_encoding::BASE32_NOPAD;
use egui::Key;
use std::{
    fs::{self, File},
    io::{BufWriter, Write},
};
use tempfile::TempDir;

const MB: usize = 1_000_000;
const SCENE: &str = "ugoki-scene: 1\nlesson: jump\n";
const PAGE: &str = "## A step\n\n<!--\nlesson: jump\n-->\n\n";

struct Files(TempDir);

impl Files {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// The path of a file that has `middle` in it `times` over, which is never all in memory.
    fn with(
        &self,
        name: &str,
        start: impl AsRef<[u8]>,
        (middle, times): (&str, usize),
        end: &str,
    ) -> String {
        let path = self.0.path().join(name);
        let mut file = BufWriter::new(File::create(&path).unwrap());
        file.write_all(start.as_ref()).unwrap();
        (0..times).for_each(|_| file.write_all(middle.as_bytes()).unwrap());
        file.write_all(end.as_bytes()).unwrap();
        path.display().to_string()
    }
}

#[track_caller]
fn assert_refused(args: &[&str], cause: &str) {
    let message = error_message(args);
    assert!(
        message.contains(cause) && message.len() < 1_000,
        "{cause:?} is not in {message:.1000}"
    );
}

/// As `docs/pages-and-scenes.md` describes a code.
pub fn packed(text: &str) -> String {
    let deflated = miniz_oxide::deflate::compress_to_vec(text.as_bytes(), 1);
    let letters =
        BASE32_NOPAD.encode(&[&crc32fast::hash(&deflated).to_be_bytes(), &deflated[..]].concat());
    format!("UGOKI1-{}-{letters}", letters.len())
}

#[test]
#[ignore = "run by scripts/stress.sh"]
fn scenes() {
    let (files, kilobyte) = (Files::new(), format!("#{}\n", "x".repeat(998)));
    for (start, middle, cause) in [
        ("", (kilobyte.as_str(), 160_000), "16 MB"),
        ("set:", (" wait=1", 10_000), "1000 values"),
        ("at:", (" 1:jump", 10_000), "1000 values"),
        ("frame: 36000", ("", 0), "3600"),
        ("note:\n| ", ("あ", 50_000), "5000 characters"),
        ("code:\n", ("| x = 12345\n", 64_000), "64 kB"),
    ] {
        assert_refused(
            &["trace", &files.with("scene.txt", [SCENE, start].concat(), middle, "\nend\n")],
            cause,
        );
    }
    let bomb = packed(&[SCENE, &kilobyte.repeat(160_000), "end\n"].concat());
    assert_refused(&["trace", &files.with("link.txt", bomb, ("", 0), "")], "16 MB");
}

#[test]
#[ignore = "run by scripts/stress.sh"]
fn pages() {
    let files = Files::new();
    for (middle, cause) in [
        (("Ten bytes.", MB), "1 MB"),
        (("## More\n\n", 2_000), "200 steps"),
        (("Ten bytes.", 30_000), "30 kB"),
    ] {
        assert_refused(&["link", &files.with("page.md", PAGE, middle, "")], cause);
    }
    let bomb = packed(&[PAGE, &"Ten bytes.".repeat(MB)].concat());
    assert_refused(&["link", &files.with("link.txt", bomb, ("", 0), "")], "1 MB");

    // Ten times what the glossary marks up is a page that opens.
    let step = format!("## More\n\n{}\n\n", "A radian. ".repeat(2_900));
    let mut window =
        Window::open(&format!("open {}", files.with("long.md", PAGE, (&step, 34), "")));
    window.press(Key::N);
    window.assert_says("A radian.");
}

#[test]
#[ignore = "run by scripts/stress.sh"]
fn assignments_and_hand_ins() {
    let (files, head) = (Files::new(), "ugoki-assignment = 1\nid = \"a\"\n");
    for (middle, cause) in
        [(("[[item]]\n", 2_000), "200 items"), (("# 8 bytes\n", 16 * MB), "16 MB")]
    {
        assert_refused(&["link", &files.with("a.txt", head, middle, "")], cause);
    }
    let start = r#"{"format":"ugoki-hand-in","version":1,"assignment":"a""#;
    let code = packed(&format!("{start}}}")) + "\n";
    let bomb = packed(&[start, &" ".repeat(160 * MB), "}"].concat());
    for (middle, cause) in
        [((&*code, 50_000), "5000"), ((&*bomb, 1), "16 MB"), ((&" ".repeat(1_000), MB), "100 MB")]
    {
        assert_refused(&["class", &files.with("codes.txt", "", middle, "")], cause);
    }
}

#[test]
#[ignore = "run by scripts/stress.sh"]
fn links_and_qr_codes() {
    // Tiles in no pattern do not pack.
    let tile =
        |at: u32| if crc32fast::hash((at * 7).to_string().as_bytes()) % 7 < 3 { 'B' } else { '.' };
    let row = |row: u32| (0..700).map(move |column| tile(row * 700 + column)).chain(['\n']);
    let (files, map) = (Files::new(), (0..600).flat_map(row).collect::<String>());
    let map = files.with("noise.map", map, ("", 0), "");
    assert_refused(&["link", "scroll", "--map", &map], "too large for a link");

    let mut window = Window::open(&format!("open scroll --map {map}"));
    window.click("Share");
    window.assert_says("too large for a link or a QR code");
}

#[test]
#[ignore = "run by scripts/stress.sh"]
fn the_command_line() {
    let (files, long) = (Files::new(), format!("wait={}", "0".repeat(4_000)));
    let out = files.with("out.svg", "kept", ("", 0), "");
    assert_refused(&["trace", "jump", "--set", &long], "wait cannot be");
    assert_refused(&["trace", "jump", "--frames", "10000000"], "to 1000000");
    assert_refused(&["figure", "jump", "--frames", "360000", "-o", &out], "to 36000");
    assert_refused(&["worksheet", "jump", "--versions", "500", "-o", &out], "to 50");
    assert_refused(&["--size", "81920x81920"], "to 8192");
    assert_refused(&["link", "jump", "--note", &"x".repeat(50_000)], "5000 characters");
    assert_eq!(fs::read_to_string(out).unwrap(), "kept");
}

#[test]
#[ignore = "run by scripts/stress.sh"]
fn maps() {
    let (files, row) = (Files::new(), format!("{}\n", "B".repeat(999)));
    for (middle, cause) in [
        (("B", 20_000), "2000 × 2000"),
        (("B\n", 20_000), "2000 × 2000"),
        ((row.as_str(), 160_000), "16 MB"),
    ] {
        assert_refused(
            &["trace", "scroll", "--map", &files.with("huge.map", "", middle, "")],
            cause,
        );
    }
}

#[test]
#[ignore = "run by scripts/stress.sh"]
fn code() {
    let indented: String =
        (4..600).map(|depth| format!("if r1:\n{}", " ".repeat(depth + 1))).collect();
    let files = Files::new();
    for (body, cause) in [
        ("#".repeat(640_000), "64 kB"),
        (format!("x = {}1", "1 + ".repeat(1_500)), "too deeply nested"),
        (format!("x = {}1{}", "(".repeat(900), ")".repeat(900)), "too deeply nested"),
        (format!("x = {}1", "-".repeat(900)), "too deeply nested"),
        (format!("{}pass", &indented[..60_000]), "too deeply nested"),
        ("for n in range(1000000):\n        pass".to_owned(), "takes too long"),
        ("x = deeper(10000)".to_owned(), "gone too deep"),
        ("x = 'a' * 80_000_000".to_owned(), "memory"),
        ("x = [0] * 10_000_000".to_owned(), "memory"),
    ] {
        let source = format!(
            "def deeper(n):\n    return n and deeper(n - 1)\ndef hit(x1, y1, r1, x2, y2, r2):\n    {body}\n    return True\n"
        );
        let file = files.with("rule.py", source, ("", 0), "");
        let checked = ugoki().args(["check", "circles", &file]).output().unwrap();
        let said = String::from_utf8([checked.stdout, checked.stderr].concat()).unwrap();
        assert!(checked.status.code() == Some(2) && said.contains(cause), "{cause}: {said:.1000}");
    }
}

#[test]
#[ignore = "run by scripts/stress.sh"]
fn files_that_are_dropped_on_the_window() {
    let (files, blank, mut window) = (Files::new(), " ".repeat(1_000), Window::open("open jump"));
    for (name, start, kilobytes, cause) in [
        ("wide.png", png_heading(40_000, 25_000), 0, "100 megapixels"),
        ("heavy.png", png_heading(9, 9), 500_000, "50 MB"),
        ("progress.json", b"{\"format\"".to_vec(), 1_000_000, "100 MB"),
        ("scene.txt", SCENE.into(), 160_000, "16 MB"),
    ] {
        window.drop_file(files.with(name, start, (&blank, kilobytes), "").into());
        window.assert_says(cause);
    }
}

#[test]
#[ignore = "run by scripts/stress.sh"]
fn a_folder_of_hand_ins() {
    let (files, mut window) = (Files::new(), Window::open("open teachers"));
    for number in 0..100 {
        File::create(files.0.path().join(format!("{number}.txt")))
            .unwrap()
            .set_len(10_000_000)
            .unwrap();
    }
    window.drop_file(files.0.path().into());
    window.assert_says("100 MB");
}

#[test]
#[ignore = "run by scripts/stress.sh"]
fn saved_progress() {
    let files = Files::new();
    files.with("progress-2.json", "{", (&" ".repeat(1_000), 1_000_000), "}");
    visit("", files.0.path()).assert_says("progress.damaged-1.json");
    let kept = fs::metadata(files.0.path().join("progress.damaged-1.json")).unwrap();
    assert_eq!(kept.len(), 1_000_000_002);
}

#[test]
#[ignore = "run by scripts/stress.sh"]
fn what_is_pasted_or_typed() {
    let mut window = Window::open("open circles --step 4");
    window.paste(&"UGOKI1-9-\n".repeat(16 * MB));
    window.assert_says("16 MB");

    let before = window.value("r1");
    window.type_into("r1", &"0".repeat(4_000), Key::Enter);
    window.assert_says("r1 cannot be");
    assert_eq!(window.value("r1"), before);

    window.click("Code");
    window.write_code(&"x = 12345\n".repeat(64_000));
    window.assert_says("64 kB");
}

#[test]
#[ignore = "run by scripts/stress.sh"]
fn a_run_ten_times_as_long_as_history() {
    let rows = output(&["trace", "game", "--at", "1-360000:right", "--frames", "360000"]);
    assert_eq!(rows.lines().count(), 360_002);
}

/// A zip of `main.py` and `count` files of `size` zeros each.
fn zip_of_zeros(count: usize, size: usize) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    let options = zip::write::SimpleFileOptions::default().compression_level(Some(1));
    zip.start_file("main.py", options).unwrap();
    for number in 0..count {
        zip.start_file(format!("{number}.dat"), options).unwrap();
        std::io::copy(&mut std::io::Read::take(std::io::repeat(0), size as u64), &mut zip).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
#[ignore = "run by scripts/stress.sh"]
fn projects() {
    let (files, kilobyte) = (Files::new(), format!("#{}\n", "x".repeat(998)));
    let whole = |name, bytes: &[u8]| files.with(name, bytes, ("", 0), "");
    let bomb = zip_of_zeros(1, 200 * MB);
    // The same bomb, with headers that say that it unpacks to one byte.
    let (mut lying, size) = (bomb.clone(), (200 * MB as u32).to_le_bytes());
    while let Some(at) = lying.windows(4).position(|bytes| bytes == size) {
        lying[at..at + 4].copy_from_slice(&1_u32.to_le_bytes());
    }
    let stored = r#"{"format":"ugoki-project","version":1,"name":"","main":"a.py","files":["#;
    for (path, cause) in [
        (files.with("long.py", "", (&kilobyte, 5_000), ""), "500 kB"),
        (whole("bomb.zip", &bomb), "20 MB"),
        (whole("lying.zip", &lying), "lying.zip"),
        (whole("many.zip", &zip_of_zeros(5_000, 1)), "500 files"),
        (files.with("heavy.zip", "PK\x03\x04", (&kilobyte, 500_000), ""), "50 MB"),
        (
            files.with(
                "many.json",
                stored,
                (r#"{"path":"a","text":""},"#, 5_000),
                r#"{"path":""}]}"#,
            ),
            "500 files",
        ),
        (files.with("heavy.json", stored, (&" ".repeat(1_000), 500_000), "]}"), "50 MB"),
    ] {
        assert_refused(&["run", &path], cause);
    }

    let (heavy, crowded) = (Files::new(), Files::new());
    let lone = heavy.with("main.py", "open('big.dat')", ("", 0), "");
    heavy.with("big.dat", "", (&kilobyte, 200_000), "");
    assert_refused(&["run", heavy.0.path().to_str().unwrap()], "20 MB");
    assert_refused(&["run", &lone], "20 MB");
    for number in 0..5_000 {
        crowded.with(&format!("{number}.py"), "", ("", 0), "");
    }
    assert_refused(&["run", crowded.0.path().to_str().unwrap()], "500 files");
}

#[test]
#[ignore = "run by scripts/stress.sh"]
fn a_programs_memory() {
    let files = Files::new();
    for source in [
        "x = 'a' * 2_560_000_000",
        "x = [[0] * 100_000 for _ in range(3_200)]",
        "import pygame\nx = [pygame.Surface((4000, 4000)) for _ in range(40)]\nfor s in x: s.set_at((0, 0), 1); s.get_at((0, 0))",
    ] {
        assert_refused(&["run", &files.with("main.py", source, ("", 0), "")], "256 MB");
    }
}

#[track_caller]
fn assert_stopped(source: &str, code: i32, cause: &str) {
    let (files, mut command) = (Files::new(), ugoki());
    command.args(["run", &files.with("main.py", source, ("", 0), "")]);
    let ended = command.stdout(std::process::Stdio::null()).output().unwrap();
    let said = String::from_utf8(ended.stderr).unwrap();
    assert!(ended.status.code() == Some(code) && said.contains(cause), "{source}: {said:.1000}");
}

#[test]
#[ignore = "run by scripts/stress.sh"]
fn a_programs_calls_and_files() {
    assert_stopped("def f(n):\n    return n and f(n - 1)\nf(10_000)", 2, "RecursionError");
    assert_stopped("with open('a', 'wb') as file: file.write(b'x' * 50_000_000)", 1, "No space");
    assert_stopped("for n in range(1_000): open(str(n), 'w').close()", 1, "No space");
}

#[test]
#[ignore = "run by scripts/stress.sh"]
fn an_endless_loop() {
    let source = "while True:\n    try:\n        while True: pass\n    except: pass";
    assert_stopped(source, 2, "main.py, line 3: The frame did not end");
}

#[test]
#[ignore = "run by scripts/stress.sh"]
fn endless_output() {
    assert_stopped("line = 'x' * 1000\nwhile True: print(line)", 2, "endless loop");
}

#[test]
#[ignore = "run by scripts/stress.sh"]
fn endless_input() {
    assert_stopped("while True:\n    try: input()\n    except EOFError: pass", 2, "endless loop");
}
