//! What the window says of a ghost and of borrowed code, and how it sets code within a sentence.

use crate::{program::output, window::Window};
use egui::{Key, Shape};

#[test]
fn a_ghost_is_labelled_with_its_own_setting_and_result() {
    let mut window = Window::open("open jump --step 4");
    window.press(Key::G);
    assert!(window.painted("Ghost: up_speed = ").is_empty());
    window.type_into("up_speed", "5", Key::Enter);
    // The step shows frame 18 of a jump, and 18 × 10 = 180.
    assert_eq!(window.painted("Ghost: up_speed = 10, height = 180").len(), 1);
}

#[test]
fn code_from_a_link_is_not_called_the_students_own() {
    let folder = tempfile::tempdir().unwrap();
    let rule = folder.path().join("rule.py");
    std::fs::write(&rule, "def direction(a, b, c, d):\n    return 0\n").unwrap();
    let link = output(&["link", "game", "--rule", rule.to_str().unwrap()]);
    let window = Window::open(&format!("open {link}"));
    window.assert_says("Code that came with this scene is running for “Which way? atan2”.");
    assert!(!window.texts().concat().contains("Your own code"));
}

#[test]
fn the_box_behind_inline_code_is_clear_of_the_words_beside_it() {
    for lang in ["en", "ja"] {
        let args = ["--lang", lang, "open", "direction", "--step", "7"];
        let window = Window::with_args(&args, [1366.0, 768.0], 60.0);
        let shapes: Vec<_> =
            window.0.output().shapes.iter().map(|clipped| &clipped.shape).collect();
        let (boxed, next) = shapes
            .array_windows()
            .find_map(|three| match three {
                [Shape::Rect(boxed), Shape::Text(code), Shape::Text(next)]
                    if code.galley.text() == "atan2(dy, dx)" =>
                {
                    Some((boxed.rect, next))
                }
                _ => None,
            })
            .unwrap();
        assert!(next.pos.x > boxed.right(), "{lang}");
    }
}
