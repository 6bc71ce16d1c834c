//! `ugoki code`, `ugoki check` and `--rule`.

use crate::program::{error_message, output, sample, trace, ugoki};
use std::fs;
use tempfile::NamedTempFile;

fn file(bytes: impl AsRef<[u8]>) -> NamedTempFile {
    let file = NamedTempFile::new().unwrap();
    fs::write(&file, bytes).unwrap();
    file
}

fn path(file: &NamedTempFile) -> &str {
    file.path().to_str().unwrap()
}

fn check(lesson: &str, source: impl AsRef<[u8]>, more: &[&str]) -> (i32, String) {
    let done = ugoki().args(["check", lesson, path(&file(source))]).args(more).output().unwrap();
    (done.status.code().unwrap(), String::from_utf8([done.stdout, done.stderr].concat()).unwrap())
}

const SQUARES: &str =
    "def hit(a, b, r, c, d, s):\n    return (a - c) ** 2 + (b - d) ** 2 <= (r + s) ** 2\n";

#[test]
fn check_exits_by_what_the_code_does_under_the_switches() {
    assert_eq!(check("circles", SQUARES, &["--set", "compare=le"]).0, 0);
    let (code, said) = check("circles", SQUARES, &[]);
    assert!(
        code == 1
            && said.contains("`hit(300, 200, 100, 450, 200, 50)` gives `True`")
            && said.contains("the rule with `compare=le`"),
        "{said}"
    );
    let (code, said) = check("circles", SQUARES.replace("<=", "=<"), &["--lang", "ja"]);
    assert!(code == 2 && said.contains("`<=`") && said.contains("行"), "{said}");
    for never_runs in ["return a / 0 < 1", "while True: pass", "a < c", "return open('x')"] {
        assert_eq!(
            check("circles", format!("def hit(a, b, r, c, d, s):\n    {never_runs}"), &[]).0,
            2,
            "{never_runs}"
        );
    }
    assert!(check("circles", "#".repeat(64_001), &[]).1.contains("64 kB"));
    assert!(error_message(&["check", "circles"]).contains("Name the Python file"));
    assert!(error_message(&["check", "circles", "nowhere.py"]).contains("nowhere.py"));
}

#[test]
fn any_python_is_checked_and_what_cannot_be_translated_has_its_line() {
    let rule = |body: &str| {
        format!(
            "import math, random\ndef hit(x1, y1, r1, x2, y2, r2):\n    {body}\n    return d < r1 + r2\n"
        )
    };
    assert_eq!(check("circles", rule("d = math.dist([x1, y1], [x2, y2])"), &[]).0, 0);
    let printing = rule("d = math.hypot(x2 - x1, y2 - y1)\n    print(f'd = {d}')");
    assert_eq!(check("circles", &printing, &[]).0, 0);
    let printing = file(printing);
    let code = ["code", "circles", "--rule", path(&printing)];
    assert!(output(&[&code[..], &["--program", "pygame"]].concat()).contains("f'd = {d}'"));
    for form in [["--as", "kyotsu"], ["--program", "html"]] {
        assert!(error_message(&[&code[..], &form].concat()).contains("Line 4"));
    }
}

#[test]
fn the_command_that_a_failed_check_prints_shows_the_failure() {
    let mistake = format!("{}/lessons/jump/mistakes/floor.py", env!("CARGO_MANIFEST_DIR"));
    let said =
        String::from_utf8(ugoki().args(["check", "jump", &mistake]).output().unwrap().stdout)
            .unwrap();
    let options = said.rsplit_once(" --set wait=0 ").unwrap().1.split_whitespace();
    let args: Vec<_> = ["trace", "jump", "--rule", &mistake].into_iter().chain(options).collect();
    // From 190, 28 falls of 7 end at −6. The first is in frame 19.
    assert!(output(&args).ends_with("\n46,down,-6,300\n"));
}

#[test]
fn a_file_as_editors_save_it_reads_like_a_clean_one() {
    let clean = "# 当たり判定\ndef hit(x1, y1, r1, x2, y2, r2):\n    距離 = ((x1 - x2) ** 2 + (y1 - y2) ** 2) ** 0.5\n    return 距離 < r1 + r2\n";
    let utf16: Vec<u8> =
        format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for saved in [
        format!("\u{feff}{}", clean.replace('\n', "\r\n")).into_bytes(),
        clean.replace("    ", "\t").trim_end().into(),
        encoding_rs::SHIFT_JIS.encode(clean).0.into_owned(),
        format!("{clean}\nif __name__ == \"__main__\":\n    print(hit(0, 0, 1, 1, 1, 1))\n").into(),
        utf16,
    ] {
        assert_eq!(check("circles", &saved, &[]).0, 0, "{}", check("circles", &saved, &[]).1);
    }
}

#[test]
fn a_trace_obeys_the_code_mistakes_included() {
    let cut = file(
        "import math\ndef step(x, y, tx, ty, theta, speed, zone):\n    return int(x + speed * math.cos(theta)), y\n",
    );
    for (angle, end) in [(0, 120.0), (180, 70.0)] {
        let run = trace(
            "step",
            &format!("x=100 speed=2.5 aim=angle angle={angle}"),
            &["--rule", path(&cut)],
        );
        assert_eq!(run.at(10, "x"), end);
    }
    let fails = file("def hit(x1, y1, r1, x2, y2, r2):\n    return 1 / (x2 - 5) < 0\n");
    let said = error_message(&[
        "trace",
        "circles",
        "--rule",
        path(&fails),
        "--set",
        "x2=0",
        "--set",
        "vx2=1",
    ]);
    assert!(
        said.contains("In frame 5") && said.contains("Line 2") && said.contains("zero"),
        "{said}"
    );
}

#[test]
fn code_follows_the_switches_the_edits_and_the_sliders() {
    assert_eq!(output(&["code", "boxes"]), include_str!("../lessons/boxes/rule.py"));
    let stripe =
        output(&["code", "boxes", "--set", "axes=x", "--set", "touching=hit", "--as", "kyotsu"]);
    assert!(
        stripe.contains("px <= ex + ew")
            && stripe.contains("もし hit_x ならば:")
            && !stripe.contains("hit_y")
    );
    let own = file(format!("# </script><b>\n{SQUARES}"));
    let page =
        output(&["code", "circles", "--rule", path(&own), "--set", "r1=77.5", "--program", "html"]);
    assert!(
        page.contains("let r1 = 77.5;")
            && page.contains("<= (r + s) ** 2")
            && page.matches("</script").count() == 1
    );
    assert!(error_message(&["code", "boxes", "--as", "java"]).contains("javascript"));
    assert!(
        error_message(&["code", "boxes", "--as", "kyotsu", "--program", "html"])
            .contains("--program html")
    );
}

#[test]
fn code_travels_in_a_link_and_the_frozen_scene_with_code_opens_whole() {
    let scene = sample("scene-1-code.txt");
    let link = output(&["link", &scene]);
    for source in [&scene, link.trim()] {
        assert!(output(&["code", source]).starts_with("# x だけ\ndef hit("));
        // It tests x alone, so it hits from far above.
        assert!(trace(source, "py=-500", &[]).is_hit());
    }
}
