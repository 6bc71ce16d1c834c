//! The lessons that are a page and programs: the two built-in ones, and a teacher's folder.

use crate::{
    program::{error_message, output},
    window::Window,
};
use egui::Key;
use std::fs;
use tempfile::TempDir;

/// Each step whose task is a change to its code, with what is changed and what to.
const SOLUTIONS: [(&str, &str, &str); 17] = [
    ("python/play", "size = 40", "size = 100"),
    ("python/variables", "score = coins * price", "bonus = 50\nscore = coins * price + bonus"),
    ("python/compare", "distance < reach", "distance <= reach"),
    ("python/if", "print", "if y < 0:\n    y = 0\nprint"),
    ("python/and-or", "x > 100", "x > 100 and x < 200"),
    ("python/def", "return 0", "return w * h"),
    ("python/math", "return 0", "return math.sqrt(dx * dx + dy * dy)"),
    ("python/min-max", "    return x", "    return max(x, low)"),
    ("python/example", "return False", "return left < x < left + width"),
    ("python/loop", "    x += 5", "    x = min(x + 5, 600)"),
    ("many/play", "score = 0", "score = 10"),
    ("many/append", "print(xs)", "xs.append(550)"),
    ("many/for", "400]", "400, 550, 700]"),
    ("many/range", "range(4):\n    xs.append(40 + 150", "range(10):\n    xs.append(40 + 80"),
    ("many/nearest", "        best = i", "        if gaps[i] > gaps[best]:\n            best = i"),
    (
        "many/filter",
        "        kept.append(gap)",
        "        if gap >= 50:\n            kept.append(gap)",
    ),
    ("many/game", "range(30)", "range(100)"),
];

fn open(address: &str) -> Window {
    let (lesson, step) = address.split_once('/').unwrap();
    let mut window = Window::open(&format!("open {lesson} --step {step}"));
    window.until_it_says("Not done yet");
    window
}

#[test]
fn a_task_ticks_itself_once_the_code_is_right() {
    for (address, old, new) in SOLUTIONS {
        let mut window = open(address);
        window.0.run_steps(30);
        assert!(!window.is_ticked() && window.code().contains(old), "{address}");
        window.write_code(&window.code().replacen(old, new, 1));
        window.until(Window::is_ticked);
    }
}

#[test]
fn a_tracing_question_expects_what_its_program_prints() {
    let mut count = 0;
    for lesson in ["python", "many"] {
        let folder = format!("{}/lessons/{lesson}", env!("CARGO_MANIFEST_DIR"));
        for step in fs::read_to_string(format!("{folder}/lesson.en.md")).unwrap().split("\n## ") {
            let directive = |name| step.lines().find_map(|line: &str| line.strip_prefix(name));
            let Some(expected) = directive("expect: ") else { continue };
            let printed =
                output(&["run", &format!("{folder}/{}", directive("program: ").unwrap())]);
            assert_eq!(printed.trim(), expected, "{step}");
            count += 1;
        }
    }
    assert!(count >= 6);
}

#[test]
fn a_traced_answer_is_checked_in_any_width() {
    let mut window = open("python/change");
    window.write_in("Your answer", "３");
    window.press(Key::Enter);
    window.assert_says("Go through it again");
    window.write_in("Your answer", "１");
    window.click("Check");
    assert!(window.is_ticked());
}

#[test]
fn an_edit_survives_going_home_and_can_be_taken_back() {
    let mut window = open("python/play");
    let original = window.code();
    window.write_code(&original.replace("size = 40", "size = 100"));
    window.until(Window::is_ticked);
    window.click("Next");
    window.click("All lessons");
    window.click("Continue: Python: variables, if and def");
    window.until_it_says("A name for a number");
    window.click("Back");
    assert!(window.is_ticked() && window.code().contains("size = 100"));
    window.click("Put this step’s code back");
    assert_eq!(window.code(), original);
}

#[test]
fn only_all_lists_them() {
    let has_them = |listing: String| {
        ["python", "many"].map(|id| listing.lines().any(|line| line.starts_with(id)))
    };
    assert_eq!(has_them(output(&["list"])), [false; 2]);
    assert_eq!(has_them(output(&["list", "--all"])), [true; 2]);
    assert!(error_message(&["trace", "python"]).contains("ugoki open python"));
}

fn folder(page: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("lesson.md"), page).unwrap();
    fs::write(folder.path().join("lives.py"), "lives = 3\nprint(lives)\n").unwrap();
    folder
}

#[test]
fn a_teachers_folder_opens_as_a_lesson() {
    let folder = folder(include_str!("samples/studio-lesson-2.md"));
    let mut window = Window::open(&format!("open {}", folder.path().display()));
    window.until_it_says("Give the player nine lives.");
    assert!(!window.is_ticked());
    window.write_code("lives = 9\n");
    window.until(Window::is_ticked);
    window.click("Next");
    assert!(!window.says("It is printed once."));
    window.click("Show the answer");
    window.assert_says("It is printed once.");
}

#[test]
fn a_mistake_in_the_folders_page_has_its_file_and_line() {
    let page = include_str!("samples/studio-lesson-2.md");
    for (old, new, words) in [
        ("program: lives.py\ndone", "program: life.py\ndone", "Did you mean lives.py?"),
        ("done: lives == 9", "done: lives ==", "cannot be read as a test"),
        ("name: again", "name: nine", "already named"),
        ("name: nine", "name: 9 lives", "cannot name a step"),
    ] {
        let line = page[..page.find(old).unwrap()].lines().count() + 1;
        let folder = folder(&page.replace(old, new));
        let message = error_message(&["open", folder.path().to_str().unwrap()]);
        assert!(
            message.contains(&format!("lesson.md: Line {line}:")) && message.contains(words),
            "{message}"
        );
    }
}
