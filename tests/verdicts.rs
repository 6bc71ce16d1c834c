//! The kinds of verdict, and "I meant it", on the command line and in the window.

use crate::{
    program::{output, ugoki},
    saving::{leave, visit},
    window::Window,
};
use egui::Key;
use std::fs;
use tempfile::NamedTempFile;

const BOXES: &str = include_str!("../lessons/boxes/rule.py");
const MODULO: &str = "def steer(heading, bearing, rate):
    turn = (bearing - heading + 180) % 360 - 180
    return turn, min(rate, max(-rate, turn))
";
const LANDS: &str = "import math
def step(x, y, target_x, target_y, theta, speed, zone):
    if math.hypot(target_x - x, target_y - y) <= speed:
        return target_x, target_y
    return x + speed * math.cos(theta), y + speed * math.sin(theta)
";
const DEGREES: &str = "import math
def direction(x, y, target_x, target_y):
    return math.degrees(math.atan2(target_y - y, target_x - x))
";

fn file(source: &str) -> NamedTempFile {
    let file = NamedTempFile::new().unwrap();
    fs::write(&file, source).unwrap();
    file
}

/// The exit code and the output.
fn run(args: &[&str]) -> (i32, String) {
    let done = ugoki().args(args).output().unwrap();
    (done.status.code().unwrap(), String::from_utf8(done.stdout).unwrap())
}

fn check(lesson: &str, source: &str, lang: &str) -> (i32, String) {
    run(&["check", lesson, file(source).path().to_str().unwrap(), "--lang", lang])
}

fn at_code(args: &str, source: &str) -> Window {
    let mut window = Window::open(args);
    window.click("Code");
    window.write_code(source);
    window
}

/// Boxes that hit from 80 pixels further away.
fn generous() -> String {
    BOXES.replace("px + pw", "px + pw + 80")
}

#[test]
fn only_an_arbitrary_choice_exits_0_and_only_a_bug_is_called_wrong() {
    for (lang, remark, convention, wrong) in [
        ("en", "only when the target is exactly behind", "This code returns degrees.", "Wrong"),
        ("ja", "ちょうど真後ろにあるときだけ", "角度を度で返しています。", "まちがい"),
    ] {
        let (code, said) = check("turning", MODULO, lang);
        assert!(code == 0 && said.contains(remark), "{said}");
        let (code, said) = check("direction", DEGREES, lang);
        assert!(code == 1 && said.contains(convention) && !said.contains(wrong), "{said}");
        let (code, said) = check("boxes", &generous(), lang);
        assert!(code == 1 && said.starts_with(wrong), "{said}");
    }
}

#[test]
fn a_distance_that_is_cut_to_a_whole_number_is_caught() {
    let source = "def hit(x1, y1, r1, x2, y2, r2):
    return int(((x2 - x1) ** 2 + (y2 - y1) ** 2) ** 0.5) < r1 + r2";
    let (code, said) = check("circles", source, "en");
    // The centres are 10.75 apart and the reach is 10.5, but 10 is less than that.
    assert!(
        code == 1 && said.contains("`hit(300, 200, 6, 310.75, 200, 4.5)` gives `True`"),
        "{said}"
    );
}

#[test]
fn the_rule_under_another_switch_exits_1_with_a_command_that_passes() {
    let lands = file(LANDS);
    let (code, said) = run(&["check", "step", lands.path().to_str().unwrap()]);
    assert!(code == 1 && said.contains("This is the rule with `arrive=snap`."), "{said}");
    let command = said.lines().find_map(|line| line.strip_prefix("  ugoki check ")).unwrap();
    let args: Vec<_> = ["check"].into_iter().chain(command.split(' ')).collect();
    assert_eq!(run(&args).0, 0);
}

#[test]
fn a_button_sets_the_switch_unless_that_is_locked() {
    let mut window = at_code("open step --step 1", LANDS);
    window.click("Switch to arrive=snap");
    window.assert_says("With arrive=snap: Right");
    assert_eq!(window.code(), LANDS);

    let link = output(&["link", "step", "--lock", "arrive"]);
    let window = at_code(&format!("open {}", link.trim()), LANDS);
    window.assert_says("This is the rule with arrive=snap.");
    assert!(window.painted("Switch to").is_empty());
}

#[test]
fn a_task_passes_with_a_remark_and_offers_no_way_round_its_check() {
    let mut window = Window::open("open boxes");
    window.click("Practice");
    window.click("Task 11, From nothing: not tried");
    window.write_code(&format!("# I meant it\n{}", BOXES.replace(" < ", " <= ")));
    window.click("Check");
    window.assert_says("This code counts touching as a hit");
    assert!(window.painted("Switch to").is_empty() && window.painted("Compare again").is_empty());
    window.write_code(
        "def hit(px, py, pw, ph, ex, ey, ew, eh):
    return max(px, ex) < min(px + pw, ex + ew) and max(py, ey) < min(py + ph, ey + eh)",
    );
    window.click("Check");
    window.assert_says("only when a box has no width or no height, where either answer will do");
}

#[test]
fn meaning_it_silences_the_check_and_the_ghost_until_it_is_undone() {
    let is_compared = |window: &Window| {
        let signs = ["should give", "The lesson’s rule gives", "“hit”, but should miss"];
        let shown = signs.map(|words| {
            window.texts().concat().contains(words) || !window.painted(words).is_empty()
        });
        assert!(shown == [true; 3] || shown == [false; 3], "{shown:?}");
        shown[0]
    };
    // The player's right side is at 205, and the enemy's left side at 250.
    let mut window = at_code("open boxes --set px=130", &generous());
    assert!(is_compared(&window));
    window.click("I meant it");
    assert!(!is_compared(&window));
    assert_eq!(window.code(), format!("# I meant it\n{}", generous()));
    assert_eq!(window.painted("this code says “hit”").len(), 1);
    window.click("Undo in the code");
    assert!(is_compared(&window));
    window.click("I meant it");
    window.click("Compare again");
    assert!(is_compared(&window) && window.code() == generous());
}

#[test]
fn meaning_it_outlives_the_visit_and_travels_in_a_link() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = visit("open boxes --step 9", folder.path());
    window.click("Code");
    window.write_code(&generous());
    window.click("I meant it");
    leave(window);

    let mut window = visit("open boxes --step 9", folder.path());
    window.click("Code");
    window.assert_says("This code is meant to differ");
    window.press(Key::Escape);
    window.click("Share");
    let link = window.texts().into_iter().find(|text| text.contains("UGOKI1-")).unwrap();
    let mut friend = Window::open("open jump");
    friend.paste(&link);
    friend.assert_says("This code is meant to differ");
}

#[test]
fn the_marker_takes_the_ghost_from_a_figure_but_does_not_move_check() {
    let marked = format!("# わざとです\n{DEGREES}");
    assert_eq!(check("direction", &marked, "en").0, 1);
    let names_the_rule = |source: &str| {
        let (rule, folder) = (file(source), tempfile::tempdir().unwrap());
        let picture = folder.path().join("a.svg");
        let [rule, out] = [rule.path(), &picture].map(|path| path.to_str().unwrap());
        output(&["figure", "direction", "--rule", rule, "-o", out]);
        fs::read_to_string(&picture).unwrap().contains("lesson’s rule")
    };
    assert!(names_the_rule(DEGREES) && !names_the_rule(&marked));
}
